//! For an answer that fails at once: is it only called in the wrong way?

use super::call::Call;
use super::failure::Failure;
use super::program::{Outcome, Program};
use crate::answer::Form;
use crate::cli::{Result, Stop};
use std::time::Duration;

/// A hint is not worth a long wait.
const PATIENCE: Duration = Duration::from_secs(2);

/// The nearest other call with which the failing case passes.
pub fn remedy(program: &Program, Failure { case, call, .. }: &Failure) -> Result<Option<Call>> {
    let mut others: Vec<Call> = vec![*call];
    // A command could take unasked arguments for the names of files.
    if program.home.is_some() && call.form == Form::Program {
        others.push(Call { argv: !call.argv, ..*call });
    }
    if program.terms.puzzle.from_zero.is_some() && !call.from_zero {
        let from_zero = |&other: &Call| Call { from_zero: true, lenient: true, ..other };
        others.extend(others.iter().map(from_zero).collect::<Vec<Call>>());
    }
    for &other in &others[1..] {
        match program.try_with(case, other, program.terms.timeout.min(PATIENCE), &|| false) {
            Ok(Outcome::Passed(_)) => return Ok(Some(other)),
            Ok(Outcome::Failed(failure)) if failure.remedy.is_some() => return Ok(failure.remedy),
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            // The input may be too long for arguments.
            Ok(Outcome::Failed(_)) | Err(Stop::Error(_)) => {}
        }
    }
    Ok(None)
}
