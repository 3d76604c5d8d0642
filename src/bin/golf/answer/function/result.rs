//! Reads what a harness reports after a call.
//!
//! A report follows whatever the function printed. It is `MARK`, a line such as `iterator truthy` or
//! `value - Vec<u8>`, and the result as the language writes it. More reports follow for arguments
//! that may hold the result. Then `END_OF_CALL` stands on both stdout and stderr.

use super::Type;
use crate::answer::{Place, Way};
use crate::value::Value;

pub(super) const MARK: &str = "\0golf:";
pub const END_OF_CALL: &[u8] = b"\0golf.\n";

/// How a function hands over its result.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Delivery {
    String,
    #[default]
    Value,
    /// Such as Python's `range` or `set`.
    Iterable,
    Iterator,
    /// An iterator or a list, whose items are iterable and no lists.
    Rows,
    /// It is a function, which waits for more arguments.
    Function,
    Argument,
    Printed,
}

impl Delivery {
    /// What the function does, unless it simply returns its result.
    pub fn clause(self) -> Option<&'static str> {
        match self {
            Self::String | Self::Value | Self::Iterable | Self::Function => None,
            Self::Iterator => Some("returns an iterator"),
            Self::Rows => Some("returns each row as an iterable"),
            Self::Argument => Some("leaves its result in its argument"),
            Self::Printed => Some("prints its result"),
        }
    }
}

/// A result that was not printed.
#[derive(Clone)]
pub struct Returned {
    pub delivery: Delivery,
    /// As the language writes it.
    pub notation: String,
    pub value: Value,
    /// `Any`, unless it is a Rust type that a parameter could have too.
    pub of_type: Type,
    /// What the language's test of truth says of it, if there is one.
    pub truth: Option<bool>,
    /// Whether any part of it is in Rust's `Some` or `Ok`.
    pub is_wrapped: bool,
}

impl Returned {
    pub fn new(notation: &str, of_type: Type) -> Self {
        let mut value = Value::parse(notation).unwrap_or(Value::Text(notation.to_owned()));
        of_type.mark_characters(&mut value);
        let is_string = notation.starts_with(['"', '\'']);
        let delivery = if is_string { Delivery::String } else { Delivery::Value };
        Self {
            delivery,
            notation: notation.to_owned(),
            value,
            of_type,
            truth: None,
            is_wrapped: false,
        }
    }

    /// Reads one report, without its mark.
    pub fn from_report(report: &str) -> Self {
        let (about, notation) = report.split_once('\n').unwrap_or_default();
        let mut words = about.splitn(3, ' ');
        let [delivery, truth, type_name] = [(); 3].map(|()| words.next().unwrap_or_default());
        let mut returned = Self::new(notation, Type::of_result(type_name));
        returned.delivery = match delivery {
            "iterable" => Delivery::Iterable,
            "iterator" => Delivery::Iterator,
            "rows" => Delivery::Rows,
            "function" => Delivery::Function,
            "argument" => Delivery::Argument,
            _ => returned.delivery,
        };
        returned.truth = (truth != "-").then_some(truth == "truthy");
        let wrappers = [("Option<", "Some("), ("Result<", "Ok(")];
        returned.is_wrapped = wrappers
            .iter()
            .any(|(name, start)| type_name.contains(name) && notation.contains(start));
        returned
    }

    /// Takes the reports off one call's `stdout`. `None` if the function printed its result, which
    /// then stays there. Otherwise `stdout` becomes the result, as a program would print it.
    pub fn take(stdout: &mut Vec<u8>, way: &Way) -> Option<Self> {
        let start = stdout.windows(MARK.len()).position(|window| window == MARK.as_bytes())?;
        let reports = stdout.split_off(start);
        let reports = String::from_utf8_lossy(if start == 0 { &reports } else { return None });
        let reports: Vec<&str> = reports.split(MARK).skip(1).collect();
        let report = match way.place {
            Place::Buffer => reports.last()?,
            Place::Argument => reports.get(1).unwrap_or(&reports[0]),
            Place::Returned if reports[0].starts_with("value - ()\n") => reports.get(1)?,
            Place::Returned => reports[0],
        };
        let returned = Self::from_report(report);
        let text = if let Value::Text(text) = &returned.value { text } else { &returned.notation };
        *stdout = format!("{}\n", text.strip_suffix('\n').unwrap_or(text)).into();
        Some(returned)
    }
}
