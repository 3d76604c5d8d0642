//! Runs a built answer on test cases, and compares what it gives.

use super::compare::{Allowance, Comparer, Lone, Needed, Pairs};
use super::options::{Options, Rules};
use super::result::CaseResult;
use super::terms;
use crate::answer::{Returned, Way};
use crate::cli::{Error, Result};
use crate::puzzles::{Case, Puzzle};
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
    pub way: Arc<Way>,
    pub lone: Lone,
    /// Under `--any-values`, the results that have stood for the outputs so far.
    pub pairs: Arc<Mutex<Pairs>>,
}

impl Runner<'_> {
    /// The same under other rules, with no results paired yet.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { options: Options { rules, ..self.options }, pairs: Arc::default(), ..self.clone() }
    }

    pub fn with_way(&self, way: Way) -> Self {
        Self { way: Arc::new(way), ..self.with_rules(self.options.rules) }
    }

    /// The same with no more than this `timeout`.
    pub fn hurried(&self, timeout: Duration) -> Self {
        Self {
            options: Options { timeout: timeout.min(self.options.timeout), ..self.options },
            ..self.clone()
        }
    }

    pub fn run_case(&self, case: &Case) -> Result<CaseResult> {
        self.run_case_unless(case, NEVER_CANCEL)
    }

    /// Like [`Self::run_case`], but `None` if the input cannot be given in this way, as when it does
    /// not fit a function's parameters or is too long for arguments.
    pub fn try_case(&self, case: &Case) -> Result<Option<CaseResult>> {
        match self.run_case(case) {
            Err(Error::Message(_)) => Ok(None),
            result => result.map(Some),
        }
    }

    /// Runs one case in a process of its own.
    pub fn run_case_unless(&self, case: &Case, cancel: Cancel) -> Result<CaseResult> {
        let (stdin, limits) =
            (self.way.stdin(&case.input).map_err(|cause| case.error(cause))?, self.limits(case));
        let output = if self.way.function.is_some() {
            let mut call: Option<Output> = None;
            let rest = self.program.run_calls(&stdin, limits, cancel, &mut |output| {
                call = Some(output);
                Ok(limits)
            })?;
            call.map_or(rest.clone(), |call| Output {
                stdout: call.stdout,
                stderr: call.stderr,
                time: call.time,
                ..rest
            })
        } else if !self.options.argv {
            self.program.run(&[], &stdin, limits, cancel)?
        } else if stdin.len() <= LARGEST_ARGUMENTS {
            let input = self.way.input(&case.input);
            let arguments: Vec<&OsStr> = input.lines().map(OsStr::new).collect();
            self.program.run(&arguments, b"", limits, cancel)?
        } else {
            return Err(Error::new(format!("the input of {:?} is too long for --argv", case.name)));
        };
        self.result_of_run(case, output)
    }

    pub(super) fn limits(&self, case: &Case) -> Limits {
        // Where other outputs can be right, they may be longer. A harness also reports arguments.
        let (size, puzzle) = (case.expected().len(), self.puzzle);
        let output = if self.way.function.is_some() {
            let terms = self.way.term_count(&case.input).unwrap_or(0).min(1 << 24);
            4 * size * (1 + terms) + 8 * case.input.len()
        } else if puzzle.has_list
            || puzzle.checker.is_some()
            || puzzle.word_rules.is_some()
            || self.options.rules != Rules::default()
        {
            4 * size
        } else {
            size
        };
        let Options { memory, measures_memory, .. } = self.options;
        Limits {
            time: self.options.timeout_for(case),
            output: output + EXTRA_OUTPUT_ALLOWED,
            memory,
            measures_memory,
        }
    }

    pub(super) fn result_of_run(&self, case: &Case, mut output: Output) -> Result<CaseResult> {
        let returned =
            self.way.function.as_ref().and_then(|_| Returned::take(&mut output.stdout, &self.way));
        self.result(case, output, returned)
    }

    /// Compares a run's output, and asks the checker if it is not the expected one.
    pub fn result(
        &self,
        case: &Case,
        output: Output,
        returned: Option<Returned>,
    ) -> Result<CaseResult> {
        let comparer = Comparer {
            rules: self.options.rules,
            is_function: self.way.function.is_some(),
            is_list: self.puzzle.has_list,
            allows_any_letter_case: self.puzzle.built_in.allows_any_letter_case,
            package: case.word_rules.or(self.puzzle.word_rules),
            lone: self.lone,
        };
        let mut result = CaseResult {
            case: case.clone(),
            way: Arc::clone(&self.way),
            earlier_calls: Vec::new(),
            output,
            returned,
            comparer,
            needed: None,
            checker_message: None,
            conflict: None,
            is_flaky: false,
        };
        if let Some(length) = self.way.term_count(&case.input).filter(|_| !case.is_derived) {
            let compared = terms::compare(&result, comparer.rules, length, self.puzzle.examples()?);
            (result.needed, result.conflict) = (compared.clone().ok(), compared.err());
        } else if !comparer.rules.any_values || case.is_derived {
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
        if self.options.denied.has_any(&result.allowances()) {
            result.needed = None;
        }
        Ok(result)
    }
}
