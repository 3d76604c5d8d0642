//! The terms on which answers to one puzzle are judged.

use crate::answer::DEFAULT_EDITION;
use crate::puzzles::{Case, Puzzle};
use golf_receipts::mahjong::Rules;
use std::time::Duration;

/// The bytes in one MB, as contests count them.
pub const MB: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Terms {
    pub puzzle: &'static Puzzle,
    pub rules: Rules,
    pub lenient: bool,
    /// Whether the lines of the input are given as arguments.
    pub argv: bool,
    pub timeout: Duration,
    /// The most resident bytes, if the user set a limit.
    pub memory: Option<u64>,
    pub edition: u16,
}

impl Terms {
    pub fn new(puzzle: &'static Puzzle) -> Self {
        Self {
            puzzle,
            rules: Rules::PUZZLE,
            lenient: false,
            argv: false,
            timeout: Duration::from_secs(10),
            memory: None,
            edition: DEFAULT_EDITION,
        }
    }

    /// The timeout, for each thousand hands or part of one.
    pub fn time_for(self, case: &Case) -> Duration {
        self.timeout.saturating_mul(case.items.div_ceil(1_000).max(1) as u32)
    }
}
