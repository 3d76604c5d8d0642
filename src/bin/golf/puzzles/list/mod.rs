//! A puzzle that is a list of cases, as it was pasted from a challenge.
//!
//! A list has one layout: `labels`, `sections`, a `separator` on each line, or one that the user
//! `named`. Each makes a [`Table`] of rows and of stray lines. `header` and `skipping` decide which
//! lines can be no case, and `cells` reads remarks and other right outputs. Whatever is in doubt is
//! refused.

mod cells;
mod header;
mod labels;
mod named;
mod sections;
mod separator;
mod skipping;
mod table;

pub use named::Layout;

use super::{Case, Outputs, Puzzle, Saved};
use crate::cli::{Error, Result};
use crate::console::{count, few_of};
use crate::text::{self, LARGEST_CASE_FILE};
use std::path::Path;
use table::Table;

const MOST_LINES: usize = 1_000_000;
const NO_CASES: &str = "and the lines after it have no input with an output";

/// A line that is not blank.
#[derive(Clone)]
struct Line {
    number: usize,
    text: String,
    follows_blank: bool,
}

/// The number of the line at which a list cannot be read, and the cause.
struct Refusal(usize, String);

type Reading<T> = std::result::Result<T, Refusal>;

fn refuse<T>(line: usize, cause: &str) -> Reading<T> {
    Err(Refusal(line, cause.to_owned()))
}

/// Adds the list's cases to the `puzzle`.
pub fn read(path: &Path, layout: Option<Layout>, puzzle: &mut Puzzle) -> Result<()> {
    let name = path.display();
    let text = text::decode(&text::read_file(path, LARGEST_CASE_FILE)?, &name)?;
    if text.lines().nth(MOST_LINES).is_some() {
        let limit = count(MOST_LINES, "line");
        return Err(Error::new(format!("{name}: too long; the limit is {limit}")));
    }
    let (all, lines): (Vec<&str>, _) = (text.lines().collect(), lines(&text));
    let quote = |&number: &usize| format!("{:?}", format!("{:.60}", all[number - 1].trim()));
    let table = match layout {
        _ if lines.is_empty() => Ok(Table::default()),
        Some(layout) => layout.read(&text, &lines),
        None => read_table(&lines),
    };
    let table = table.map_err(|Refusal(number, cause)| {
        let has_layout = layout.is_some() || labels::are_used(&lines) || sections::are_used(&lines);
        let advice = match (!has_layout).then(|| named::advice(&text, &lines)).flatten() {
            Some(advice) => advice,
            None if cause == NO_CASES => "retype each case as `input -> output`, or give `--layout blocks` for inputs above their outputs, or `--layout output` for one text with no input",
            None => "delete that line, or retype it",
        };
        Error::new(format!("{name}: line {number}: {} {cause}; {advice}", quote(&number)))
    })?;
    if table.rows.is_empty() {
        return Err(Error::new(format!(
            "{name}: line 1: the list has no cases; write each as `input -> output`"
        )));
    }
    let place = if puzzle.name == path { String::new() } else { format!("{name}, ") };
    if !table.skipped.is_empty() {
        let noun = if table.skipped.len() == 1 { "line" } else { "lines" };
        let numbers = few_of(&Vec::from_iter(table.skipped.iter().map(usize::to_string)), 30);
        let quotes = few_of(&Vec::from_iter(table.skipped.iter().map(quote)), 30);
        puzzle.notes.push(format!("skipped {place}{noun} {numbers}, as no case: {quotes}"));
    }
    for (index, row) in table.rows.iter().enumerate() {
        let (input, outputs) = match layout {
            Some(Layout::Output) => (String::new(), Outputs::of(format!("{}\n", row.output))),
            _ => (format!("{}\n", row.input), cells::outputs(&row.output)),
        };
        let mut case = Case::new(&format!("{place}line {}", row.line), &input, outputs);
        case.hint = (index == 0 && layout.is_none() && row.is_words())
            .then_some("this is the first row and could be a header; if it is, delete it");
        puzzle.saved.push(Saved::Case(case));
    }
    (puzzle.has_list, puzzle.layout) = (true, layout);
    Ok(())
}

fn read_table(lines: &[Line]) -> Reading<Table> {
    if labels::are_used(lines) {
        labels::read(lines)
    } else if sections::are_used(lines) {
        sections::read(lines)
    } else {
        separator::read(lines)
    }
}

/// Code fences count as blank.
fn lines(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (text, number) in text.lines().zip(1..) {
        let fence = text.trim().strip_prefix("```");
        let is_fence =
            fence.is_some_and(|rest| rest.chars().all(|c| c.is_alphanumeric() || "`-".contains(c)));
        if !text.trim().is_empty() && !is_fence {
            let follows_blank = lines.last().is_none_or(|last| last.number + 1 < number);
            lines.push(Line { number, text: text.to_owned(), follows_blank });
        }
    }
    lines
}

/// Joins each line that leaves a bracket open with those up to where it is closed.
fn join_open_brackets(lines: &[Line]) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    let mut open: isize = 0;
    for line in lines {
        match joined.last_mut() {
            Some(last) if open > 0 && !line.follows_blank => {
                last.text += &format!("\n{}", line.text)
            }
            _ => {
                open = 0;
                joined.push(line.clone());
            }
        }
        open += open_brackets(&line.text);
    }
    joined
}

/// How many more brackets the text opens than it closes, outside double quotes.
fn open_brackets(text: &str) -> isize {
    let outside = || text.split('"').step_by(2).flat_map(str::chars);
    outside().map(|c| isize::from("([{".contains(c)) - isize::from(")]}".contains(c))).sum()
}

/// The runs of letters, in lower case.
fn words(text: &str) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_alphabetic());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase).collect()
}

fn names_input(word: &str) -> bool {
    matches!(word, "in" | "input" | "inputs" | "stdin")
}

fn names_output(word: &str) -> bool {
    matches!(word, "out" | "output" | "outputs" | "result" | "expected" | "stdout")
}
