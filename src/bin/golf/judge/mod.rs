//! The engine behind every command: compile an answer, run the cases, find the first that fails.

pub mod compile;
pub mod fault;
pub mod os;

mod failure;
mod parallel;
mod program;
mod run;
mod scratch;
mod shrink;
mod terms;
mod verdict;

pub use failure::Failure;
pub use parallel::{cores, in_parallel};
pub use program::SPARE_OUTPUT;
pub use terms::Terms;
pub use verdict::Verdict;

use crate::answer::Answer;
use crate::cli::Result;
use crate::console::Progress;
use crate::puzzles::Case;
use program::{Build, Program};
use std::thread;

/// Judges on all cores, and shrinks a failure. A `suspect` case goes before the suite.
pub fn judge(terms: Terms, answer: &Answer, suspect: Option<&Case>) -> Result<Verdict> {
    with_clean_up(|| {
        let (program, cases) = thread::scope(|scope| {
            let cases = scope.spawn(|| terms.puzzle.cases(terms.suite));
            (Program::build(terms, answer), cases.join().expect("making cases does not panic"))
        });
        let mut program = match program? {
            Build::Ready(program) => program,
            Build::Refused(message) => return Ok(Verdict::DoesNotCompile(message)),
        };
        let order: Vec<&Case> = suspect.into_iter().chain(&cases).collect();
        let progress = Progress::new("judging", order.len());
        let failure = program.first_failure_in_either_base(&order, cores(), &|| progress.step())?;
        Ok(match failure {
            Some(failure) => Verdict::Failed(Box::new(shrink::shrink(&program, failure)?)),
            None => {
                let items = cases.iter().map(|case| case.items).sum();
                Verdict::Passed { cases: cases.len(), items, from_zero: program.from_zero }
            }
        })
    })
}

/// Just pass or fail, on one core. For many answers at once, inside [`with_clean_up`].
pub fn passes(terms: Terms, answer: &Answer, cases: &[&Case]) -> Result<bool> {
    let Build::Ready(mut program) = Program::build(terms, answer)? else { return Ok(false) };
    Ok(program.first_failure_in_either_base(cases, 1, &|| ())?.is_none())
}

/// Does `work` with Ctrl-C held back, so that its processes and files can be cleared away.
pub fn with_clean_up<T>(work: impl FnOnce() -> T) -> T {
    os::catch_interrupts();
    os::leaving_no_orphans(work)
}
