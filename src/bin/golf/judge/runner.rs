//! Runs a built answer on one test case.

use super::compare::{self, Leniency};
use super::options::Options;
use crate::answer::Form;
use crate::cli::{Error, Result};
use crate::puzzles::{Case, InputFormat, Puzzle};
use crate::run::{Cancel, Ending, Limits, NEVER_CANCEL, Output, Program};
use std::ffi::OsStr;
use std::sync::Arc;
use std::time::Duration;

/// The bytes that a program may print beyond the expected output, on stdout and on stderr each.
pub const EXTRA_OUTPUT_ALLOWED: usize = 1 << 20;
/// The most input that is given as arguments. Few systems take more.
const LARGEST_ARGUMENTS: usize = 6 << 20;

/// A built answer, with all that is needed to run it on the cases of a puzzle.
pub struct Runner<'a> {
    pub program: Program,
    pub puzzle: &'a dyn Puzzle,
    pub options: Options,
    pub invocation: Invocation,
}

/// How an answer gets its input, and how strictly its output is compared. It starts from the
/// [`Options`]; the judge tries other invocations to detect the input format and to find hints.
#[derive(Clone, Copy)]
pub struct Invocation {
    pub form: Form,
    pub argv: bool,
    pub lenient: bool,
    /// The format that the answer has chosen, or `None` if it has no choice.
    pub input_format: Option<&'static InputFormat>,
}

/// What happened when an answer was run on one case.
pub struct CaseResult {
    pub case: Case,
    pub invocation: Invocation,
    pub output: Output,
    /// Whether stdout is the expected output, or one that the checker accepts.
    pub is_stdout_right: bool,
    /// What the checker printed, if it was run.
    pub checker_message: Option<String>,
    /// Whether the run failed, but the same case passed in another run.
    pub is_flaky: bool,
    /// The leniencies that the run needs in order to pass, or `None` if it fails even with all.
    pub leniencies: Option<Vec<Leniency>>,
}

impl<'a> Runner<'a> {
    pub fn new(program: Program, puzzle: &'a dyn Puzzle, options: Options) -> Self {
        let has_choice = options.lenient || program.form != Form::Program;
        let invocation = Invocation {
            form: program.form,
            argv: options.argv,
            lenient: options.lenient,
            input_format: puzzle.input_formats().first().filter(|_| has_choice),
        };
        Self { program, puzzle, options, invocation }
    }

    /// If the answer may choose its input format, finds the first format in which it passes. Three
    /// cases are tried, so that a wrong answer is also reported in the format that it meant.
    pub fn detect_input_format(&mut self, cases: &[Case]) -> Result<()> {
        let has_choice = self.invocation.input_format.is_some();
        for case in cases.iter().take(3).filter(|_| has_choice) {
            for format in self.puzzle.input_formats() {
                let invocation = Invocation { input_format: Some(format), ..self.invocation };
                let timeout = self.options.timeout_for(case);
                let result = self.run_case_with(case, invocation, timeout, NEVER_CANCEL)?;
                if result.passes_leniently() {
                    self.invocation = invocation;
                }
                if result.passes_leniently() || result.output.timed_out() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Runs a case with the usual invocation and its full timeout.
    pub fn run_case(&self, case: &Case) -> Result<CaseResult> {
        self.run_case_with(case, self.invocation, self.options.timeout_for(case), NEVER_CANCEL)
    }

    pub fn run_case_with(
        &self,
        case: &Case,
        invocation: Invocation,
        timeout: Duration,
        cancel: Cancel,
    ) -> Result<CaseResult> {
        let limits = Limits {
            time: timeout,
            output: self.puzzle.longest_output(case) + EXTRA_OUTPUT_ALLOWED,
            memory: self.options.memory,
            measures_memory: self.options.measures_memory,
        };
        let input = invocation.input(case);
        let output = if !invocation.argv {
            self.program.run(&[], input, limits, cancel)?
        } else if input.len() <= LARGEST_ARGUMENTS {
            let arguments: Vec<&OsStr> = input.lines().map(OsStr::new).collect();
            self.program.run(&arguments, "".into(), limits, cancel)?
        } else {
            return Err(Error::new(format!("the input of {:?} is too long for --argv", case.name)));
        };

        let is_expected = case.accepts(&output.stdout);
        let could_pass = output.succeeded() || (output.crashed() && invocation.lenient);
        let check = if could_pass && !is_expected {
            self.puzzle.check(case, &output.stdout)?
        } else {
            None
        };
        let is_stdout_right = is_expected || check.as_ref().is_some_and(|check| check.is_accepted);
        Ok(CaseResult {
            case: case.clone(),
            invocation,
            leniencies: compare::leniencies_needed(&output, is_stdout_right, case, self.puzzle),
            output,
            is_stdout_right,
            checker_message: check.map(|check| check.message),
            is_flaky: false,
        })
    }
}

impl Invocation {
    /// The case's input as the answer receives it.
    pub fn input(self, case: &Case) -> Arc<str> {
        match self.input_format {
            Some(format) => (format.convert)(&case.input).into(),
            None => Arc::clone(&case.input),
        }
    }

    fn allows(self, leniency: Leniency) -> bool {
        // A closure that returns its answer adds no newline, so one that prints it need not either.
        self.lenient || (self.form.is_printing_closure() && leniency == Leniency::NoFinalNewline)
    }
}

impl CaseResult {
    pub fn passed(&self) -> bool {
        let Some(needed) = &self.leniencies else { return false };
        needed.iter().all(|&leniency| self.invocation.allows(leniency))
    }

    /// Whether `--lenient` would let the run pass.
    pub fn passes_leniently(&self) -> bool {
        self.leniencies.is_some()
    }

    /// Whether the program exited with status 0, but its stdout is wrong.
    pub fn has_wrong_output(&self) -> bool {
        self.output.succeeded() && !self.is_stdout_right
    }

    /// The verdict for a run that did not pass.
    pub fn failure_name(&self) -> &'static str {
        match self.output.ending {
            _ if self.is_flaky => "flaky",
            Ending::Exited(status) if status.success() => "wrong output",
            Ending::Exited(_) => "crashed",
            Ending::Timeout(_) => "too slow",
            Ending::MemoryLimit(_) => "too much memory",
            Ending::OutputLimit => "too much output",
        }
    }

    /// The index of the first line of stdout that differs from the expected output.
    pub fn first_wrong_line(&self) -> usize {
        let expected = self.case.expected().as_bytes();
        compare::common_lines(&self.output.stdout, expected, self.invocation.lenient)
    }

    /// If a wrong output differs only in white space or letter case, says in which.
    pub fn cosmetic_difference(&self) -> Option<&'static str> {
        let actual =
            str::from_utf8(&self.output.stdout).ok().filter(|_| self.has_wrong_output())?;
        compare::cosmetic_difference(actual, self.case.expected())
    }
}
