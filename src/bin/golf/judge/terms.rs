//! The terms on which answers to one puzzle are judged.

use super::compile;
use crate::answer::Answer;
use crate::puzzles::{Puzzle, Suite};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Terms {
    pub puzzle: &'static Puzzle,
    pub suite: Suite,
    pub lenient: bool,
    pub timeout: Duration,
    pub edition: u16,
}

impl Terms {
    pub fn new(puzzle: &'static Puzzle, suite: Suite) -> Self {
        let (timeout, edition) = (Duration::from_secs(10), compile::DEFAULT_EDITION);
        Self { puzzle, suite, lenient: false, timeout, edition }
    }

    /// Whether the answer may count from 0 or from 1, so that the judge must find out which.
    pub fn finds_base(self, answer: &Answer) -> bool {
        self.puzzle.from_zero.is_some() && (answer.is_closure() || self.lenient)
    }
}
