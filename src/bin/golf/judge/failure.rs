//! A run that failed, with its input.

use super::fault::Fault;
use super::run::Run;
use crate::puzzles::Case;

pub struct Failure {
    pub fault: Fault,
    pub run: Run,
    /// The smallest input found that fails, and the case that it came from.
    pub case: Case,
    pub original: Case,
    /// Whether the program was given positions counted from 0.
    pub from_zero: bool,
}
