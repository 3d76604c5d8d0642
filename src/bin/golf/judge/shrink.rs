//! Looks for the smallest input that fails, among those that the puzzle derives from a failing one.

use super::result::CaseResult;
use super::runner::Runner;
use crate::cli::Result;
use crate::puzzles::SAMPLE;
use std::time::{Duration, Instant};

/// No smaller input is tried after this much time.
const TIME_BUDGET: Duration = Duration::from_secs(12);
/// The timeout while shrinking a case that timed out. The result is confirmed with the full one.
const SHORT_TIMEOUT: Duration = Duration::from_secs(1);

pub fn shrink(runner: &Runner, failed: CaseResult) -> Result<CaseResult> {
    // The first two do not depend on the input alone, and a sample is not worth a second timeout.
    if failed.is_flaky
        || !failed.earlier_calls.is_empty()
        || (failed.output.timed_out() && failed.case.name == SAMPLE)
    {
        return Ok(failed);
    }
    let is_shortened = failed.output.timed_out() && runner.options.timeout > SHORT_TIMEOUT;
    let quick = if is_shortened { &runner.hurried(SHORT_TIMEOUT) } else { runner };
    let deadline = Instant::now() + TIME_BUDGET;

    let Some(mut smallest) = find_smaller(quick, &failed, deadline)? else {
        return Ok(failed);
    };
    while let Some(smaller) = find_smaller(quick, &smallest, deadline)? {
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
    deadline: Instant,
) -> Result<Option<CaseResult>> {
    let Some(expert) = &runner.puzzle.built_in.expert else { return Ok(None) };
    for case in expert.smaller(&failed.case, failed.first_wrong_line()) {
        if Instant::now() > deadline {
            break;
        }
        let result = runner.run_case(&case)?;
        if !result.passed() && result.output.timed_out() == failed.output.timed_out() {
            return Ok(Some(result));
        }
    }
    Ok(None)
}
