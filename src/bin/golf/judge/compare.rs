//! Compares a program's output with the expected output.

use crate::puzzles::{Case, Puzzle};
use crate::run::{Ending, Output};

/// A departure from the exact output that golf sites accept, as does `--lenient`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leniency {
    NoFinalNewline,
    TrailingSpace,
    LetterCase,
    Stderr,
    ExitStatus,
}

/// The leniencies that a run needs in order to pass, or `None` if it fails even with all of them.
/// `is_stdout_right` says whether the case or its checker has accepted stdout as it is.
pub fn leniencies_needed(
    output: &Output,
    is_stdout_right: bool,
    case: &Case,
    puzzle: &dyn Puzzle,
) -> Option<Vec<Leniency>> {
    let Ending::Exited(status) = output.ending else { return None };
    let mut needed: Vec<Leniency> = Vec::new();
    if !is_stdout_right {
        let (actual, expected) = (&output.stdout[..], case.expected().as_bytes());
        needed = match white_space_leniencies(actual, expected) {
            Some(needed) => needed,
            None if puzzle.allows_any_letter_case() => {
                let [actual, expected] = [actual, expected].map(<[u8]>::to_ascii_lowercase);
                [vec![Leniency::LetterCase], white_space_leniencies(&actual, &expected)?].concat()
            }
            None => return None,
        };
    }
    if !output.stderr.is_empty() {
        needed.push(Leniency::Stderr);
    }
    if !status.success() {
        needed.push(Leniency::ExitStatus);
    }
    Some(needed)
}

/// `None` if the two differ in more than trailing white space.
fn white_space_leniencies(actual: &[u8], expected: &[u8]) -> Option<Vec<Leniency>> {
    if actual == expected {
        Some(Vec::new())
    } else if expected.strip_suffix(b"\n") == Some(actual) && !actual.ends_with(b"\n") {
        Some(vec![Leniency::NoFinalNewline])
    } else if trimmed_lines(actual).eq(trimmed_lines(expected)) {
        Some(vec![Leniency::TrailingSpace])
    } else {
        None
    }
}

/// How many lines at the start are equal. If `lenient`, their trailing white space is ignored.
pub fn common_lines(actual: &[u8], expected: &[u8], lenient: bool) -> usize {
    let are_equal = |(a, b): &(&[u8], &[u8])| a == b || (lenient && trim_end(a) == trim_end(b));
    lines(actual).zip(lines(expected)).take_while(are_equal).count()
}

/// If two different texts differ only in white space or letter case, says in which.
pub fn cosmetic_difference(actual: &str, expected: &str) -> Option<&'static str> {
    fn visible(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| !c.is_whitespace())
    }
    let lower_case = |c: char| c.to_ascii_lowercase();
    if visible(actual).eq(visible(expected)) {
        Some("white space")
    } else if actual.eq_ignore_ascii_case(expected) {
        Some("letter case")
    } else if visible(actual).map(lower_case).eq(visible(expected).map(lower_case)) {
        Some("white space and letter case")
    } else {
        None
    }
}

/// The lines of a text, each with its LF.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(trim_end(text)).map(trim_end)
}

/// Removes trailing white space. As on code.golf, that includes the vertical tab.
fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace() && *byte != b'\x0B');
    &text[..last.map_or(0, |last| last + 1)]
}
