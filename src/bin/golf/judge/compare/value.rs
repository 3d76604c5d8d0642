//! Compares a value with an output that is read as a value: `(1, 2.0)` equals `[1,2]`.

use super::allowance::{Allowance, Needed, with};
use super::{Comparer, has_several_lines, order};
use crate::answer::Returned;
use crate::value::{Likeness, ListKind, Tolerance, Value, likeness, values};

/// All that a case's output takes from the other cases: whether a list may stand without brackets,
/// so that a list of one item looks like the item.
#[derive(Clone, Copy, Default)]
pub struct Lone {
    /// Beside `1 2 4`, a lone `1` is a row too.
    pub is_row: bool,
    /// Beside an output of several lines, a lone line is a list of lines too.
    pub is_line: bool,
}

impl Lone {
    pub fn among<'a>(outputs: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_row = |line: &str| values(line).is_some_and(|row| row.len() > 1);
        Self {
            is_row: outputs.clone().flat_map(str::lines).any(is_row),
            is_line: outputs.clone().any(has_several_lines),
        }
    }

    /// An output that is no value is a string.
    pub(super) fn value_of(self, output: &str) -> Value {
        let as_typed = || Value::Text(output.strip_suffix('\n').unwrap_or(output).to_owned());
        let mut value = Value::in_case(output).unwrap_or_else(as_typed);
        if self.is_row && !matches!(value, Value::List(ListKind::Row, _)) {
            value = Value::List(ListKind::Row, vec![value]);
        }
        if self.is_line && !has_several_lines(output) {
            value = Value::List(ListKind::Row, vec![value]);
        }
        value
    }
}

impl Comparer {
    pub(super) fn values(&self, expected: &Value, actual: &Value) -> Option<Needed> {
        self.equal(expected, actual)
            .or_else(|| with(Allowance::Order, self.items_in_any_order(expected, actual)))
    }

    fn items_in_any_order(&self, expected: &Value, actual: &Value) -> Option<Needed> {
        let expected = Some(without_lone_rows(expected)).filter(|_| self.rules.any_order)?;
        let (Value::List(_, wanted), Value::List(_, items)) = (expected, actual) else {
            return None;
        };
        order::pair_off(wanted.iter().collect(), items.iter().collect(), order::key, |a, b| {
            self.equal(a, b)
        })
    }

    fn equal(&self, expected: &Value, actual: &Value) -> Option<Needed> {
        let need = |allowance: Allowance, holds: bool| holds.then(|| Needed::from([allowance]));
        // `--lenient` lets any answer give 1 for `truthy`, but only a function for `true`.
        let takes_digits =
            self.rules.lenient && (self.is_function || matches!(expected, Value::Truth(_)));
        match (expected, actual) {
            (Value::List(kind, wanted), _) => {
                self.items(wanted, actual).or_else(|| match &wanted[..] {
                    [only] if *kind == ListKind::Row => self.equal(only, actual),
                    _ => None,
                })
            }
            _ if expected == actual => Some(Needed::new()),
            (Value::Number(wanted), Value::Number(number)) => match likeness(wanted, number) {
                Likeness::Same => Some(Needed::new()),
                Likeness::Noisy => need(Allowance::Noise, true),
                Likeness::Different => need(
                    Allowance::Tolerance,
                    Tolerance::both(self.rules.tolerance?).accepts(wanted, number),
                ),
            },
            (Value::Truth(wanted), Value::Bool(truth)) => (wanted == truth).then(Needed::new),
            (Value::Text(text), Value::List(..)) => {
                need(Allowance::Characters, self.spelled(actual)? == *text)
            }
            (Value::Bool(truth) | Value::Truth(truth), Value::Number(digit))
            | (Value::Number(digit), Value::Bool(truth)) => {
                need(Allowance::Booleans, takes_digits && *digit == u8::from(*truth).to_string())
            }
            (Value::Text(text), other @ (Value::Number(_) | Value::Bool(_)))
            | (other @ (Value::Number(_) | Value::Bool(_)), Value::Text(text)) => need(
                Allowance::Quotes,
                self.rules.lenient && text.eq_ignore_ascii_case(&other.to_string()),
            ),
            _ => None,
        }
    }

    fn items(&self, wanted: &[Value], actual: &Value) -> Option<Needed> {
        let Value::List(_, items) = actual else { return None };
        let mut needed = (wanted.len() == items.len()).then(Needed::new)?;
        for (wanted, item) in wanted.iter().zip(items) {
            needed.extend(self.equal(wanted, item)?);
        }
        Some(needed)
    }

    /// The text that a list of characters stands for. Outside Rust, that takes `--lenient`.
    pub(super) fn spelled(&self, list: &Value) -> Option<String> {
        let is_typed = matches!(list, Value::List(ListKind::Characters, _));
        (is_typed || (self.rules.lenient && self.is_function)).then(|| list.spelled())?
    }

    /// Whether the result is right by the language's test of truth. `None` if that does not decide.
    pub(super) fn by_truth(&self, expected: &Value, returned: &Returned) -> Option<bool> {
        let spelled = match &returned.value {
            Value::Bool(_) => return None,
            Value::Text(text) => Value::parse(text),
            _ => None,
        };
        // A string that spells the answer is taken at its word, or `"false"` would pass every case.
        match (without_lone_rows(expected), spelled) {
            (_, Some(Value::Truth(_))) | (Value::Bool(_), Some(Value::Bool(_))) => None,
            (Value::Truth(wanted), _) => Some(returned.truth? == *wanted),
            (Value::Bool(wanted), _) if self.rules.lenient => Some(returned.truth? == *wanted),
            _ => None,
        }
    }
}

fn without_lone_rows(value: &Value) -> &Value {
    match value {
        Value::List(ListKind::Row, items) if items.len() == 1 => without_lone_rows(&items[0]),
        _ => value,
    }
}
