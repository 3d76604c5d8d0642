//! A puzzle that is a file with one case on each line, such as `30 -> five of spades`.

use super::case::{read_text, with_lf};
use super::{Case, Puzzle, Suite};
use crate::cli::{Error, Result};
use std::path::{Path, PathBuf};

/// If several fit a file equally well, the first is used. Tabs may just be aligning an arrow.
const SEPARATORS: [&str; 4] = ["->", "=>", "→", "\t"];

pub struct List {
    path: PathBuf,
    cases: Vec<Case>,
    /// The numbers of the lines of text above the first case.
    skipped_lines: Vec<usize>,
    /// Whether the first case has words on both sides, and no header came before it.
    may_start_with_header: bool,
}

impl Puzzle for List {
    fn name(&self) -> &str {
        "a list"
    }

    fn cases(&self, _suite: Suite) -> Result<Vec<Case>> {
        Ok(self.cases.clone())
    }

    fn case_from(&self, _text: &[u8], _file: Option<&Path>) -> Result<Case> {
        let error = Error::new("--input needs a reference to answer it, and a list has none");
        Err(error.with_advice(format!("add the case to {:?}", self.path)))
    }

    fn hint(&self, case: &Case, _is_right_for: &dyn Fn(&Case) -> bool) -> Option<String> {
        let first = &self.cases[0].name;
        (self.may_start_with_header && case.name == *first)
            .then(|| format!("{first} is the first row and could be a header; if it is, delete it"))
    }

    fn notes(&self, suite: Suite) -> Vec<String> {
        let mut notes = Vec::from_iter(suite.adds_nothing("a list has no generator"));
        match self.skipped_lines[..] {
            [] => {}
            [only] => notes.push(format!("skipped line {only}, above the first case")),
            [first, .., last] => {
                notes.push(format!("skipped lines {first} to {last}, above the first case"));
            }
        }
        notes
    }

    fn files(&self) -> Vec<PathBuf> {
        vec![self.path.clone()]
    }
}

impl List {
    pub fn open(path: &Path) -> Result<Self> {
        let text = with_lf(&read_text(path)?).replace('\r', "\n");
        let separator = choose_separator(&text);
        let mut list = Self {
            path: path.to_owned(),
            cases: Vec::new(),
            skipped_lines: Vec::new(),
            may_start_with_header: false,
        };
        let mut has_seen_row = false;
        for (line, number) in text.lines().zip(1..) {
            let error = |cause: String| {
                let excerpt = format!("{:.60}", line.trim());
                Error::new(format!("{}: line {number}: {excerpt:?} {cause}", path.display()))
            };
            match sides(line, separator)[..] {
                _ if line.trim().is_empty() => {}
                [input, output] => {
                    let is_first_row = !std::mem::replace(&mut has_seen_row, true);
                    if is_first_row && is_header(input, output) {
                        continue;
                    }
                    let has_letters = |side: &str| side.contains(char::is_alphabetic);
                    list.may_start_with_header |=
                        is_first_row && has_letters(input) && has_letters(output);
                    let (input, output) = (format!("{input}\n"), format!("{output}\n"));
                    list.cases.push(Case::saved(&format!("line {number}"), &input, output));
                }
                [_, _, ..] => return Err(error(format!("has the separator {separator:?} twice"))),
                [only] if only.starts_with("```") || only.starts_with("~~~") => {}
                [only] if list.cases.is_empty() && !SEPARATORS.iter().any(|s| only.contains(s)) => {
                    list.skipped_lines.push(number);
                }
                _ => return Err(error(format!("lacks the list's separator, {separator:?}"))),
            }
        }
        if list.cases.is_empty() {
            return Err(Error::new(format!(
                "{path:?} has no cases; looked for lines such as `input -> output`, with ->, \
                 =>, → or a tab between the two"
            )));
        }
        Ok(list)
    }
}

/// The separator that the most lines hold.
fn choose_separator(text: &str) -> &'static str {
    let lines_with = |separator: &&str| {
        let rows = || text.lines().map(|line| sides(line, separator).len());
        (rows().filter(|&sides| sides >= 2).count(), rows().filter(|&sides| sides == 2).count())
    };
    // `max_by_key` takes the last of equals.
    SEPARATORS.into_iter().rev().max_by_key(lines_with).unwrap_or(SEPARATORS[0])
}

/// The text between the separators, without the space around it.
fn sides<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    // A tab at either end is only space, unless it is the separator beside an empty side.
    let line = if line.trim().contains(separator) { line.trim() } else { line };
    line.split(separator).map(str::trim).collect()
}

/// Whether a row reads `Input -> Output`, in any letter case and with any punctuation.
fn is_header(input: &str, output: &str) -> bool {
    let word = |side: &str| side.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    word(input) == "input" && word(output) == "output"
}
