//! Turns a failing case into the smallest input that can be found to fail in a few seconds.

use super::failure::Failure;
use super::program::{Outcome, Program};
use crate::cli::Result;
use crate::puzzles::SAMPLE;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(12);
/// While looking for an input that hangs, a run that takes this long is taken to hang.
const SUSPICIOUS: Duration = Duration::from_secs(1);

pub fn shrink(program: &Program, failure: Box<Failure>) -> Result<Box<Failure>> {
    // A sample is small already, and not worth a second timeout.
    if failure.fault.is_slow() && failure.case.class == SAMPLE {
        return Ok(failure);
    }
    let in_haste = failure.fault.is_slow() && program.terms.timeout > SUSPICIOUS;
    let deadline = Instant::now() + BUDGET;
    let mut smallest: Option<Box<Failure>> = None;
    while let Some(smaller) =
        step(program, smallest.as_ref().unwrap_or(&failure), in_haste, deadline)?
    {
        smallest = Some(smaller);
    }
    let Some(mut smallest) = smallest else { return Ok(failure) };
    if in_haste {
        let Outcome::Failed(confirmed) = program.try_case(&smallest.case)? else {
            return Ok(failure);
        };
        smallest = confirmed;
    }
    smallest.original = failure.original;
    Ok(smallest)
}

/// The first of the puzzle's smaller inputs that fails in a like way.
fn step(
    program: &Program,
    failure: &Failure,
    in_haste: bool,
    deadline: Instant,
) -> Result<Option<Box<Failure>>> {
    let terms = program.terms;
    for input in (terms.puzzle.smaller)(&failure.case.input, failure.first_difference()) {
        if Instant::now() > deadline {
            break;
        }
        let case = terms.puzzle.case(&failure.case.class, input, terms.rules);
        let time = if in_haste { SUSPICIOUS } else { terms.time_for(&case) };
        if let Outcome::Failed(smaller) = program.try_with(&case, program.call, time, &|| false)?
            && smaller.fault.is_slow() == failure.fault.is_slow()
        {
            return Ok(Some(smaller));
        }
    }
    Ok(None)
}
