//! Reads what a harness reports after the call.
//!
//! A report follows whatever the function printed. It is `MARK`, a line of words about the result,
//! and the result as the language writes it. Rust adds a second one for a `&mut` argument.

use super::Function;
use crate::value::{ListKind, Value};

const MARK: &str = "\0golf:";

/// How a function hands over its result.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Delivery {
    String,
    #[default]
    Value,
    Iterator,
    Iterators,
    Argument,
    Printed,
}

impl Delivery {
    /// What the function does, unless it simply returns its result.
    pub fn clause(self) -> Option<&'static str> {
        match self {
            Self::String | Self::Value => None,
            Self::Iterator => Some("returns an iterator"),
            Self::Iterators => Some("returns its rows as iterators"),
            Self::Argument => Some("leaves its result in its `&mut` argument"),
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
    /// What the language's test of truth says of it, if there is one.
    pub truth: Option<bool>,
    /// Whether any part of it is in Rust's `Some` or `Ok`.
    pub is_wrapped: bool,
}

impl Function {
    /// Takes the report off a run's `stdout`. `None` if the function printed its result, which then
    /// stays there. Otherwise `stdout` becomes the result, as a program would print it.
    pub fn take_result(stdout: &mut Vec<u8>) -> Option<Returned> {
        let start = stdout.windows(MARK.len()).position(|window| window == MARK.as_bytes())?;
        let reports = String::from_utf8_lossy(&stdout.split_off(start)).into_owned();
        let mut reports = reports.split(MARK).filter_map(|report| report.split_once('\n'));
        let (about, notation) = reports.find(|&(about, _)| about != "()").filter(|_| start == 0)?;
        let returned = Returned::new(about, notation);
        let text = if let Value::Text(text) = &returned.value { text } else { notation };
        *stdout = format!("{}\n", text.strip_suffix('\n').unwrap_or(text)).into();
        Some(returned)
    }
}

impl Returned {
    /// `about` is the report's line of words, with the type's name in Rust.
    pub fn new(about: &str, notation: &str) -> Self {
        let words: Vec<&str> = about.split(|c: char| !c.is_alphanumeric()).collect();
        let has = |word: &str| words.contains(&word);
        let delivery = match notation {
            _ if has("iterators") => Delivery::Iterators,
            _ if has("iterator") => Delivery::Iterator,
            _ if has("argument") => Delivery::Argument,
            _ if notation.starts_with(['"', '\'']) => Delivery::String,
            _ => Delivery::Value,
        };
        let mut value = Value::parse(notation).unwrap_or(Value::Text(notation.to_owned()));
        if has("char") || has("u8") {
            mark_characters(&mut value);
        }
        Self {
            delivery,
            notation: notation.to_owned(),
            value,
            truth: (has("truthy") || has("falsy")).then_some(has("truthy")),
            is_wrapped: (has("Option") && notation.contains("Some("))
                || (has("Result") && notation.contains("Ok(")),
        }
    }
}

fn mark_characters(value: &mut Value) {
    if let Value::List(kind, items) = value {
        *kind = if *kind == ListKind::Tuple { *kind } else { ListKind::Characters };
        items.iter_mut().for_each(mark_characters);
    }
}
