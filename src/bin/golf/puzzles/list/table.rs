//! The rows that a layout found, and the checks that they mean what they say.

use super::cells::{is_values, without_remark};
use super::skipping::{check_strays, has_several_words, is_comment, is_sentence};
use super::{Line, Reading, refuse, words};
use std::collections::HashMap;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The lines that are in no row, and may yet be cases.
    pub strays: Vec<Line>,
    /// The numbers of the lines that are known to be no case.
    pub skipped: Vec<usize>,
    /// Whether the layout is one that prose or a picture can fit by chance, as an arrow hardly can.
    pub is_doubtful: bool,
}

pub struct Row {
    pub line: usize,
    pub input: String,
    pub output: String,
}

impl Row {
    pub fn new(line: usize, input: &str, output: &str) -> Self {
        Self { line, input: input.to_owned(), output: output.to_owned() }
    }

    pub fn sides(&self) -> [&str; 2] {
        [&self.input, &self.output]
    }

    /// Whether both sides have letters, and neither is a value.
    pub fn is_words(&self) -> bool {
        self.sides().into_iter().all(|side| side.contains(char::is_alphabetic) && !is_values(side))
    }
}

/// For the inputs and for the outputs, whether each that is not empty is values.
pub fn hold_values<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> [bool; 2] {
    [0, 1].map(|side| {
        let mut cells =
            rows.clone().map(|row| row.sides()[side]).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(is_values)
    })
}

impl Table {
    /// Fails on a stray line that could be a case, and on a row that may not mean what it says.
    pub fn checked(mut self) -> Reading<Self> {
        check_strays(&self)?;
        self.skipped.extend(self.strays.drain(..).map(|line| line.number));
        self.skipped.sort_unstable();
        self.check_rows()?;
        if hold_values(self.rows.iter())[0] {
            for row in &mut self.rows {
                row.input = without_remark(&row.input).unwrap_or(&row.input).to_owned();
            }
        }
        Ok(self)
    }

    fn check_rows(&self) -> Reading<()> {
        let has_markup = |(row, number): (&Row, usize)| {
            row.input.starts_with(&format!("{number}. "))
                || row.sides().iter().all(|side| side.starts_with('`') && side.ends_with('`'))
        };
        if self.rows.len() > 1 && self.rows.iter().zip(1..).all(has_markup) {
            return refuse(
                self.rows[0].line,
                "has numbering or backticks that may be no part of it",
            );
        }
        let [most_inputs, most_outputs] = [0, 1].map(|side| {
            self.rows.iter().filter(|row| is_values(row.sides()[side])).count() * 2
                > self.rows.len()
        });
        let are_all_remarked = self.rows.iter().all(|row| has_remark(&row.output));
        let describes_nothing = |cell: &str| {
            cell.starts_with(['(', '[', '<'])
                && !is_values(cell)
                && words(cell).contains(&"empty".into())
        };
        let mut first_rows: HashMap<&str, &Row> = HashMap::new();
        for row in &self.rows {
            let first = first_rows.entry(&row.input).or_insert(row);
            let cause = if row.sides().into_iter().any(describes_nothing) {
                "describes an empty side, which should be empty or \"\"".to_owned()
            } else if has_remark(&row.output) && !has_remark(&row.input) && !are_all_remarked {
                "seems to have a remark, which needs the output before it to be in quotes"
                    .to_owned()
            } else if most_outputs && describes_numbers(&row.output) {
                "seems to describe its output".to_owned()
            } else if most_inputs && row.is_words() && (self.is_doubtful || is_sentence(&row.input))
            {
                "could be prose, since most inputs are values".to_owned()
            } else if self.is_doubtful && first.output != row.output {
                format!("gives the input of line {} another output", first.line)
            } else {
                continue;
            };
            return refuse(row.line, &cause);
        }
        Ok(())
    }
}

/// Such as `two (or both)` and `two // even`, but not `o  (o)`.
fn has_remark(cell: &str) -> bool {
    let in_brackets =
        cell.rsplit_once(" (").is_some_and(|(_, rest)| rest.ends_with(')') && rest.contains(' '));
    (in_brackets || comment_start(cell).is_some()) && !cell.contains('\n') && !is_values(cell)
}

fn comment_start(cell: &str) -> Option<usize> {
    let mut spaces = cell.match_indices(' ').map(|(at, _)| at);
    spaces.find(|&at| cell[at + 1..].starts_with(['#', '/']) && is_comment(&cell[at..]))
}

/// Such as `any number but 4`.
fn describes_numbers(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && has_several_words(cell) && !is_values(cell)
}

/// Drops the comma or semicolon that follows each of the `cells`, or each but the last. It may stand
/// before a comment.
pub fn drop_commas(cells: Vec<(usize, &mut String)>) -> Reading<()> {
    let place = |cell: &str| {
        cell[..comment_start(cell).unwrap_or(cell.len())]
            .trim_end()
            .strip_suffix([',', ';'])
            .map(str::len)
    };
    let is_alone = cells.len() == 1;
    if cells.iter().rev().skip(1).all(|(_, cell)| place(cell).is_some()) {
        for (line, cell) in cells {
            let Some(at) = place(cell) else { continue };
            let bare = [&cell[..at], &cell[at + 1..]].concat();
            if is_values(&bare) {
                *cell = bare;
            } else if !is_alone {
                return refuse(
                    line,
                    "ends in punctuation as the other rows do, which may be no part of it",
                );
            }
        }
    }
    Ok(())
}
