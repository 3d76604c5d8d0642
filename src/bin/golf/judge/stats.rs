//! Totals over the cases that passed.

use super::compare::Allowance;
use super::result::CaseResult;
use crate::answer::{Delivery, Shape, Style, Type};
use crate::puzzles::Case;
use crate::rng::hash;
use crate::run::Output;
use crate::value::Value;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

#[derive(Default)]
pub struct Stats {
    pub runs: usize,
    /// The [items](crate::puzzles::Case::items) in the distinct inputs.
    pub items: usize,
    pub slowest: Duration,
    /// The most resident bytes, on systems that report it, and whether that is only a bound.
    pub peak_memory: Option<(u64, bool)>,
    /// For each allowance, the number of distinct inputs that needed it.
    pub allowances: BTreeMap<Allowance, usize>,
    /// The ways in which a function handed over its results.
    pub deliveries: BTreeSet<Delivery>,
    lacks_newline: bool,
    result_type: Type,
    /// Whether a result was anything but a list of texts.
    has_other_than_lines: bool,
    input_hashes: HashSet<u64>,
}

impl Stats {
    /// The number of distinct inputs.
    pub fn cases(&self) -> usize {
        self.input_hashes.len()
    }

    /// How a footer for people should show a function's results.
    pub fn style(&self) -> Style {
        let needs = |allowance: Allowance| self.allowances.contains_key(&allowance);
        let shape = if needs(Allowance::Truthiness) {
            Shape::Truth
        } else if needs(Allowance::Lines) && !self.has_other_than_lines {
            Shape::Lines
        } else if needs(Allowance::Characters) {
            Shape::Characters
        } else {
            Shape::Itself
        };
        let delivery = self.deliveries.last().copied().unwrap_or_default();
        Style {
            delivery,
            shape,
            of_type: self.result_type.clone(),
            lacks_newline: self.lacks_newline,
        }
    }

    pub(super) fn add(&mut self, passed: &CaseResult) {
        let is_new = usize::from(self.input_hashes.insert(hash(&passed.case.input)));
        self.runs += 1;
        if let Some(returned) = &passed.returned {
            self.result_type.clone_from(&returned.of_type);
            self.has_other_than_lines |= returned.value.joined_lines(Value::spelled).is_none();
        }
        self.lacks_newline |= !passed.output.stdout.ends_with(b"\n");
        self.deliveries.extend(passed.delivery());
        self.items += passed.case.items * is_new;
        self.slowest = self.slowest.max(passed.output.time);
        self.add_peak(&passed.output);
        for allowance in passed.allowances() {
            self.allowances.entry(allowance).and_modify(|cases| *cases += is_new).or_insert(1);
        }
    }

    /// Sets the cases that count, where one run stands for them all.
    pub(super) fn count_only(&mut self, cases: &[Case]) {
        self.input_hashes = cases.iter().map(|case| hash(&case.input)).collect();
        (self.runs, self.items) = (cases.len(), self.cases());
    }

    pub(super) fn add_peak(&mut self, output: &Output) {
        self.peak_memory =
            self.peak_memory.max(output.peak_memory.zip(Some(output.is_peak_a_bound)));
    }
}
