//! What judging an answer comes to.

use super::failure::Failure;

pub enum Verdict {
    Passed { cases: usize, items: usize, from_zero: bool },
    DoesNotCompile(String),
    Failed(Box<Failure>),
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Passed { .. })
    }
}
