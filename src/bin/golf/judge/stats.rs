//! Totals over the cases that passed.

use super::compare::Allowance;
use super::result::CaseResult;
use crate::answer::{Delivery, Style};
use crate::rng::hash;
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
    /// Whether a result was a list of Rust's `char`s.
    has_chars: bool,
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
        Style {
            delivery: self.deliveries.last().copied().unwrap_or_default(),
            as_truth: needs(Allowance::Truthiness),
            as_string: needs(Allowance::Characters) && self.has_chars,
            lacks_newline: self.lacks_newline,
        }
    }

    pub(super) fn add(&mut self, passed: &CaseResult) {
        let is_new = usize::from(self.input_hashes.insert(hash(&passed.case.input)));
        self.runs += 1;
        self.has_chars |=
            passed.returned.as_ref().is_some_and(|returned| returned.notation.starts_with("['"));
        self.lacks_newline |= !passed.output.stdout.ends_with(b"\n");
        self.deliveries.extend(passed.delivery());
        self.items += passed.case.items * is_new;
        self.slowest = self.slowest.max(passed.output.time);
        self.peak_memory = self
            .peak_memory
            .max(passed.output.peak_memory.zip(Some(passed.output.is_peak_a_bound)));
        for allowance in passed.allowances() {
            self.allowances.entry(allowance).and_modify(|cases| *cases += is_new).or_insert(1);
        }
    }
}
