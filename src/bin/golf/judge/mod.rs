//! Judges an answer. [`judge`] is the whole flow, and each step has its own file:
//!
//! 1. `options`: the rules and limits that the user chose.
//! 2. `runner`: runs the program on one test case, and `compare` checks its output.
//! 3. `many`: runs many cases on all cores, and finds the first that fails.
//! 4. `shrink`: looks for a smaller input that also fails.
//! 5. `hints`: looks for the cause, such as a flag with which that input would pass.

mod compare;
mod hints;
mod many;
mod options;
mod runner;
mod shrink;

pub use compare::{Leniency, lines};
pub use many::Stats;
pub use options::Options;
pub use runner::{CaseResult, EXTRA_OUTPUT_ALLOWED, Invocation, Runner};

use crate::answer::Answer;
use crate::cli::Result;
use crate::puzzles::{Case, Puzzle, Suite};
use crate::run::{CompileError, Program};

/// Judges `answer` on `cases`, and then on any generated cases that `suite` asks for.
pub fn judge(
    answer: &Answer,
    puzzle: &dyn Puzzle,
    cases: &[Case],
    suite: Suite,
    options: Options,
) -> Result<Verdict> {
    let program = match Program::build(answer)? {
        Ok(program) => program,
        Err(error) => return Ok(Verdict::CompileError(error)),
    };
    let mut runner = Runner::new(program, puzzle, options);
    runner.detect_input_format(cases)?;
    let failed = match many::run_suite(&runner, cases, suite)? {
        Ok(stats) => return Ok(Verdict::Passed(stats, runner.invocation)),
        Err(failed) => failed,
    };
    let original = failed.case.clone();
    let result = shrink::shrink(&runner, failed)?;
    let is_stack_overflow = hints::is_stack_overflow(&runner, &result)?;
    let hint = hints::hint(&runner, &result, &cases[0])?;
    Ok(Verdict::Failed(Box::new(Failure { result, original, is_stack_overflow, hint })))
}

pub enum Verdict {
    /// Every case passed, with the answer invoked in this way.
    Passed(Stats, Invocation),
    CompileError(CompileError),
    Failed(Box<Failure>),
}

pub struct Failure {
    /// The run on the smallest input that was found to fail.
    pub result: CaseResult,
    /// The case that failed, before it was shrunk.
    pub original: Case,
    pub is_stack_overflow: bool,
    pub hint: Option<String>,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Passed(..))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed(..) => "passed",
            Self::CompileError(_) => "does not compile",
            Self::Failed(failure) => failure.result.failure_name(),
        }
    }
}
