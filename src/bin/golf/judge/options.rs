//! The rules and limits under which an answer is judged.

use crate::puzzles::Case;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Options {
    /// `--lenient`: allows every [`Allowance`](super::compare::Allowance).
    pub lenient: bool,
    /// `--argv`: gives the lines of the input as arguments, and not on stdin.
    pub argv: bool,
    /// `--timeout`.
    pub timeout: Duration,
    /// `--memory`, in resident bytes.
    pub memory: Option<u64>,
    /// Whether peak memory is measured.
    pub measures_memory: bool,
    /// Whether a hint may name a flag other than `--timeout`. `golf check` takes no others.
    pub suggest_flags: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            lenient: false,
            argv: false,
            timeout: Duration::from_secs(10),
            memory: None,
            measures_memory: true,
            suggest_flags: true,
        }
    }
}

impl Options {
    /// A case gets one timeout for each thousand items that it holds, or part of a thousand.
    pub fn timeout_for(self, case: &Case) -> Duration {
        self.timeout.saturating_mul(case.items.div_ceil(1_000).max(1) as u32)
    }
}
