//! How input is refused: the line, the offending text and the cause.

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

    /// `text` is none of the `names` that a `thing` can have; suggests the nearest.
    pub(crate) fn unknown(
        line: usize,
        thing: &str,
        text: &str,
        names: impl Iterator<Item = String>,
    ) -> Self {
        let typed: Vec<char> = text.to_lowercase().chars().take(EXCERPT).collect();
        let nearest = names.min_by_key(|name| edit_distance(&typed, &name.to_lowercase()));
        let (text, nearest) = (quote(text), nearest.unwrap_or_default());
        Self::at(line, format!("unknown {thing} {text}; the nearest is {nearest:?}"))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InputError {}

/// The user's text, cut short, and escaped so that it cannot drive a terminal.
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

/// How many letters must be added, dropped or changed to turn one text into the other.
fn edit_distance(typed: &[char], name: &str) -> usize {
    let mut row: Vec<usize> = (0..=typed.len()).collect();
    for letter in name.chars() {
        let above = row.clone();
        row[0] += 1;
        for (i, &other) in typed.iter().enumerate() {
            let change = above[i] + usize::from(letter != other);
            row[i + 1] = change.min(above[i + 1] + 1).min(row[i] + 1);
        }
    }
    row[typed.len()]
}
