//! The engine behind every command: compile an answer, run the cases, find the first that fails.

pub mod compile;
pub mod sys;
pub mod verdict;

mod parallel;
mod program;
mod run;
mod scratch;
mod shrink;

pub use parallel::{cores, in_parallel};
pub use program::SPARE_OUTPUT;

use crate::Result;
use crate::answer::Source;
use crate::console::Progress;
use crate::puzzles::{Case, Puzzle, Suite};
use program::Program;
use run::Run;
use std::{ffi::OsString, thread, time::Duration};
use verdict::Fault;

pub enum Answer {
    Rust(Source),
    Command(Vec<OsString>),
}

/// The terms on which answers to one puzzle are judged.
#[derive(Clone, Copy)]
pub struct Judge {
    pub puzzle: &'static Puzzle,
    pub suite: Suite,
    pub lenient: bool,
    pub timeout: Duration,
    pub edition: u16,
}

pub enum Verdict {
    Passed { cases: usize, items: usize, from_zero: bool },
    DoesNotCompile(String),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub fault: Fault,
    pub run: Run,
    /// The smallest input found that fails, and the case that it came from.
    pub case: Case,
    pub original: Case,
    /// Whether the program was given positions counted from 0.
    pub from_zero: bool,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Passed { .. })
    }
}

impl Answer {
    fn is_closure(&self) -> bool {
        matches!(self, Self::Rust(source) if source.is_closure())
    }
}

impl Judge {
    pub fn new(puzzle: &'static Puzzle, suite: Suite) -> Self {
        let (timeout, edition) = (Duration::from_secs(10), compile::DEFAULT_EDITION);
        Self { puzzle, suite, lenient: false, timeout, edition }
    }

    /// Judges on all cores, and shrinks a failure. A `suspect` case goes before the suite.
    pub fn judge(self, answer: &Answer, suspect: Option<&Case>) -> Result<Verdict> {
        in_charge(|| {
            let (program, cases) = thread::scope(|scope| {
                let cases = scope.spawn(|| self.puzzle.cases(self.suite));
                (Program::new(self, answer), cases.join().expect("making cases does not panic"))
            });
            let mut program = match program? {
                Ok(program) => program,
                Err(message) => return Ok(Verdict::DoesNotCompile(message)),
            };
            let order: Vec<&Case> = suspect.into_iter().chain(&cases).collect();
            let progress = Progress::new("judging", order.len());
            let failure =
                program.first_failure_in_either_base(&order, cores(), &|| progress.step())?;
            Ok(match failure {
                Some(failure) => Verdict::Failed(Box::new(shrink::shrink(&program, failure)?)),
                None => {
                    let items = cases.iter().map(|case| case.items).sum();
                    Verdict::Passed { cases: cases.len(), items, from_zero: program.from_zero }
                }
            })
        })
    }

    /// Just pass or fail, on one core. For many answers at once, inside [`in_charge`].
    pub fn passes(self, answer: &Answer, cases: &[&Case]) -> Result<bool> {
        let Ok(mut program) = Program::new(self, answer)? else { return Ok(false) };
        Ok(program.first_failure_in_either_base(cases, 1, &|| ())?.is_none())
    }

    /// Whether the answer may count from 0 or from 1, so that the judge must find out which.
    pub fn finds_base(self, answer: &Answer) -> bool {
        self.puzzle.from_zero.is_some() && (answer.is_closure() || self.lenient)
    }
}

/// Does `work` with Ctrl-C held back, then kills any process that slipped out of its group.
pub fn in_charge<T>(work: impl FnOnce() -> T) -> T {
    sys::take_charge();
    // A shell may start us with children of its own, as in `golf check > >(tee log)`.
    let inherited = sys::children();
    let done = work();
    sys::kill_orphans(&inherited);
    done
}
