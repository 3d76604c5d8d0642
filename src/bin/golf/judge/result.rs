//! What happened when an answer was run on one case, and whether that is a pass.

use super::compare::{Allowance, Comparer, Needed, common_lines};
use super::options::Rules;
use crate::answer::{Delivery, Returned, Way};
use crate::puzzles::Case;
use crate::run::{Ending, Output};
use std::sync::Arc;

pub struct CaseResult {
    pub case: Case,
    pub way: Arc<Way>,
    /// For a function that failed, the cases that it was called on before, in the same process.
    pub earlier_calls: Vec<Case>,
    pub output: Output,
    /// A function's result, unless it printed that. `output` has it as a program would print it.
    pub returned: Option<Returned>,
    pub comparer: Comparer,
    /// The allowances with which the output is right, or `None` if it is wrong.
    pub needed: Option<Needed>,
    /// What the checker printed, if it was run.
    pub checker_message: Option<String>,
    /// What is wrong beyond its own case: an earlier term, or under `--any-values` an earlier pair.
    pub conflict: Option<String>,
    /// Whether the run failed, but the same case passed in another run.
    pub is_flaky: bool,
}

impl CaseResult {
    /// This decides whether a case passes.
    pub fn passed(&self) -> bool {
        self.is_output_right() && self.ended_well(self.comparer.rules)
    }

    /// Whether the run would pass under looser `rules`, other than `--any-values`.
    pub fn passes_under(&self, rules: Rules) -> bool {
        self.ended_well(rules)
            && (self.is_output_right() || self.compare(&self.case, rules).is_some())
    }

    pub fn differs_only_in_order(&self) -> bool {
        let lenient = Rules { lenient: true, ..self.comparer.rules };
        self.is_worth_sorting()
            && self.passes_under(Rules { any_order: true, ..lenient })
            && !self.passes_under(lenient)
    }

    /// Sorting a large output takes too much memory to be done unasked.
    pub(super) fn is_worth_sorting(&self) -> bool {
        self.returned.is_some() || self.output.stdout.len() <= 4 << 20
    }

    pub(super) fn ended_well(&self, rules: Rules) -> bool {
        let may_write = self.output.stderr.is_empty() || self.comparer.package.is_some();
        (self.output.succeeded() && may_write)
            || (rules.lenient && matches!(self.output.ending, Ending::Exited(_)))
    }

    /// The fewest allowances with which the result is right for a `case`.
    pub fn compare(&self, case: &Case, rules: Rules) -> Option<Needed> {
        Comparer { rules, ..self.comparer }.case(case, &self.output.stdout, self.returned.as_ref())
    }

    /// The result as `--any-values` tells it from others.
    pub(super) fn as_pair(&self) -> String {
        let printed = String::from_utf8_lossy(&self.output.stdout);
        match &self.returned {
            Some(returned) => returned.notation.clone(),
            None if self.comparer.rules.lenient => format!("{:?}", printed.trim_end()),
            None => format!("{:?}", printed.strip_suffix('\n').unwrap_or(&printed)),
        }
    }

    /// All that a run which passed was allowed.
    pub fn allowances(&self) -> Needed {
        let mut needed = self.needed.clone().unwrap_or_default();
        needed.extend((!self.output.stderr.is_empty()).then_some(Allowance::Stderr));
        needed.extend(self.output.crashed().then_some(Allowance::ExitStatus));
        needed
    }

    /// How a function handed over its result. `None` for a program.
    pub fn delivery(&self) -> Option<Delivery> {
        let how = self.returned.as_ref().map_or(Delivery::Printed, |returned| returned.delivery);
        self.way.function.as_ref().map(|_| how)
    }

    pub fn is_output_right(&self) -> bool {
        self.needed.is_some()
    }

    /// Whether the program exited with status 0, but its output is wrong.
    pub fn has_wrong_output(&self) -> bool {
        self.output.succeeded() && !self.is_output_right()
    }

    /// The verdict for a run that did not pass.
    pub fn failure_name(&self) -> &'static str {
        match self.output.ending {
            _ if self.is_flaky => "flaky",
            _ if !self.earlier_calls.is_empty() => "not reusable",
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
        common_lines(&self.output.stdout, expected, self.comparer.rules.lenient)
    }
}
