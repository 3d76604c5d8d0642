//! Looks for the smallest input that fails, among those that the puzzle derives from a failing one.

use super::result::CaseResult;
use super::runner::Runner;
use crate::cli::Result;
use crate::puzzles::SAMPLE;
use crate::run::NEVER_CANCEL;
use std::time::{Duration, Instant};

/// No smaller input is tried after this much time.
const TIME_BUDGET: Duration = Duration::from_secs(12);
/// The timeout while shrinking a case that timed out. The result is confirmed with the full one.
const SHORT_TIMEOUT: Duration = Duration::from_secs(1);

pub fn shrink(runner: &Runner, failed: CaseResult) -> Result<CaseResult> {
    // A flaky failure does not depend on the input, and a sample is not worth a second timeout.
    if failed.is_flaky || (failed.output.timed_out() && failed.case.name == SAMPLE) {
        return Ok(failed);
    }
    let is_shortened = failed.output.timed_out() && runner.options.timeout > SHORT_TIMEOUT;
    let timeout = is_shortened.then_some(SHORT_TIMEOUT);
    let deadline = Instant::now() + TIME_BUDGET;

    let Some(mut smallest) = find_smaller(runner, &failed, timeout, deadline)? else {
        return Ok(failed);
    };
    while let Some(smaller) = find_smaller(runner, &smallest, timeout, deadline)? {
        smallest = smaller;
    }
    if is_shortened {
        smallest = runner.run_case(&smallest.case)?;
    }
    Ok(if smallest.passed() { failed } else { smallest })
}

/// The first smaller case that also fails. It must time out if and only if `failed` did.
fn find_smaller(
    runner: &Runner,
    failed: &CaseResult,
    timeout: Option<Duration>,
    deadline: Instant,
) -> Result<Option<CaseResult>> {
    let Some(expert) = &runner.puzzle.built_in.expert else { return Ok(None) };
    for case in expert.smaller(&failed.case, failed.first_wrong_line()) {
        if Instant::now() > deadline {
            break;
        }
        let timeout = timeout.unwrap_or(runner.options.timeout_for(&case));
        let result = runner.run_case_with(&case, &runner.invocation, timeout, NEVER_CANCEL)?;
        if !result.passed() && result.output.timed_out() == failed.output.timed_out() {
            return Ok(Some(result));
        }
    }
    Ok(None)
}
