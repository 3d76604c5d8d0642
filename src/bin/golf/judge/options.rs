//! The rules and limits under which an answer is judged.

use super::compare::Denied;
use crate::puzzles::Case;
use std::time::Duration;

/// The challenge's looser rules for a result. Each is the flag of the same name.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Rules {
    pub lenient: bool,
    pub tolerance: Option<f64>,
    pub any_order: bool,
    pub any_values: bool,
}

impl Rules {
    /// The flags that give these rules, leaving out those that also give the `others`.
    pub fn flags_beyond(self, others: Self) -> Vec<String> {
        let flags = |rules: Self| {
            let named = [
                (rules.lenient, "--lenient"),
                (rules.any_order, "--any-order"),
                (rules.any_values, "--any-values"),
            ];
            let named =
                named.into_iter().filter(|&(is_on, _)| is_on).map(|(_, flag)| flag.to_owned());
            named.chain(rules.tolerance.map(|size| format!("--tolerance {size:?}")))
        };
        flags(self).filter(|flag| !flags(others).any(|other| other == *flag)).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Options {
    pub rules: Rules,
    /// `--argv`: gives the lines of the input as arguments, and not on stdin.
    pub argv: bool,
    /// `--timeout`.
    pub timeout: Duration,
    /// `--memory`, in resident bytes.
    pub memory: Option<u64>,
    /// Whether peak memory is measured.
    pub measures_memory: bool,
    /// What a result may not rely on, though the rules allow it. Shave sets this.
    pub denied: Denied,
    /// Whether a hint may name a flag other than `--timeout`. `golf check` takes no others.
    pub suggest_flags: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            argv: false,
            timeout: Duration::from_secs(10),
            memory: None,
            measures_memory: true,
            denied: Denied::default(),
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
