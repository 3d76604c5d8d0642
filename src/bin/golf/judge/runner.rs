//! Runs a built answer on one test case.

use super::compare::{self, Leniency};
use super::options::Options;
use crate::answer::Form;
use crate::cli::Result;
use crate::puzzles::{Case, InputFormat, Puzzle};
use crate::run::{Cancel, Ending, Limits, NEVER_CANCEL, Output, Program};
use std::sync::Arc;
use std::time::Duration;

/// The bytes that a program may print beyond the expected output, on stdout and on stderr each.
pub const EXTRA_OUTPUT_ALLOWED: usize = 1 << 20;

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
            output: case.expected().len() + EXTRA_OUTPUT_ALLOWED,
            memory: self.options.memory,
        };
        let input = invocation.input(case);
        let output = if invocation.argv {
            self.program.run(&input.lines().collect::<Vec<&str>>(), "".into(), limits, cancel)?
        } else {
            self.program.run(&[], input, limits, cancel)?
        };
        let leniencies = compare::leniencies_needed(&output, case, self.puzzle);
        Ok(CaseResult { case: case.clone(), invocation, output, leniencies })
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
        self.lenient || (self.form.prints() && leniency == Leniency::NoFinalNewline)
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
        self.output.succeeded() && !self.case.accepts(&self.output.stdout)
    }

    /// The verdict for a run that did not pass.
    pub fn failure_name(&self) -> &'static str {
        match self.output.ending {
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
