//! Values as challenges write them and as languages print them: `[1, 2.5, "a", (True, 'b')]`.

mod number;
mod parse;

pub use number::{Likeness, Tolerance, likeness};
pub use parse::{leading_values, split_outside_brackets, values, values_with_words};

use std::fmt::{self, Display};

/// The most bytes, and the most brackets within each other, that a text of values may have.
const LARGEST: usize = 4 << 20;
const DEEPEST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListKind {
    /// In square or curly brackets.
    Bracketed,
    Tuple,
    /// Values that stand in a row, with no brackets.
    Row,
    /// The characters or the bytes of a text, as in Rust's `Vec<char>` or `&[u8]`.
    Characters,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// As it was written, so that an integer of any size is exact. It may be `NaN` or `inf`.
    Number(String),
    Text(String),
    Bool(bool),
    /// `truthy` or `falsy`.
    Truth(bool),
    /// `None`, `null` or the like.
    Nothing,
    List(ListKind, Vec<Value>),
}

impl Value {
    /// The one value in `text`, or else a row of those in it. Several lines give a row of rows.
    /// `None` if it holds anything else.
    pub fn parse(text: &str) -> Option<Self> {
        Self::read(text, values)
    }

    /// The same for a side of a case, in which a bare word within brackets is a string.
    pub fn in_case(text: &str) -> Option<Self> {
        Self::read(text, values_with_words)
    }

    fn read(text: &str, values: fn(&str) -> Option<Vec<Self>>) -> Option<Self> {
        let (mut all, text) = (values(text)?, text.trim_end());
        if all.len() == 1 {
            return all.pop();
        }
        let row = |line: &str| Some(Self::List(ListKind::Row, values(line)?));
        let rows = text.contains('\n').then(|| text.lines().map(row).collect());
        Some(Self::List(ListKind::Row, rows.flatten().unwrap_or(all)))
    }

    /// The text that a list of characters spells. In Rust, it may be a list of bytes.
    pub fn spelled(&self) -> Option<String> {
        let Self::List(kind, items) = self else { return None };
        let mut bytes: Vec<u8> = Vec::new();
        for item in items {
            match item {
                Self::Text(text) if text.chars().count() == 1 => bytes.extend(text.bytes()),
                Self::Number(byte) if *kind == ListKind::Characters => {
                    bytes.push(byte.parse().ok()?)
                }
                _ => return None,
            }
        }
        String::from_utf8(bytes).ok()
    }

    /// A list of texts as one text. `spell` gives the text of an item that is no string.
    pub fn joined_lines(&self, spell: impl Fn(&Self) -> Option<String>) -> Option<String> {
        let Self::List(_, items) = self else { return None };
        let line = |item: &Self| match item {
            Self::Text(text) => Some(text.clone() + "\n"),
            _ => Some(spell(item)? + "\n"),
        };
        items.iter().map(line).collect()
    }

    /// As a program would print it: a list as words, and a list of lists as lines.
    pub fn as_words(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::List(_, items) => {
                let has_rows = matches!(items.first(), Some(Self::List(..)));
                Vec::from_iter(items.iter().map(Self::as_words)).join(if has_rows {
                    "\n"
                } else {
                    " "
                })
            }
            _ => self.to_string(),
        }
    }
}

/// As Rust writes it, but with all lists in square brackets.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(number),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Bool(truth) | Self::Truth(truth) => write!(f, "{truth}"),
            Self::Nothing => f.write_str("None"),
            Self::List(_, items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(", "))
            }
        }
    }
}

/// The digits of a number such as `-12` or `6.00`, with no needless sign. `None` for any other.
pub fn as_integer(number: &str) -> Option<&str> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = whole.trim_start_matches(['-', '+']);
    let is_integer = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && fraction.bytes().all(|byte| byte == b'0');
    is_integer.then_some(if whole.starts_with('-') && digits != "0" { whole } else { digits })
}

/// Fails if `text` is past a limit for values. It would then be taken for bare text.
pub fn check_limits(text: &str) -> Result<(), String> {
    if text.len() > LARGEST {
        Err(format!("too large for a value; the limit is {} MB", LARGEST >> 20))
    } else if parse::is_too_deep(text) {
        Err(format!("its brackets are nested too deeply; the limit is {DEEPEST}"))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_challenges_and_languages_write_them() {
        for (text, read) in [
            ("(1,−2.5e3) {TRUE}", "[[1, -2.5e3], [true]]"),
            ("[1,\n 2,]\n", "[1, 2]"),
            ("1 2\n3", "[[1, 2], [3]]"),
            ("", "[]"),
            ("Some(Ok(null))", "None"),
            (r#"'\u{e9}\x41\ud83d\ude00"' “\n”"#, r#"["éA😀\"", "\n"]"#),
            ("[a b, 007, (1, E)]", r#"["a b", "007", [1, "E"]]"#),
        ] {
            assert_eq!(Value::in_case(text).unwrap().to_string(), read);
        }
        for text in ["007", "1.", "a", "1,,2", "[1", "[1)", "\"a", "1 x", "[f(1)]"] {
            assert_eq!(Value::in_case(text), None, "{text}");
        }
        assert_eq!(Value::parse("[a]"), None);
    }

    #[test]
    fn brackets_and_quotes_hide_a_separator() {
        let pieces = split_outside_brackets(r#"[1,2],"a\",b",it's"#, &[',']);
        assert_eq!(pieces, ["[1,2]", r#""a\",b""#, "it's"]);
    }
}
