//! Runs a built answer on one test case.

use super::compare::{Allowance, Comparer, Lone, Needed, Pairs};
use super::options::{Options, Rules};
use super::result::CaseResult;
use crate::answer::{Function, Returned};
use crate::cli::{Error, Result};
use crate::puzzles::{Case, InputFormat, Puzzle};
use crate::run::{Cancel, Limits, NEVER_CANCEL, Output, Program};
use std::ffi::OsStr;
use std::sync::{Arc, Mutex};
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
    pub lone: Lone,
    /// Under `--any-values`, the results that have stood for the outputs so far.
    pub pairs: Arc<Mutex<Pairs>>,
}

/// How an answer gets its input.
#[derive(Clone)]
pub struct Invocation {
    /// `None` for a whole program.
    pub function: Option<Arc<Function>>,
    pub argv: bool,
    /// The format that the answer has chosen, or `None` if it has no choice.
    pub input_format: Option<&'static InputFormat>,
}

impl Runner<'_> {
    /// The same under other rules, with no results paired yet.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { options: Options { rules, ..self.options }, pairs: Arc::default(), ..self.clone() }
    }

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
                let lenient = self.with_rules(Rules { lenient: true, ..self.options.rules });
                let result = lenient.run_case_with(
                    case,
                    way,
                    self.options.timeout_for(case),
                    NEVER_CANCEL,
                )?;
                if result.output.timed_out() {
                    return Ok(());
                }
                passing.extend(result.passed().then(|| way.clone()));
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
        let takes_others = invocation.function.is_some()
            || self.puzzle.has_list
            || self.options.rules != Rules::default()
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
        let comparer = Comparer {
            rules: self.options.rules,
            is_function: invocation.function.is_some(),
            is_list: self.puzzle.has_list,
            allows_any_letter_case: self.puzzle.built_in.allows_any_letter_case,
            package: case.word_rules.or(self.puzzle.word_rules),
            lone: self.lone,
        };
        let mut result = CaseResult {
            case: case.clone(),
            invocation: invocation.clone(),
            output,
            returned,
            comparer,
            needed: None,
            checker_message: None,
            conflict: None,
            is_flaky: false,
        };
        if !comparer.rules.any_values || case.is_derived {
            result.needed = result.compare(case, comparer.rules);
        } else if result.ended_well(comparer.rules) {
            let mut pairs = self.pairs.lock().expect("no thread panics");
            result.conflict = pairs.add(case, &result.as_pair()).err();
            result.needed = result.conflict.is_none().then(Needed::new);
        }
        let could_pass =
            result.output.succeeded() || (result.output.crashed() && comparer.rules.lenient);
        if let Some(checker) = &self.puzzle.checker
            && could_pass
            && !case.is_derived
            && !result.is_output_right()
        {
            let check = checker.check(case, &result.output.stdout)?;
            result.checker_message = Some(check.message);
            if check.is_accepted {
                result.needed = Some([Allowance::Checker].into());
            }
        }
        Ok(result)
    }
}

impl Invocation {
    pub fn new(function: Option<Arc<Function>>, puzzle: &Puzzle, options: Options) -> Self {
        let has_choice = options.rules.lenient || function.is_some();
        let input_format = puzzle.built_in.input_formats.first().filter(|_| has_choice);
        Self { function, argv: options.argv, input_format }
    }

    /// The case's input as the answer receives it.
    pub fn input(&self, case: &Case) -> Arc<str> {
        match self.input_format {
            Some(format) => (format.convert)(&case.input).into(),
            None => Arc::clone(&case.input),
        }
    }
}
