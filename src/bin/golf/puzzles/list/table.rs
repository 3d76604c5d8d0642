//! The rows that a layout found, and the rules for the lines that it did not take.

use super::cells::{self, is_values};
use super::{Line, Reading, names_input, names_output, open_brackets, refuse, words};
use std::collections::HashMap;

/// This many rows show what a column is like.
const MANY_ROWS: usize = 3;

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
    /// At first only the output as typed. Later, all that are right.
    pub outputs: Vec<String>,
}

impl Row {
    pub fn new(line: usize, input: &str, output: &str) -> Self {
        Self { line, input: input.to_owned(), outputs: vec![output.to_owned()] }
    }

    pub fn sides(&self) -> [&str; 2] {
        [&self.input, &self.outputs[0]]
    }

    /// Whether both sides have letters, and neither is a value, unless a quoted `"input"`.
    pub fn is_words(&self) -> bool {
        let is_quoted_name = |side: &str| matches!(&words(side)[..], [word] if word == "input");
        let is_words =
            |side: &str| !words(side).is_empty() && (!is_values(side) || is_quoted_name(side));
        self.sides().into_iter().all(is_words)
    }

    /// Whether it reads like `Input -> Output`.
    pub fn names_both_sides(&self) -> bool {
        let [input, output] = self.sides().map(words);
        input.iter().any(|word| names_input(word)) && output.iter().any(|word| names_output(word))
    }
}

/// What the cells of a column are like.
struct Likeness {
    holds_values: bool,
    most_words: usize,
}

impl Likeness {
    fn of<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> [Self; 2] {
        [0, 1].map(|side| {
            let mut cells =
                rows.clone().map(|row| row.sides()[side]).filter(|cell| !cell.is_empty());
            let most_words = cells.clone().map(|cell| cell.split_whitespace().count()).max();
            Self {
                holds_values: most_words.is_some() && cells.all(is_values),
                most_words: most_words.unwrap_or(0),
            }
        })
    }

    /// Whether a line of words could be a cell of the column, or go on with one.
    fn fits(&self, text: &str) -> bool {
        !self.holds_values && words(text).len() < self.most_words + 3
    }
}

impl Table {
    /// Fails on a stray line that could be a case, and on a row that may not mean what it says.
    pub fn checked(mut self) -> Reading<Self> {
        self.check_strays()?;
        self.skipped.extend(self.strays.drain(..).map(|line| line.number));
        self.skipped.sort_unstable();
        cells::read(&mut self)?;
        let mut outputs: HashMap<&str, &Row> = HashMap::new();
        for row in self.rows.iter().filter(|_| self.is_doubtful) {
            let first = outputs.entry(&row.input).or_insert(row);
            if first.outputs[0] != row.outputs[0] {
                return refuse(
                    row.line,
                    &format!("gives the input of line {} another output", first.line),
                );
            }
        }
        Ok(self)
    }

    /// Skips the rows that only name the columns. `lines` are all of the list's.
    pub fn drop_headers(&mut self, lines: &[Line]) -> Reading<()> {
        let is_underline = |row: &Row| row.sides().into_iter().all(is_ruler);
        let others =
            self.rows.iter().skip(1).filter(|row| !row.names_both_sides() && !is_underline(row));
        let are_values = Likeness::of(others.clone()).map(|column| column.holds_values);
        let mut header_rows: usize = 0;
        if !self.rows.is_empty() && self.starts_with_header(lines, are_values, others.count())? {
            header_rows = if self.rows.get(1).is_some_and(is_underline) { 2 } else { 1 };
        }
        self.skipped.extend(self.rows.drain(..header_rows).map(|row| row.line));
        let is_repeated_header =
            |row: &mut Row| are_values[0] && row.is_words() && row.names_both_sides();
        self.skipped.extend(self.rows.extract_if(.., is_repeated_header).map(|row| row.line));
        Ok(())
    }

    /// `are_values` says of each column whether it holds values in the `others`, the later rows.
    fn starts_with_header(
        &self,
        lines: &[Line],
        are_values: [bool; 2],
        others: usize,
    ) -> Reading<bool> {
        let row = &self.rows[0];
        let [left, right] = row.sides().map(words);
        // `"input" => "output"`
        if left == ["input"] && right == ["output"] {
            return Ok(true);
        } else if !row.is_words() {
            return Ok(false);
        }
        // `Input (n) | Expected output`
        let names_both =
            row.names_both_sides() && (self.is_doubtful || left.len() + right.len() <= 6);
        // `n -> result`, or any words that a blank line or a ruler sets apart from a block of rows.
        let names_one = left.iter().any(|word| names_input(word))
            || right.iter().any(|word| names_output(word));
        let next_line = lines.iter().find(|line| line.number > row.line);
        let stands_apart = others >= MANY_ROWS
            && next_line.is_some_and(|next| next.follows_blank || is_ruler(&next.text))
            && self.rows[2].line == self.rows[1].line + 1;
        // `n -> f(n)`, and above many rows also `a -> b`.
        let are_variables = |words: &[String]| words.iter().all(|word| word.len() == 1);
        let is_formula = are_variables(&left)
            && (left.iter().any(|variable| right.contains(variable)) && right.len() > 1
                || are_variables(&right) && others >= MANY_ROWS);

        if names_both
            || are_values.contains(&true) && (names_one || stands_apart)
            || are_values[0] && is_formula
        {
            Ok(true)
        } else if are_values == [true, true] && others >= MANY_ROWS {
            refuse(row.line, "could be a header or a case; if it is a case, move it down")
        } else {
            Ok(false)
        }
    }

    fn check_strays(&self) -> Reading<()> {
        let [inputs, outputs] = Likeness::of(self.rows.iter());
        let first = self.rows.first().map_or(usize::MAX, |row| row.line);
        let last = self.rows.last().map_or(0, |row| row.line);
        for Line { number, text, follows_blank } in &self.strays {
            let text = text.trim();
            let word_count = words(text).len();
            let is_words = word_count > 0 && !is_values(text) && open_brackets(text) <= 0;
            let can_skip = if is_comment(text) {
                inputs.holds_values || word_count > 0 || *number < first
            } else if is_ruler(text) {
                *follows_blank || outputs.holds_values || *number < first
            } else if *number < first || text.trim_end_matches('*').ends_with(':') {
                is_words
            } else {
                let ends_no_case = !outputs.fits(text) && (*number > last || word_count >= 3);
                let starts_with_word =
                    text.trim_start_matches(['*', '_', '(']).starts_with(char::is_alphabetic);
                is_words
                    && starts_with_word
                    && !inputs.fits(text)
                    && (*follows_blank || ends_no_case)
            };
            if !can_skip {
                return refuse(
                    *number,
                    "lacks the list's layout, but could be a case or part of one",
                );
            }
        }
        Ok(())
    }
}

pub fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with("//") || text.trim_start().starts_with('#')
}

/// Such as `-----+-----`.
pub fn is_ruler(text: &str) -> bool {
    ["---", "===", "___", "***", "~~~"].iter().any(|run| text.contains(run))
        && text.chars().all(|c| c.is_whitespace() || "-=_*~+|:".contains(c))
}
