//! How near a wrong output comes to the right one.

use crate::judge::{Failure, Fault};

pub const EXTRA_LINES: &str = "extra lines";

/// What the output differs in, if that is only white space, letter case or extra lines.
pub fn slight(Failure { fault, run, case, .. }: &Failure) -> Option<&'static str> {
    if *fault != Fault::WrongOutput {
        return None;
    }
    let (actual, expected) = (std::str::from_utf8(&run.stdout).ok()?, case.expected());
    let [a, b] = [actual, expected].map(|text| text.split_whitespace().collect::<String>());
    if a == b {
        Some("white space")
    } else if actual.eq_ignore_ascii_case(expected) {
        Some("letter case")
    } else if a.eq_ignore_ascii_case(&b) {
        Some("white space and letter case")
    } else {
        let mut printed = actual.lines();
        expected.lines().all(|due| printed.any(|line| line == due)).then_some(EXTRA_LINES)
    }
}
