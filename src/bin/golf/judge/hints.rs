//! Looks for the cause of a failure: a flag that would let it pass, or a stack overflow.

use super::looser;
use super::options::Rules;
use super::result::CaseResult;
use super::runner::{Invocation, Runner};
use crate::answer::Language;
use crate::cli::{Error, Result};
use crate::puzzles::Case;
use crate::run::{Ending, MB};
use std::time::Duration;

/// The longest that one run may take while looking for a hint.
pub const TIMEOUT: Duration = Duration::from_secs(2);

/// A suggested flag is also tried on the puzzle's `examples`.
pub fn hint(runner: &Runner, failed: &CaseResult, examples: &[Case]) -> Result<Option<String>> {
    match failed.output.ending {
        _ if failed.is_flaky => return Ok(None),
        Ending::Timeout(_) => return Ok(Some("--timeout SECONDS gives it more time".to_owned())),
        _ if !runner.options.suggest_flags => return Ok(None),
        Ending::MemoryLimit(_) => return Ok(Some("--memory MB sets the limit".to_owned())),
        Ending::OutputLimit => return Ok(None),
        Ending::Exited(_) => {}
    }
    if let Some(flags) = looser::hint(runner, failed, examples)? {
        return Ok(Some(flags));
    } else if let Some(flags) = suggest_flags(runner, failed, &examples[0])? {
        return Ok(Some(flags));
    }
    let puzzle = runner.puzzle;
    let is_right_for = |case: &Case| failed.compare(case, runner.options.rules).is_some();
    let expert = puzzle.built_in.expert.as_ref();
    let experts_hint = expert.and_then(|expert| expert.hint(&failed.case, &is_right_for));
    let standing_hint = failed.case.hint.or(puzzle.hint).filter(|_| !failed.is_output_right());
    let is_silent_command = runner.program.is_command() && failed.output.stdout.is_empty();
    let argv_hint = (is_silent_command && !failed.invocation.argv)
        .then_some("if it reads its arguments, add --argv");
    Ok(experts_hint.or(standing_hint.or(argv_hint).map(str::to_owned)))
}

/// Whether a crash came from running out of stack. If the program does not say so itself, it is
/// run again with a larger stack: an overflow then goes away, or fills much more memory.
pub fn is_stack_overflow(runner: &Runner, failed: &CaseResult) -> Result<bool> {
    let stderr = String::from_utf8_lossy(&failed.output.stderr);
    if failed.output.crashed() && Language::is_stack_overflow(&stderr) {
        return Ok(true);
    }
    if !failed.output.had_segmentation_fault() || failed.is_flaky {
        return Ok(false);
    }
    let roomy = Runner { program: runner.program.with_large_stack(), ..runner.clone() };
    let again = roomy.run_case(&failed.case)?.output;
    let needed_more = again.peak_memory > failed.output.peak_memory.map(|peak| peak + 16 * MB);
    Ok(needed_more || !again.had_segmentation_fault())
}

/// Looks for another invocation with which the failing case passes, and names its flags.
fn suggest_flags(runner: &Runner, failed: &CaseResult, first: &Case) -> Result<Option<String>> {
    let (tried, rules) = (&failed.invocation, runner.options.rules);
    let timeout = runner.options.timeout.min(TIMEOUT);
    for other in other_invocations(runner, tried) {
        let lenient = runner.with_rules(Rules { lenient: true, ..rules });
        let passing = |case: &Case| {
            Ok::<_, Error>(lenient.try_case(case, &other, timeout)?.filter(CaseResult::passed))
        };
        // One case can pass by chance, as when an answer that gets no input prints "NO".
        if let Some(own) = passing(&failed.case)?
            && let Some(first) = passing(first)?
        {
            let is_strict = |result: &CaseResult| {
                result.ended_well(rules) && result.compare(&result.case, rules).is_some()
            };
            let has_new_format = tried.input_format.is_none() && other.input_format.is_some();
            let needs_lenient =
                !rules.lenient && (has_new_format || !is_strict(&own) || !is_strict(&first));
            return Ok(Some(describe(tried, &other, needs_lenient)));
        }
    }
    Ok(None)
}

/// The same with `--argv` switched, and then both with each other input format.
fn other_invocations(runner: &Runner, tried: &Invocation) -> Vec<Invocation> {
    // A command is given no arguments unasked, since it could take them for the names of files.
    let can_switch = !runner.program.is_command() && tried.function.is_none();
    let switched = can_switch.then_some(Invocation { argv: !tried.argv, ..tried.clone() });
    let mut others = Vec::from_iter(switched.clone());
    for format in runner.puzzle.built_in.input_formats.iter().skip(1) {
        let in_format = |base| Invocation { input_format: Some(format), ..base };
        // An answer that may choose has already been tried in every format.
        if tried.input_format.is_none() {
            others.push(in_format(tried.clone()));
        }
        others.extend(switched.clone().map(in_format));
    }
    others
}

fn describe(tried: &Invocation, passing: &Invocation, needs_lenient: bool) -> String {
    if tried.argv && !passing.argv {
        let also = if needs_lenient { " and add --lenient" } else { "" };
        return format!("it reads standard input, so leave out --argv{also}");
    }
    let mut reasons: Vec<&str> = Vec::new();
    let mut flags: Vec<&str> = Vec::new();
    if passing.argv && !tried.argv {
        reasons.push("it reads its arguments");
        flags.push("--argv");
    }
    if let (None, Some(format)) = (tried.input_format, passing.input_format) {
        reasons.push(format.hint);
    }
    if needs_lenient {
        flags.push("--lenient");
    }
    let reasons = if reasons.is_empty() { String::new() } else { reasons.join(" and ") + "; " };
    format!("{reasons}golf sites let this pass, and so does `{}`", flags.join(" "))
}
