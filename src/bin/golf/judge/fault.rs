//! What one run amounts to.

use super::run::{End, Run};
use crate::puzzles::Puzzle;
use std::process::ExitStatus;

/// Why a run fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    WrongOutput,
    /// The right output, but something on stderr beside it.
    WroteToStderr,
    Crashed(ExitStatus),
    TooSlow,
    TooMuchOutput,
}

/// Strictly, a run prints `expected` byte for byte, nothing else, and exits 0.
pub fn fault(run: &Run, expected: &str, puzzle: &Puzzle, lenient: bool) -> Option<Fault> {
    let right = run.stdout == expected.as_bytes();
    match run.end {
        End::OutOfTime => Some(Fault::TooSlow),
        End::Flooded => Some(Fault::TooMuchOutput),
        End::Exited(_) if lenient && (right || is_leniently_right(run, expected, puzzle)) => None,
        End::Exited(status) if !status.success() => Some(Fault::Crashed(status)),
        End::Exited(_) if !right => Some(Fault::WrongOutput),
        End::Exited(_) => (!run.stderr.is_empty()).then_some(Fault::WroteToStderr),
    }
}

fn is_leniently_right(run: &Run, expected: &str, puzzle: &Puzzle) -> bool {
    let lines = |text: &[u8]| -> Vec<Vec<u8>> {
        let lines = text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
        lines
            .map(|line| if puzzle.any_case { line.to_ascii_lowercase() } else { line.to_vec() })
            .collect()
    };
    lines(&run.stdout) == lines(expected.as_bytes())
}

/// The lines of a text, each with its LF.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The first line that differs, counted from 0. Leniently, trailing white space does not count.
pub fn first_difference(run: &Run, expected: &str, lenient: bool) -> usize {
    let same =
        |(a, b): &(&[u8], &[u8])| a == b || lenient && a.trim_ascii_end() == b.trim_ascii_end();
    lines(&run.stdout).zip(lines(expected.as_bytes())).take_while(same).count()
}
