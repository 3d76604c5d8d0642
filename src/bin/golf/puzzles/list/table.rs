//! The rows that a layout found, and the rules for the lines that it did not take.

use super::cells::{self, is_values};
use super::{Line, Reading, names_input, names_output, open_brackets, refuse, words};
use std::collections::HashMap;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The lines that are in no row.
    pub strays: Vec<Line>,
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

    /// Turns the rows that only name the columns into stray lines. `lines` are all of the list's.
    pub fn drop_headers(&mut self, lines: &[Line]) -> Reading<()> {
        let Some(first) = self.rows.first().map(|row| row.line) else { return Ok(()) };
        let others = self.rows[1..]
            .iter()
            .filter(|row| !row.names_both_sides() && !row.sides().into_iter().all(is_ruler));
        let [inputs, outputs] = Likeness::of(others.clone()).map(|column| column.holds_values);
        let are_many = others.count() >= 3;
        let next_line = lines.iter().find(|line| line.number > first);
        let stands_apart = next_line.is_some_and(|next| next.follows_blank || is_ruler(&next.text))
            && self.rows.get(2).is_none_or(|third| third.line == self.rows[1].line + 1);

        let row = &self.rows[0];
        let [left, right] = row.sides().map(words);
        let has_name = left.iter().any(|word| names_input(word))
            || right.iter().any(|word| names_output(word));
        let is_formula =
            left.iter().all(|word| word.len() == 1) && (are_many || row.outputs[0].len() > 1);
        let is_bare_header = matches!((&left[..], &right[..]), ([input], [output]) if input == "input" && output == "output");
        let is_header = is_bare_header
            || row.is_words()
                && (row.names_both_sides() && (self.is_doubtful || left.len() + right.len() <= 6)
                    || (inputs || outputs) && (has_name || stands_apart && are_many)
                    || inputs && is_formula && (outputs || are_many));
        if !is_header && row.is_words() && inputs && outputs && are_many {
            return refuse(first, "could be a header or a case; if it is a case, move it down");
        }
        let second = self.rows.get(1).map(|row| row.line);
        for row in self.rows.extract_if(.., |row| {
            let is_underline = Some(row.line) == second && row.sides().into_iter().all(is_ruler);
            is_header && (row.line == first || is_underline)
                || inputs && row.is_words() && row.names_both_sides()
        }) {
            self.strays.push(Line {
                number: row.line,
                text: "Header:".to_owned(),
                follows_blank: true,
            });
        }
        Ok(())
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
    ["---", "===", "___", "***"].iter().any(|run| text.contains(run))
        && text.chars().all(|c| c.is_whitespace() || "-=_*+|:".contains(c))
}
