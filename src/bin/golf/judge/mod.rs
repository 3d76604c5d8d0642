//! The engine behind every command: compile an answer, run the cases, find the first that fails.

pub mod compile;
mod run;
mod scratch;
mod shrink;
pub mod sys;
pub mod verdict;

use crate::answer::Source;
use crate::console::Progress;
use crate::puzzles::{Case, Puzzle, Suite};
use crate::{Result, Stop};
use run::{Cancelled, Limits};
use scratch::Scratch;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{ffi::OsString, process::Command, thread, time::Duration};
use verdict::Fault;

pub use run::Run;

/// What a program may print beyond the expected output, on stdout and on stderr each.
pub const SPARE_OUTPUT: usize = 1 << 20;
/// For Rust answers only: node and java reserve far more address space than they use.
const MEMORY: std::ffi::c_ulong = 1 << 30;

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

/// An answer that is ready to run.
struct Program {
    judge: Judge,
    command: Vec<OsString>,
    /// A Rust answer's folder, where it also runs.
    home: Option<Scratch>,
    may_count_from_zero: bool,
    from_zero: bool,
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
                (self.prepare(answer), cases.join().expect("making cases does not panic"))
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
        let Ok(mut program) = self.prepare(answer)? else { return Ok(false) };
        Ok(program.first_failure_in_either_base(cases, 1, &|| ())?.is_none())
    }

    /// Whether the answer may count from 0 or from 1, so that the judge must find out which.
    pub fn finds_base(self, answer: &Answer) -> bool {
        self.puzzle.from_zero.is_some() && (answer.is_closure() || self.lenient)
    }

    fn prepare(self, answer: &Answer) -> Result<std::result::Result<Program, String>> {
        if answer.is_closure() && self.puzzle.from_zero.is_none() {
            let name = self.puzzle.name;
            return Err(Stop::Error(format!("{name} takes whole programs, not a .closure.rs")));
        }
        let (command, home) = match answer {
            Answer::Command(command) => (Ok(command.clone()), None),
            Answer::Rust(source) => {
                let home = Scratch::new()?;
                let compiled = compile::compile(source, self.edition, &home)?;
                (compiled.map(|path| vec![path.into()]), Some(home))
            }
        };
        let may_count_from_zero = self.finds_base(answer);
        Ok(command.map(|command| Program {
            judge: self,
            command,
            home,
            may_count_from_zero,
            from_zero: false,
        }))
    }
}

impl Program {
    /// Counts from 1, unless that fails at once and one of the first few cases passes from 0.
    fn first_failure_in_either_base(
        &mut self,
        cases: &[&Case],
        threads: usize,
        step: &(dyn Fn() + Sync),
    ) -> Result<Option<Failure>> {
        let found = self.first_failure(cases, threads, step)?;
        if self.may_count_from_zero
            && matches!(&found, Some((0, first)) if first.fault != Fault::TooSlow)
        {
            self.from_zero = true;
            for case in cases.iter().take(3) {
                if self.attempt(case, self.judge.timeout, &|| false)?.is_none() {
                    return Ok(self
                        .first_failure(cases, threads, step)?
                        .map(|(_, failure)| failure));
                }
            }
            self.from_zero = false;
        }
        Ok(found.map(|(_, failure)| failure))
    }

    /// The earliest failure and its place, whichever thread is quicker. Later runs are cut short.
    fn first_failure(
        &self,
        cases: &[&Case],
        threads: usize,
        step: &(dyn Fn() + Sync),
    ) -> Result<Option<(usize, Failure)>> {
        let earliest = AtomicUsize::new(usize::MAX);
        let failures = in_parallel(cases, threads, |place, case| {
            let needless = || earliest.load(Relaxed) < place;
            if needless() {
                return Ok(None);
            }
            match self.attempt(case, self.judge.timeout, &needless) {
                Err(Stop::Cancelled) if needless() => Ok(None),
                Ok(None) => {
                    step();
                    Ok(None)
                }
                failed => {
                    earliest.fetch_min(place, Relaxed);
                    Ok(failed?.map(|failure| (place, failure)))
                }
            }
        })?;
        Ok(failures.into_iter().min_by_key(|&(place, _)| place))
    }

    fn attempt(
        &self,
        case: &Case,
        time: Duration,
        cancelled: Cancelled,
    ) -> Result<Option<Failure>> {
        let Judge { puzzle, lenient, .. } = self.judge;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if let Some(Scratch(home)) = &self.home {
            command.current_dir(home).env("RUST_BACKTRACE", "0");
        }
        let memory = self.home.is_some().then_some(MEMORY);
        let limits = Limits { time, output: case.expected.len() + SPARE_OUTPUT, memory };
        let input = puzzle.as_given(&case.input, self.from_zero);
        let run = run::run(command, input.as_bytes(), limits, cancelled)?;
        Ok(verdict::fault(&run, &case.expected, puzzle, lenient).map(|fault| Failure {
            fault,
            run,
            case: case.clone(),
            original: case.clone(),
            from_zero: self.from_zero,
        }))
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

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Hands out the items in order, and gathers what `work` finds, in any order.
pub fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(usize, &T) -> Result<Option<U>> + Sync,
) -> Result<Vec<U>> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().expect("no thread panics").next();
    let worker = || -> Result<Vec<U>> {
        std::iter::from_fn(next).filter_map(|(i, item)| work(i, item).transpose()).collect()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        let mut found: Vec<U> = Vec::new();
        for worker in workers {
            found.extend(worker.join().expect("no thread panics")?);
        }
        Ok(found)
    })
}
