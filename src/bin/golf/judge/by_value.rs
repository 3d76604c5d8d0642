//! The part of the comparison that goes by value: `(1, 2.0)` equals `[1,2]`, and `[12]` does not.

use super::compare::Allowance;
use crate::answer::Returned;
use crate::value::{Column, ListKind, Value, as_integer};

/// Compares with one expected output, and collects the allowances that this needs.
struct ByValue {
    column: Column,
    needed: Vec<Allowance>,
}

/// The allowances with which a function's result equals `expected`, if it does.
pub fn returned(expected: &str, actual: &Returned, column: Column) -> Option<Vec<Allowance>> {
    let mut by_value = ByValue { column, needed: Vec::new() };
    if ["Some(", "Ok(", "[Some("].iter().any(|start| actual.notation.starts_with(start)) {
        by_value.needed.push(Allowance::Wrapped);
    }
    let is_equal = match (column.value(expected), &actual.value) {
        (_, Value::List(_, items)) if by_value.are_lines(expected, items) => true,
        (Value::Truth(wanted), value) if !matches!(value, Value::Bool(_)) => {
            actual.truth == Some(wanted) && by_value.allow(Allowance::Truthiness)
        }
        (Value::Text(text), Value::List(_, items)) => {
            (actual.is_characters && as_string(items).as_ref() == Some(&text) && by_value.allow(Allowance::Characters))
                // Beside bare text such as `error`, a list is still a list.
                || Value::parse(&text).is_some_and(|list| !column.holds_values && by_value.equal(&list, &actual.value))
        }
        // A function that prints nothing also returns nothing.
        (_, Value::Nothing) if expected.trim().is_empty() => true,
        (Value::List(..), Value::Text(text)) if text == expected.trim_end() => {
            by_value.allow(Allowance::Quotes)
        }
        (wanted, value) => by_value.equal(&wanted, value),
    };
    is_equal.then_some(by_value.needed)
}

/// The same for what a function or a program printed, which may be a value or a bare string.
pub fn printed(expected: &str, actual: &[u8], column: Column) -> Option<Vec<Allowance>> {
    let text = str::from_utf8(actual).ok()?;
    let bare = Value::Text(text.strip_suffix('\n').unwrap_or(text).to_owned());
    [Some(bare), Value::parse(text)].into_iter().flatten().find_map(|value| {
        let mut by_value = ByValue { column, needed: vec![Allowance::Notation] };
        let is_equal = match (column.value(expected), &value) {
            // A program has no test of truth but the custom of 1 and 0.
            (Value::Truth(wanted), Value::Number(digit)) => {
                *digit == u8::from(wanted).to_string() && by_value.allow(Allowance::Truthiness)
            }
            (wanted, _) => by_value.equal(&wanted, &value),
        };
        is_equal.then_some(by_value.needed)
    })
}

impl ByValue {
    fn allow(&mut self, allowance: Allowance) -> bool {
        if !self.needed.contains(&allowance) {
            self.needed.push(allowance);
        }
        true
    }

    fn equal(&mut self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::Number(expected), Value::Number(actual)) => {
                self.equal_numbers(expected, actual)
            }
            (Value::Bool(a) | Value::Truth(a), Value::Bool(b) | Value::Truth(b)) => a == b,
            (Value::Text(text), Value::Number(number))
            | (Value::Number(number), Value::Text(text)) => {
                text == number && self.allow(Allowance::Quotes)
            }
            (Value::Text(text), word @ (Value::Bool(_) | Value::Nothing))
            | (word @ (Value::Bool(_) | Value::Nothing), Value::Text(text)) => {
                (*word != Value::Nothing || !self.column.holds_values)
                    && !text.contains(' ')
                    && Value::parse(text).as_ref() == Some(word)
                    && self.allow(Allowance::Quotes)
            }
            (Value::List(wanted_bracket, wanted), Value::List(bracket, items))
                if wanted.len() == items.len()
                    && wanted.iter().zip(items).all(|(wanted, item)| self.equal(wanted, item)) =>
            {
                wanted_bracket == bracket || self.allow(Allowance::Brackets)
            }
            // Among outputs such as `1 2` and `3`, the latter may be a list or not.
            (Value::List(ListKind::Row, wanted), _) if wanted.len() == 1 => {
                self.equal(&wanted[0], actual)
            }
            (Value::List(ListKind::Row, wanted), Value::Text(text)) => {
                wanted.is_empty() && text.is_empty()
            }
            (Value::List(..), _) => false,
            _ => expected == actual,
        }
    }

    fn equal_numbers(&mut self, expected: &str, actual: &str) -> bool {
        if expected == actual {
            return true;
        }
        let [wanted, given] = [expected, actual].map(integers);
        if !wanted.is_empty() && !given.is_empty() {
            return wanted.iter().any(|digits| given.contains(digits))
                && self.allow(Allowance::NumberForm);
        }
        let [a, b] = [expected, actual].map(|number| number.parse().unwrap_or(f64::NAN));
        if !a.is_finite() || !b.is_finite() {
            let are_words = !format!("{expected}{actual}").contains(|c: char| c.is_ascii_digit());
            return are_words && (a == b || a.is_nan() && b.is_nan());
        }
        // Where both have more digits than a float, the floats say nothing about the last ones.
        let is_long = |number: &str| {
            !number.contains(['e', 'E']) && number.trim_start_matches(['-', '0', '.']).len() > 18
        };
        if is_long(expected) && is_long(actual) {
            return expected.trim_end_matches('0') == actual.trim_end_matches('0')
                && self.allow(Allowance::NumberForm);
        }
        let places = self.column.decimals;
        // The second term covers the rounding of this very subtraction.
        let tolerance = 10_f64.powi(-places) + f64::EPSILON * a.abs();
        match a == b {
            true => self.allow(Allowance::NumberForm),
            false => {
                places >= 2
                    && (a - b).abs() <= tolerance
                    && self.allow(Allowance::LastPlace(places))
            }
        }
    }

    /// Where outputs have several lines, a list may hold the lines.
    fn are_lines(&mut self, text: &str, items: &[Value]) -> bool {
        self.column.has_several_lines
            && text.lines().count() == items.len()
            && text
                .lines()
                .zip(items)
                .all(|(line, item)| self.equal(&Value::Text(line.into()), item))
            && self.allow(Allowance::Lines)
    }
}

/// The digits of the integers that a number can mean. `1e23` is a 1 with 23 zeros, and also the
/// float nearest to that.
fn integers(number: &str) -> Vec<String> {
    match number.parse::<f64>() {
        Ok(float) if number.contains(['e', 'E']) && float.fract() == 0.0 => {
            vec![float.to_string(), format!("{float:.0}")]
        }
        _ => Vec::from_iter(as_integer(number).map(str::to_owned)),
    }
}

/// The text that a list of characters or of bytes spells.
fn as_string(items: &[Value]) -> Option<String> {
    let bytes = |item: &Value| match item {
        Value::Text(c) => Some(c.as_bytes().to_vec()),
        Value::Number(byte) => Some(vec![byte.parse().ok()?]),
        _ => None,
    };
    String::from_utf8(items.iter().map(bytes).collect::<Option<Vec<Vec<u8>>>>()?.concat()).ok()
}
