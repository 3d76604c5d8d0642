//! Looks for the cause of a failure: a flag that would let it pass, or a stack overflow.

use super::looser;
use super::options::Rules;
use super::result::CaseResult;
use super::runner::Runner;
use crate::answer::{Language, Terms, ways};
use crate::cli::Result;
use crate::puzzles::{Case, Layout};
use crate::run::{Ending, MB};
use std::time::Duration;

/// The longest that one run may take while looking for a hint.
pub const TIMEOUT: Duration = Duration::from_secs(2);

/// A suggested flag is also tried on the puzzle's `examples`.
pub fn hint(runner: &Runner, failed: &CaseResult, examples: &[Case]) -> Result<Option<String>> {
    match failed.output.ending {
        _ if failed.is_flaky || !failed.earlier_calls.is_empty() => return Ok(None),
        Ending::Timeout(_) | Ending::OutputLimit
            if runner.puzzle.layout == Some(Layout::Sequence)
                && !failed.output.stdout.is_empty() =>
        {
            return Ok(Some("an answer that prints for ever is not supported; give term n, or return an iterator".to_owned()));
        }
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
    let argv_hint = (is_silent_command && !runner.options.argv)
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

/// Looks for another way to give a program its input with which the failing case passes, and names
/// the flags for that.
fn suggest_flags(runner: &Runner, failed: &CaseResult, first: &Case) -> Result<Option<String>> {
    let (given, mut other) = (runner.options, runner.hurried(TIMEOUT));
    other.options.rules = Rules { lenient: true, ..given.rules };
    // A command is given no arguments unasked, since it could take them for the names of files.
    let switched = (!runner.program.is_command()).then_some(!given.argv);
    for way in ways(None, &runner.puzzle.challenge(true)?)
        .into_iter()
        .filter(|_| runner.way.function.is_none())
    {
        // Only `--lenient` lets a program for card count from 0.
        let is_new = runner.way.terms.is_none() && way.terms == Some(Terms::Nth(0));
        for argv in is_new.then_some(given.argv).into_iter().chain(switched) {
            other.options.argv = argv;
            let other = other.with_way(way.clone());
            // One case can pass by chance, as when an answer that gets no input prints "NO".
            let Some(own) = other.try_case(&failed.case)?.filter(CaseResult::passed) else {
                continue;
            };
            let Some(first) = other.try_case(first)?.filter(CaseResult::passed) else { continue };
            let is_strict = |result: CaseResult| {
                result.ended_well(given.rules)
                    && result.compare(&result.case, given.rules).is_some()
            };
            let needs_lenient = is_new || !is_strict(own) || !is_strict(first);
            return Ok(Some(describe(
                argv && !given.argv,
                given.argv && !argv,
                is_new,
                needs_lenient,
            )));
        }
    }
    Ok(None)
}

fn describe(
    adds_argv: bool,
    drops_argv: bool,
    counts_from_zero: bool,
    needs_lenient: bool,
) -> String {
    if drops_argv {
        let also = if needs_lenient { " and add --lenient" } else { "" };
        return format!("it reads standard input, so leave out --argv{also}");
    }
    let those = |items: [(bool, &'static str); 2]| {
        Vec::from_iter(items.into_iter().filter(|item| item.0).map(|item| item.1))
    };
    let reasons =
        those([(adds_argv, "it reads its arguments"), (counts_from_zero, "it counts from 0")]);
    let flags = those([(adds_argv, "--argv"), (needs_lenient, "--lenient")]);
    format!(
        "{}; golf sites let this pass, and so does `{}`",
        reasons.join(" and "),
        flags.join(" ")
    )
}
