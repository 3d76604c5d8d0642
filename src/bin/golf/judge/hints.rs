//! Works out the one hint that a failure's report gives: mostly, a flag that would let it pass.

use super::compare::leniencies_needed;
use super::runner::{CaseResult, Invocation, Runner};
use crate::answer::Form;
use crate::cli::{Error, Result};
use crate::puzzles::Case;
use crate::run::{Ending, NEVER_CANCEL};
use std::time::Duration;

/// The longest that one run may take while looking for a hint.
const TIMEOUT: Duration = Duration::from_secs(2);

/// `first_case` is the first of the suite. A suggested flag is also tried on it.
pub fn hint(runner: &Runner, failed: &CaseResult, first_case: &Case) -> Result<Option<String>> {
    match failed.output.ending {
        Ending::Timeout(_) => return Ok(Some("--timeout SECONDS gives it more time".to_owned())),
        Ending::MemoryLimit(_) => return Ok(Some("--memory MB sets the limit".to_owned())),
        Ending::OutputLimit => return Ok(None),
        Ending::Exited(_) => {}
    }
    if let Some(flags) = suggest_flags(runner, failed, first_case)? {
        return Ok(Some(flags));
    }
    if failed.cosmetic_difference().is_some() {
        let hint = "--lenient forgives trailing white space, and letter case where the puzzle \
                    does, but not this";
        return Ok(Some(hint.to_owned()));
    }
    if runner.program.is_command() && failed.output.stdout.is_empty() && !failed.invocation.argv {
        return Ok(Some("if it reads its arguments, add --argv".to_owned()));
    }
    let fits = |case: &Case| leniencies_needed(&failed.output, case, runner.puzzle).is_some();
    Ok(runner.puzzle.hint(&failed.case, &fits))
}

/// Looks for another invocation with which the failing case passes, and names its flags.
fn suggest_flags(runner: &Runner, failed: &CaseResult, first: &Case) -> Result<Option<String>> {
    let tried = failed.invocation;
    if failed.passes_leniently() {
        return Ok(Some(describe(tried, Invocation { lenient: true, ..tried })));
    }
    for other in other_invocations(runner, tried) {
        // One case can pass by chance, as when an answer that gets no input prints "NO".
        if let Some(other) = invocation_that_passes(runner, &failed.case, other)?
            && let Some(other) = invocation_that_passes(runner, first, other)?
        {
            return Ok(Some(describe(tried, other)));
        }
    }
    Ok(None)
}

/// The same with `--argv` switched, and then both with each other input format.
fn other_invocations(runner: &Runner, tried: Invocation) -> Vec<Invocation> {
    // A command is given no arguments unasked, since it could take them for the names of files.
    let can_switch = !runner.program.is_command() && tried.form == Form::Program;
    let switched = can_switch.then_some(Invocation { argv: !tried.argv, ..tried });
    let mut others = Vec::from_iter(switched);
    for format in runner.puzzle.input_formats().iter().skip(1) {
        let in_format = |base| Invocation { input_format: Some(format), lenient: true, ..base };
        // An answer that may choose has already been tried in every format.
        if tried.input_format.is_none() {
            others.push(in_format(tried));
        }
        others.extend(switched.map(in_format));
    }
    others
}

/// `invocation` if the case passes with it, made lenient if that is what it takes.
fn invocation_that_passes(
    runner: &Runner,
    case: &Case,
    invocation: Invocation,
) -> Result<Option<Invocation>> {
    let timeout = runner.options.timeout.min(TIMEOUT);
    match runner.run_case_with(case, invocation, timeout, NEVER_CANCEL) {
        Ok(result) if result.passed() => Ok(Some(invocation)),
        Ok(result) if result.passes_leniently() => {
            Ok(Some(Invocation { lenient: true, ..invocation }))
        }
        Err(Error::Cancelled) => Err(Error::Cancelled),
        // An error here means that the input is too long to be given as arguments.
        Ok(_) | Err(Error::Message(_)) => Ok(None),
    }
}

fn describe(tried: Invocation, passing: Invocation) -> String {
    if tried.argv && !passing.argv {
        return "it reads standard input, so leave out --argv".to_owned();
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
    if passing.lenient && !tried.lenient {
        flags.push("--lenient");
    }
    let reasons = if reasons.is_empty() { String::new() } else { reasons.join(" and ") + "; " };
    format!("{reasons}golf sites let this pass, and so does `{}`", flags.join(" "))
}
