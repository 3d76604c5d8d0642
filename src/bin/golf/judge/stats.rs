//! Totals over the cases that passed.

use super::compare::Allowance;
use super::runner::CaseResult;
use crate::rng::hash;
use std::collections::{BTreeMap, HashSet};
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
    input_hashes: HashSet<u64>,
}

impl Stats {
    /// The number of distinct inputs.
    pub fn cases(&self) -> usize {
        self.input_hashes.len()
    }

    pub(super) fn add(&mut self, passed: &CaseResult) {
        let is_new = usize::from(self.input_hashes.insert(hash(&passed.case.input)));
        self.runs += 1;
        self.items += passed.case.items * is_new;
        self.slowest = self.slowest.max(passed.output.time);
        self.peak_memory = self
            .peak_memory
            .max(passed.output.peak_memory.zip(Some(passed.output.is_peak_a_bound)));
        for allowance in passed.allowances().into_iter().flatten() {
            self.allowances.entry(allowance).and_modify(|cases| *cases += is_new).or_insert(1);
        }
    }
}
