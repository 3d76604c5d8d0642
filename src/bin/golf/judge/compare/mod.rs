//! Compares one result with one expected output.
//!
//! A result is `text` or a `value`. Either is first compared strictly, and then with each of the
//! user's flags in turn. `order` serves `--any-order`, and `pairs` takes the place of all this under
//! `--any-values`. If the result is not right, `runner` asks the puzzle's checker.

mod allowance;
mod order;
mod pairs;
mod text;
mod value;

#[cfg(test)]
mod tests;

pub use allowance::{Allowance, Denied, Needed};
pub use pairs::Pairs;
pub use text::common_lines;
pub use value::Lone;

use super::options::Rules;
use crate::answer::Returned;
use crate::puzzles::{Case, Outputs, WordRules};
use crate::value::{ListKind, Value};
use allowance::with;

/// All that a comparison depends on, other than the result and the output.
#[derive(Clone, Copy, Default)]
pub struct Comparer {
    pub rules: Rules,
    pub is_function: bool,
    /// Whether the cases were pasted as a list, so that `--lenient` reads a program's line as a value.
    pub is_list: bool,
    /// Whether `--lenient` ignores letter case.
    pub allows_any_letter_case: bool,
    /// The rules of a Kattis package, which take the place of the judge's own.
    pub package: Option<WordRules>,
    pub lone: Lone,
}

impl Comparer {
    /// The fewest allowances with which the result is one of the case's outputs.
    pub fn case(&self, case: &Case, stdout: &[u8], returned: Option<&Returned>) -> Option<Needed> {
        let Outputs { right, spellings, lenient } = case.outputs();
        let outputs =
            right.iter().chain(spellings).chain(lenient.iter().filter(|_| self.rules.lenient));
        outputs.filter_map(|output| self.compare(output, stdout, returned)).min_by_key(Needed::len)
    }

    /// The allowances with which the result is right, or `None` if it is wrong. `stdout` is what was
    /// printed, or a `returned` result as a program would print it.
    fn compare(
        &self,
        expected: &str,
        stdout: &[u8],
        returned: Option<&Returned>,
    ) -> Option<Needed> {
        let as_program = || self.text(expected.as_bytes(), stdout);
        match returned {
            Some(Returned { value, .. }) if self.package.is_some() => {
                let as_line =
                    |text: String| self.text(expected.as_bytes(), (text + "\n").as_bytes());
                as_program()
                    .or_else(|| as_line(value.as_words()))
                    .or_else(|| as_line(self.spelled(value)?))
            }
            Some(returned) if returned.is_wrapped => {
                with(Allowance::Wrapped, self.returned(expected, returned))
            }
            Some(returned) => self.returned(expected, returned),
            None if self.package.is_some() => as_program(),
            None if self.is_function => self.text_result(expected, stdout),
            None if self.is_list && self.rules.lenient => as_program()
                .or_else(|| with(Allowance::Notation, self.text_result(expected, stdout))),
            None => as_program(),
        }
    }

    fn returned(&self, expected: &str, returned: &Returned) -> Option<Needed> {
        let (wanted, actual) = (self.lone.value_of(expected), &returned.value);
        if let Some(is_right) = self.by_truth(&wanted, returned) {
            return with(Allowance::Truthiness, is_right.then(Needed::new));
        }
        let as_text = |text: String| self.text_result(expected, text.as_bytes());
        match actual {
            Value::Text(text) => as_text(text.clone()),
            Value::Nothing if expected.trim().is_empty() => Some(Needed::new()),
            _ => (self.values(&wanted, actual))
                .or_else(|| with(Allowance::Characters, as_text(self.spelled(actual)?)))
                .or_else(|| with(Allowance::Lines, as_text(self.joined_lines(expected, actual)?))),
        }
    }

    /// Text from a function: the output as typed, or what is within its quotes. Under `--lenient`,
    /// a line of it may spell the value in another notation.
    fn text_result(&self, expected: &str, actual: &[u8]) -> Option<Needed> {
        let actual = actual.strip_suffix(b"\n").unwrap_or(actual);
        let as_text =
            |text: &str| self.text(text.strip_suffix('\n').unwrap_or(text).as_bytes(), actual);
        as_text(expected)
            .or_else(|| match Value::parse(expected)? {
                Value::Text(contents) => as_text(&contents),
                _ => None,
            })
            .or_else(|| {
                let line = str::from_utf8(actual).ok().filter(|_| self.rules.lenient)?.trim_end();
                let value = Value::parse(line).filter(|_| !line.contains('\n'))?;
                let wanted = self.lone.value_of(expected);
                // A function that prints the items of a list may have only one to print.
                let as_row = || {
                    self.values(&wanted, &Value::List(ListKind::Row, vec![value.clone()]))
                        .filter(|_| self.is_function)
                };
                with(Allowance::Notation, self.values(&wanted, &value).or_else(as_row))
            })
    }

    /// A list of texts as one text, if the output has several lines.
    fn joined_lines(&self, expected: &str, actual: &Value) -> Option<String> {
        let takes_lines = self.lone.is_line || has_several_lines(expected);
        takes_lines.then(|| actual.joined_lines(|item| self.spelled(item)))?
    }
}

pub fn has_several_lines(output: &str) -> bool {
    output.trim_end().contains('\n')
}
