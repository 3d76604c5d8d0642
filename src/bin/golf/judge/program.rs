//! Runs an answer on cases, and finds the first that fails.

use super::compile::{Compiled, compile};
use super::failure::Failure;
use super::fault::{Fault, fault};
use super::parallel::in_parallel;
use super::run::{self, Limits, Unwanted};
use super::scratch::Scratch;
use super::terms::Terms;
use crate::answer::Answer;
use crate::cli::{Result, Stop};
use crate::puzzles::Case;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{ffi::OsString, process::Command, time::Duration};

/// What a program may print beyond the expected output, on stdout and on stderr each.
pub const SPARE_OUTPUT: usize = 1 << 20;
/// For Rust answers only: node and java reserve far more address space than they use.
const MEMORY: u64 = 1 << 30;

/// An answer that is ready to run.
pub struct Program {
    pub terms: Terms,
    command: Vec<OsString>,
    /// A Rust answer's folder, where it also runs.
    home: Option<Scratch>,
    may_count_from_zero: bool,
    pub from_zero: bool,
}

pub enum Build {
    Ready(Program),
    /// What the compiler had against the answer.
    Refused(String),
}

impl Program {
    pub fn build(terms: Terms, answer: &Answer) -> Result<Build> {
        if answer.is_closure() && terms.puzzle.from_zero.is_none() {
            let name = terms.puzzle.name;
            return Err(Stop::Error(format!("{name} takes whole programs, not a .closure.rs")));
        }
        let (command, home) = match answer {
            Answer::Command(command) => (command.clone(), None),
            Answer::Rust(source) => {
                let home = Scratch::new()?;
                match compile(source, terms.edition, &home)? {
                    Compiled::Program(path) => (vec![path.into()], Some(home)),
                    Compiled::Refused(message) => return Ok(Build::Refused(message)),
                }
            }
        };
        let may_count_from_zero = terms.finds_base(answer);
        Ok(Build::Ready(Program { terms, command, home, may_count_from_zero, from_zero: false }))
    }

    /// Counts from 1, unless that fails at once and one of the first few cases passes from 0.
    pub fn first_failure_in_either_base(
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
                if self.run_case(case, self.terms.timeout, &|| false)?.is_none() {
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
            match self.run_case(case, self.terms.timeout, &needless) {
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

    pub fn run_case(
        &self,
        case: &Case,
        time: Duration,
        unwanted: Unwanted,
    ) -> Result<Option<Failure>> {
        let Terms { puzzle, lenient, .. } = self.terms;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if let Some(Scratch(home)) = &self.home {
            command.current_dir(home).env("RUST_BACKTRACE", "0");
        }
        let memory = self.home.is_some().then_some(MEMORY);
        let limits = Limits { time, output: case.expected.len() + SPARE_OUTPUT, memory };
        let input = puzzle.as_given(&case.input, self.from_zero);
        let run = run::run(command, input.as_bytes(), limits, unwanted)?;
        Ok(fault(&run, &case.expected, puzzle, lenient).map(|fault| Failure {
            fault,
            run,
            case: case.clone(),
            original: case.clone(),
            from_zero: self.from_zero,
        }))
    }
}
