//! What golf sites forgive, and `--lenient` with them.

use super::run::{End, Run};
use crate::puzzles::{Case, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Liberty {
    NoFinalNewline,
    TrailingSpace,
    LetterCase,
    Stderr,
    ExitStatus,
}

/// The liberties that a run takes, or `None` if it is wrong even with all of them.
pub fn liberties(run: &Run, case: &Case, puzzle: &Puzzle) -> Option<Vec<Liberty>> {
    let End::Exited(status) = run.end else { return None };
    let mut taken: Vec<Liberty> = Vec::new();
    if !case.accepts(&run.stdout) {
        let (mut actual, mut expected) = (run.stdout.clone(), case.expected().as_bytes().to_vec());
        if puzzle.any_case && trimmed_lines(&actual) != trimmed_lines(&expected) {
            actual.make_ascii_lowercase();
            expected.make_ascii_lowercase();
            taken.push(Liberty::LetterCase);
        }
        if trimmed_lines(&actual) != trimmed_lines(&expected) {
            return None;
        }
        if expected.strip_suffix(b"\n") == Some(&actual) {
            taken.push(Liberty::NoFinalNewline);
        } else if actual != expected {
            taken.push(Liberty::TrailingSpace);
        }
    }
    taken.extend((!run.stderr.is_empty()).then_some(Liberty::Stderr));
    taken.extend((!status.success()).then_some(Liberty::ExitStatus));
    Some(taken)
}

fn trimmed_lines(text: &[u8]) -> Vec<&[u8]> {
    trim_end(text).split(|&byte| byte == b'\n').map(trim_end).collect()
}

/// As on code.golf, a vertical tab is white space too.
pub fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace() && *byte != b'\x0B');
    &text[..last.map_or(0, |last| last + 1)]
}
