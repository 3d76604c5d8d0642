//! Values as challenges write them and as languages print them: `[1, 2.5, "a", (True, 'b')]`.

mod column;
mod number;
mod parse;

pub use column::Column;
pub use number::Tolerance;
pub use parse::{leading_values, split_outside_brackets, values};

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
    /// The one value in `text`, or else a list of those in it, which has a list for each line if
    /// some line has several. `None` if it holds anything else.
    pub fn parse(text: &str) -> Option<Self> {
        let mut all = values(text)?;
        match rows(text) {
            _ if all.len() == 1 => all.pop(),
            Some(rows) if (2..all.len()).contains(&rows.len()) => {
                Some(Self::List(ListKind::Row, rows))
            }
            _ => Some(Self::List(ListKind::Row, all)),
        }
    }

    /// Every number within the value.
    pub fn numbers(&self) -> Vec<&str> {
        match self {
            Self::Number(number) => vec![number],
            Self::List(_, items) => items.iter().flat_map(Self::numbers).collect(),
            _ => Vec::new(),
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

/// A list for each line, or `None` unless each line holds only values.
pub fn rows(text: &str) -> Option<Vec<Value>> {
    text.trim_end().lines().map(|line| Some(Value::List(ListKind::Row, values(line)?))).collect()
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
