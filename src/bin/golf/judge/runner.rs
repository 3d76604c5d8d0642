//! Runs a built answer on one test case.

use super::compare::{Actual, Allowance, Comparison, common_lines, compare};
use super::options::Options;
use crate::answer::{Delivery, Function, Returned};
use crate::cli::{Error, Result};
use crate::puzzles::{Case, InputFormat, Puzzle};
use crate::run::{Cancel, Ending, Limits, NEVER_CANCEL, Output, Program};
use crate::value::Column;
use std::ffi::OsStr;
use std::sync::Arc;
use std::time::Duration;

/// The bytes that a program may print beyond the expected output, on stdout and on stderr each.
pub const EXTRA_OUTPUT_ALLOWED: usize = 1 << 20;
/// The most input that is given as arguments. Few systems take more.
const LARGEST_ARGUMENTS: usize = 6 << 20;

/// A built answer, with all that is needed to run it on the cases of a puzzle.
#[derive(Clone)]
pub struct Runner<'a> {
    pub program: Program,
    pub puzzle: &'a Puzzle,
    pub options: Options,
    pub invocation: Invocation,
}

/// How an answer gets its input, and how strictly its output is compared. It starts from the
/// [`Options`]; the judge tries other invocations to detect the input format and to find hints.
#[derive(Clone)]
pub struct Invocation {
    /// `None` for a whole program.
    pub function: Option<Arc<Function>>,
    /// What the expected outputs are like, if they can be compared by value.
    pub column: Option<Column>,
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
    /// A function's result, unless it printed that. `output` has it as a program would print it.
    pub returned: Option<Returned>,
    pub comparison: Comparison,
    /// What the checker printed, if it was run.
    pub checker_message: Option<String>,
    /// Whether the run failed, but the same case passed in another run.
    pub is_flaky: bool,
}

impl Runner<'_> {
    /// If the answer may choose its input format, or can be called as several `functions`, finds the
    /// way in which it passes. A few cases are tried, so that a wrong answer is also reported in the
    /// way that it meant.
    pub fn detect_invocation(&mut self, functions: &[Arc<Function>], cases: &[Case]) -> Result<()> {
        let usual = || self.invocation.clone();
        let mut ways: Vec<Invocation> = match self.invocation.input_format {
            Some(_) => self
                .puzzle
                .built_in
                .input_formats
                .iter()
                .map(|format| Invocation { input_format: Some(format), ..usual() })
                .collect(),
            None => functions
                .iter()
                .map(|function| Invocation { function: Some(function.clone()), ..usual() })
                .collect(),
        };
        for case in cases.iter().take(3).chain(cases.last()) {
            if ways.len() < 2 {
                break;
            }
            let mut passing: Vec<Invocation> = Vec::new();
            for way in &ways {
                let result =
                    self.run_case_with(case, way, self.options.timeout_for(case), NEVER_CANCEL)?;
                if result.output.timed_out() {
                    return Ok(());
                }
                passing.extend(result.passes_leniently().then(|| way.clone()));
                // A case is right in only one format.
                if way.input_format.is_some() && !passing.is_empty() {
                    break;
                }
            }
            if let Some(first) = passing.first() {
                self.invocation = first.clone();
                ways = passing;
            }
        }
        Ok(())
    }

    /// Runs a case with the usual invocation and its full timeout.
    pub fn run_case(&self, case: &Case) -> Result<CaseResult> {
        self.run_case_with(case, &self.invocation, self.options.timeout_for(case), NEVER_CANCEL)
    }

    /// Like [`Self::run_case_with`], but `None` if the input cannot be given in this way, as when
    /// it does not fit a function's parameters or is too long for arguments.
    pub fn try_case(
        &self,
        case: &Case,
        invocation: &Invocation,
        timeout: Duration,
    ) -> Result<Option<CaseResult>> {
        match self.run_case_with(case, invocation, timeout, NEVER_CANCEL) {
            Err(Error::Message(_)) => Ok(None),
            result => result.map(Some),
        }
    }

    pub fn run_case_with(
        &self,
        case: &Case,
        invocation: &Invocation,
        timeout: Duration,
        cancel: Cancel,
    ) -> Result<CaseResult> {
        // A puzzle that takes other outputs may take longer ones, as with more decimal places.
        let takes_others = invocation.column.is_some()
            || self.puzzle.checker.is_some()
            || self.puzzle.word_rules.is_some();
        let limits = Limits {
            time: timeout,
            output: case.expected().len() * if takes_others { 4 } else { 1 } + EXTRA_OUTPUT_ALLOWED,
            memory: self.options.memory,
            measures_memory: self.options.measures_memory,
        };
        let input = invocation.input(case);
        let mut output = if let Some(function) = &invocation.function {
            let input = function.harness_input(&input).map_err(|cause| case.error(cause))?;
            self.program.run(&[], &input, limits, cancel)?
        } else if !invocation.argv {
            self.program.run(&[], input.as_bytes(), limits, cancel)?
        } else if input.len() <= LARGEST_ARGUMENTS {
            let arguments: Vec<&OsStr> = input.lines().map(OsStr::new).collect();
            self.program.run(&arguments, b"", limits, cancel)?
        } else {
            return Err(Error::new(format!("the input of {:?} is too long for --argv", case.name)));
        };

        let returned =
            invocation.function.as_ref().and_then(|_| Function::take_result(&mut output.stdout));
        self.result(case, invocation, output, returned)
    }

    /// Compares a run's output, and asks the checker if it is not the expected one.
    pub fn result(
        &self,
        case: &Case,
        invocation: &Invocation,
        output: Output,
        returned: Option<Returned>,
    ) -> Result<CaseResult> {
        let actual = Actual {
            stdout: &output.stdout,
            is_function: invocation.function.is_some(),
            returned: returned.as_ref(),
            column: invocation.column,
        };
        let mut result = CaseResult {
            case: case.clone(),
            invocation: invocation.clone(),
            comparison: compare(case, &actual, self.puzzle),
            output,
            returned,
            checker_message: None,
            is_flaky: false,
        };
        let could_pass =
            result.output.succeeded() || (result.output.crashed() && invocation.lenient);
        if let Some(checker) = &self.puzzle.checker
            && could_pass
            && !case.is_derived
            && !result.is_output_right()
        {
            let check = checker.check(case, &result.output.stdout)?;
            result.checker_message = Some(check.message);
            if check.is_accepted {
                result.comparison = Comparison::Equal(vec![Allowance::Checker]);
            }
        }
        Ok(result)
    }
}

