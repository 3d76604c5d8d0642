//! Formats text for the terminal: colour, progress, counts and shell commands.

use crate::cli::{Result, print};
use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};

pub fn green(text: &str) -> String {
    paint(32, text)
}

pub fn red(text: &str) -> String {
    paint(31, text)
}

fn paint(colour: u8, text: &str) -> String {
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if io::stdout().is_terminal() && io::stderr().is_terminal() && !no_colour {
        format!("\x1b[1;{colour}m{text}\x1b[0m")
    } else {
        text.to_owned()
    }
}

/// Clears the screen, if standard output is a terminal.
pub fn clear() -> Result<()> {
    if io::stdout().is_terminal() {
        print("\x1b[2J\x1b[H")?;
    }
    Ok(())
}

/// A line such as `judging 12/40` on a terminal, which is erased when the value is dropped.
pub struct Progress;

impl Progress {
    pub fn show(&self, line: &str) {
        if io::stderr().is_terminal() {
            // The cursor goes back to the start, so that a note overwrites the line.
            let _ = write!(io::stderr(), "\x1b[K{line}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// A number with thousands separators, and its noun: `1,000 hands`.
pub fn count(number: usize, noun: &str) -> String {
    let mut digits = number.to_string();
    let mut at = digits.len();
    while at > 3 {
        at -= 3;
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Such as `a, b and 7 more`.
pub fn few_of(items: &[String], most: usize) -> String {
    match items.split_at(most.min(items.len())) {
        (shown, []) => shown.join(", "),
        (shown, others) => format!("{} and {} more", shown.join(", "), others.len()),
    }
}

/// Joins the words as a command for a POSIX shell.
pub fn shell_command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(quote).collect::<Vec<String>>().join(" ")
}

/// Quotes `word`, if need be, so that a POSIX shell reads it as one word.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || "_-+./".contains(c) || (c == '=' && word.starts_with('-'))
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
