//! The error for bad input, which gives the line, the offending text and the cause.

use std::{fmt, io};

/// The most characters of the user's text that a message repeats.
const EXCERPT: usize = 40;

/// Input that is wrong, ambiguous or unreadable. It prints as one line with the place and cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(String);

impl InputError {
    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self(format!("line {line}: {cause}"))
    }

    pub(crate) fn empty(expected: &str) -> Self {
        Self::at(1, format!("the input is empty; expected {expected}"))
    }

    pub(crate) fn unreadable(error: io::Error) -> Self {
        Self(format!("cannot read it: {error}"))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InputError {}

/// The user's text, cut short, and escaped so that control characters do not reach a terminal.
pub(crate) fn quote(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

pub(crate) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
