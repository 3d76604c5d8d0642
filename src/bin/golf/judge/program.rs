//! An answer that is ready to run, and how it fares on one case.

use super::call::Call;
use super::failure::Failure;
use super::fault::Fault;
use super::liberty::{Liberty, liberties};
use super::pass::Pass;
use super::run::{Limits, Run, Unwanted, run_measured};
use super::scratch::Scratch;
use super::terms::{MB, Terms};
use super::toolchain::{self, Compiled};
use crate::answer::{Answer, Form, Language, Source};
use crate::cli::{Result, Stop};
use crate::puzzles::Case;
use std::{ffi::OsString, process::Command, time::Duration};

/// What a program may print beyond the expected output, on stdout and on stderr each.
pub const SPARE_OUTPUT: usize = 1 << 20;
/// Where a file's runaway memory is stopped, unless the user sets a limit.
const RUNAWAY_MEMORY: u64 = 1_024 * MB;

pub struct Program {
    pub terms: Terms,
    pub call: Call,
    command: Vec<OsString>,
    /// A file's language, and the folder where it is built and run.
    pub home: Option<(&'static Language, Scratch)>,
}

pub enum Build {
    Ready(Program),
    /// What the compiler had against the answer.
    Refused(String),
}

pub enum Outcome {
    Passed(Pass),
    Failed(Box<Failure>),
}

impl Program {
    pub fn build(terms: Terms, answer: &Answer) -> Result<Build> {
        match answer {
            Answer::File(source) => Self::build_as(terms, source, source.forms()),
            Answer::Command(words) => {
                Ok(Build::Ready(Self::new(terms, Form::Program, words.clone(), None)))
            }
        }
    }

    /// Builds the file in the first of these `forms` that compiles.
    pub fn build_as(terms: Terms, source: &Source, forms: &[Form]) -> Result<Build> {
        let home = Scratch::new()?;
        let mut messages: Vec<String> = Vec::new();
        for &form in forms {
            match toolchain::build(source, form, terms.edition, &home)? {
                Compiled::Refused(message) => messages.push(message),
                Compiled::Command(words) => {
                    let home = Some((source.language, home));
                    return Ok(Build::Ready(Self::new(terms, form, words, home)));
                }
            }
        }
        // A form that was not meant adds errors of its own.
        Ok(Build::Refused(messages.into_iter().min_by_key(String::len).unwrap_or_default()))
    }

    fn new(
        terms: Terms,
        form: Form,
        command: Vec<OsString>,
        home: Option<(&'static Language, Scratch)>,
    ) -> Self {
        let call = Call { form, argv: terms.argv, lenient: terms.lenient, from_zero: false };
        Self { terms, call, command, home }
    }

    /// Tries a case in the usual way, with all the time that it is due.
    pub fn try_case(&self, case: &Case) -> Result<Outcome> {
        self.try_with(case, self.call, self.terms.time_for(case), &|| false)
    }

    pub fn try_with(
        &self,
        case: &Case,
        call: Call,
        time: Duration,
        unwanted: Unwanted,
    ) -> Result<Outcome> {
        let input = self.terms.puzzle.as_given(&case.input, call.from_zero);
        let run = self.run(&input, call.argv, time, case.expected().len(), unwanted)?;
        let is_allowed = |&liberty: &Liberty| {
            call.lenient || call.form.prints() && liberty == Liberty::NoFinalNewline
        };
        Ok(match liberties(&run, case, self.terms.puzzle) {
            Some(taken) if taken.iter().all(is_allowed) => Outcome::Passed(Pass {
                cases: 1,
                items: case.items,
                slowest: run.time,
                peak: run.peak,
                liberties: taken.into_iter().collect(),
            }),
            taken => Outcome::Failed(Box::new(Failure {
                fault: Fault::of(&run, case),
                run,
                call,
                case: case.clone(),
                original: case.clone(),
                remedy: taken.map(|_| Call { lenient: true, ..call }),
            })),
        })
    }

    /// Runs the program on an input for which about `due` bytes of output are right.
    pub fn run(
        &self,
        input: &str,
        argv: bool,
        time: Duration,
        due: usize,
        unwanted: Unwanted,
    ) -> Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if argv {
            command.args(input.lines());
        }
        if let Some((_, Scratch(folder))) = &self.home {
            command.current_dir(folder).env("RUST_BACKTRACE", "0");
        }
        let memory = self.terms.memory.or(self.home.is_some().then_some(RUNAWAY_MEMORY));
        let limits = Limits { time, output: due + SPARE_OUTPUT, memory };
        let stdin = if argv { "" } else { input };
        run_measured(command, stdin.as_bytes(), limits, unwanted).map_err(|stop| self.explain(stop))
    }

    fn explain(&self, stop: Stop) -> Stop {
        match &self.home {
            Some((language, _)) if language.compiler.is_none() => {
                toolchain::needs_tool(language, stop)
            }
            _ => stop,
        }
    }
}
