//! A puzzle that is a file with one case on each line, such as `30 -> five of spades`.

use super::{Case, Puzzle, Saved};
use crate::cli::{Error, Result};
use crate::text::{self, LARGEST_CASE_FILE};
use std::path::Path;

/// If several fit a file equally well, the first is used. Tabs may just be aligning an arrow.
const SEPARATORS: [&str; 4] = ["->", "=>", "→", "\t"];

pub fn read(path: &Path, puzzle: &mut Puzzle) -> Result<()> {
    let text = text::decode(&text::read_file(path, LARGEST_CASE_FILE)?, path.display())?;
    let separator = choose_separator(&text);
    let mut cases: Vec<Case> = Vec::new();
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
                let outputs = vec![format!("{output}\n")];
                let mut case = Case::new(&format!("line {number}"), &format!("{input}\n"), outputs);
                let has_letters = |side: &str| side.contains(char::is_alphabetic);
                case.hint = (is_first_row && has_letters(input) && has_letters(output))
                    .then_some("this is the first row and could be a header; if it is, delete it");
                cases.push(case);
            }
            [_, _, ..] => return Err(error(format!("has the separator {separator:?} twice"))),
            [only] if only.starts_with("```") || only.starts_with("~~~") => {}
            [only] if cases.is_empty() && !SEPARATORS.iter().any(|s| only.contains(s)) => {
                puzzle.notes.push(format!("skipped line {number}, above the first case"));
            }
            _ => return Err(error(format!("lacks the list's separator, {separator:?}"))),
        }
    }
    if cases.is_empty() {
        return Err(Error::new(format!(
            "{path:?} has no cases; looked for lines such as `input -> output`"
        )));
    }
    puzzle.saved.extend(cases.into_iter().map(Saved::Case));
    Ok(())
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
