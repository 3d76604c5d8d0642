//! What the runs that passed add up to.

use super::liberty::Liberty;
use std::collections::BTreeSet;
use std::time::Duration;

#[derive(Default)]
pub struct Pass {
    pub cases: usize,
    pub items: usize,
    pub slowest: Duration,
    /// The most resident bytes, where the system tells.
    pub peak: Option<u64>,
    pub liberties: BTreeSet<Liberty>,
}

impl Pass {
    pub fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.items += other.items;
        self.slowest = self.slowest.max(other.slowest);
        self.peak = self.peak.max(other.peak);
        self.liberties.extend(other.liberties);
    }
}
