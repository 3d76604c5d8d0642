//! Turns a failing case into the smallest input that can be found to fail in a few seconds.

use super::failure::Failure;
use super::fault::{Fault, first_difference};
use super::program::Program;
use crate::cli::Result;
use crate::puzzles::SAMPLE;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(12);
/// While looking for an input that hangs, a run that takes this long is taken to hang.
const SUSPICIOUS: Duration = Duration::from_secs(1);

pub(super) fn shrink(program: &Program, failure: Failure) -> Result<Failure> {
    let (hangs, timeout) = (failure.fault == Fault::TooSlow, program.terms.timeout);
    // A sample is small already, and not worth a second timeout.
    if hangs && failure.case.class == SAMPLE {
        return Ok(failure);
    }
    let time = if hangs { timeout.min(SUSPICIOUS) } else { timeout };
    let deadline = Instant::now() + BUDGET;
    let mut smallest: Option<Failure> = None;
    while let Some(smaller) = step(program, smallest.as_ref().unwrap_or(&failure), time, deadline)?
    {
        smallest = Some(smaller);
    }
    if time < timeout
        && let Some(suspect) = smallest
    {
        smallest = program.run_case(&suspect.case, timeout, &|| false)?;
    }
    Ok(match smallest {
        Some(smallest) => Failure { original: failure.original, ..smallest },
        None => failure,
    })
}

/// The first of the puzzle's smaller inputs that fails too.
fn step(
    program: &Program,
    failure: &Failure,
    time: Duration,
    deadline: Instant,
) -> Result<Option<Failure>> {
    let Failure { case, run, fault, .. } = failure;
    let puzzle = program.terms.puzzle;
    let line = first_difference(run, &case.expected, program.terms.lenient);
    for input in (puzzle.smaller)(&case.input, line) {
        if Instant::now() > deadline {
            break;
        }
        match program.run_case(&puzzle.case(case.class, input), time, &|| false)? {
            Some(smaller) if (smaller.fault == Fault::TooSlow) == (*fault == Fault::TooSlow) => {
                return Ok(Some(smaller));
            }
            _ => {}
        }
    }
    Ok(None)
}
