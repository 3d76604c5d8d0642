//! What one process is given, and must print.

use super::suite::Suite;
use golf_receipts::mahjong::Rules;
use std::path::PathBuf;
use std::sync::OnceLock;

/// The class of a puzzle's published examples.
pub const SAMPLE: &str = "sample";

/// The inputs of some classes, each with the name of its class.
pub type Inputs = Vec<(&'static str, String)>;

/// The right output for a well-formed input.
pub type Reference = fn(&str, Rules) -> String;

#[derive(Clone)]
pub struct Case {
    pub class: String,
    pub origin: Origin,
    pub input: String,
    /// How many hands, or the like, the input holds.
    pub items: usize,
    pub output: Output,
}

/// Where the input can be had again.
#[derive(Clone)]
pub enum Origin {
    /// The number counts from 1.
    Suite(Suite, usize),
    File(PathBuf),
    Nowhere,
}

#[derive(Clone)]
pub enum Output {
    /// Worked out when first needed, since most wrong answers fail long before the last case.
    Solved(Reference, Rules, OnceLock<String>),
    /// Equally right spellings, the tidiest first.
    Saved(Vec<String>),
}

impl Case {
    pub fn expected(&self) -> &str {
        match &self.output {
            Output::Solved(solve, rules, text) => text.get_or_init(|| solve(&self.input, *rules)),
            Output::Saved(spellings) => &spellings[0],
        }
    }

    pub fn accepts(&self, printed: &[u8]) -> bool {
        match &self.output {
            Output::Solved(..) => printed == self.expected().as_bytes(),
            Output::Saved(spellings) => spellings.iter().any(|text| printed == text.as_bytes()),
        }
    }
}