impl Invocation {
    /// `examples` are the puzzle's.
    pub fn new(
        function: Option<Arc<Function>>,
        puzzle: &Puzzle,
        examples: &[Case],
        options: Options,
    ) -> Self {
        let has_choice = options.lenient || function.is_some();
        let is_by_value = puzzle.has_list || function.is_some();
        Self {
            function,
            column: is_by_value.then(|| Column::of(examples.iter().map(Case::expected))),
            argv: options.argv,
            lenient: options.lenient,
            input_format: puzzle.built_in.input_formats.first().filter(|_| has_choice),
        }
    }

    /// The case's input as the answer receives it.
    pub fn input(&self, case: &Case) -> Arc<str> {
        match self.input_format {
            Some(format) => (format.convert)(&case.input).into(),
            None => Arc::clone(&case.input),
        }
    }

    fn allows(&self, allowances: &[Allowance]) -> bool {
        allowances.iter().all(|allowance| match allowance {
            Allowance::WordByWord | Allowance::Checker => true,
            Allowance::TrailingSpace
            | Allowance::LetterCase
            | Allowance::Stderr
            | Allowance::ExitStatus => self.lenient,
            _ => self.lenient || self.function.is_some(),
        })
    }
}

impl CaseResult {
    /// This decides whether a case passes.
    pub fn passed(&self) -> bool {
        self.allowances().is_some_and(|needed| self.invocation.allows(&needed))
    }

    /// Whether `--lenient` would let the run pass.
    pub fn passes_leniently(&self) -> bool {
        self.allowances().is_some()
    }

    /// The allowances that the run needs in order to pass, or `None` if it fails even with all.
    pub fn allowances(&self) -> Option<Vec<Allowance>> {
        let (Ending::Exited(status), Comparison::Equal(needed)) =
            (self.output.ending, &self.comparison)
        else {
            return None;
        };
        let mut needed = needed.clone();
        needed.extend((!self.output.stderr.is_empty()).then_some(Allowance::Stderr));
        needed.extend((!status.success()).then_some(Allowance::ExitStatus));
        Some(needed)
    }

    /// How a function handed over its result. `None` for a program.
    pub fn delivery(&self) -> Option<Delivery> {
        let how = self.returned.as_ref().map_or(Delivery::Printed, |returned| returned.delivery);
        self.invocation.function.as_ref().map(|_| how)
    }

    pub fn is_output_right(&self) -> bool {
        matches!(&self.comparison, Comparison::Equal(needed) if self.invocation.allows(needed))
    }

    /// Whether the program exited with status 0, but its output is wrong.
    pub fn has_wrong_output(&self) -> bool {
        self.output.succeeded() && !self.is_output_right()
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
        common_lines(&self.output.stdout, expected, self.invocation.lenient)
    }
}
