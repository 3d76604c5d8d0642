//! Splits a case's input into a value for each parameter.
//!
//! The input is first cut into one piece of text for each parameter: `[1, 2], 3` into `[1, 2]` and
//! `3`. How a piece is then read depends on its parameter's type, and on that piece of all cases.

use super::types::Type;
use crate::console::count;
use crate::value::{Column, ListKind, Value, check_limits, rows, split_outside_brackets, values};

#[derive(Clone)]
pub struct Splitter {
    /// The `name(` that stands before every input, or nothing.
    call_start: String,
    parameters: Vec<(Type, Column)>,
}

impl Splitter {
    /// `inputs` are those of the puzzle's cases.
    pub fn new(types: Vec<Type>, inputs: &[&str]) -> Self {
        let call_start = call_start(inputs);
        let split = |input: &&'_ str| {
            pieces(bare(input, &call_start), types.len())
                .map(|found| found.into_iter().map(str::to_owned).collect())
        };
        let rows: Vec<Vec<String>> = inputs.iter().filter_map(split).collect();
        let columns =
            (0..).map(|index: usize| Column::of(rows.iter().map(|row| row[index].as_str())));
        Self { parameters: types.iter().cloned().zip(columns).collect(), call_start }
    }

    /// What the inputs have in common, taken whole.
    pub fn column(inputs: &[&str]) -> Column {
        Self::new(vec![Type::Any], inputs).parameters[0].1
    }

    pub fn has_large_integer(&self) -> bool {
        self.parameters.iter().any(|(_, column)| column.has_large_integer)
    }

    /// Fails if the input does not fit the parameters.
    pub fn arguments(&self, input: &str) -> Result<Vec<Value>, String> {
        check_limits(input)?;
        let (input, wanted) = (bare(input, &self.call_start), self.parameters.len());
        let Some(pieces) = pieces(input, wanted) else {
            let excerpt = format!("{input:.60}");
            return Err(format!("{excerpt:?} does not split into {}", count(wanted, "argument")));
        };
        let argument = |((of_type, column), piece): (&(Type, Column), &str)| {
            of_type.fit(&read(piece, of_type, *column))
        };
        self.parameters.iter().zip(pieces).map(argument).collect()
    }
}

fn read(piece: &str, of_type: &Type, column: Column) -> Value {
    let Some(mut found) = values(piece).filter(|_| column.holds_values) else {
        return read_text(piece, of_type);
    };
    let is_list = of_type.item(0).is_some();
    let has_rows = of_type.item(0).is_some_and(|row| row.item(0).is_some());
    let is_grid = !column.has_list && (has_rows || *of_type == Type::Any && column.is_grid);
    let wants_characters =
        has_rows && is_grid || of_type.item(0) == Some(&Type::Scalar("char".to_owned()));
    let is_digits = piece.chars().all(|c| c.is_ascii_digit() || c == '\n');
    match &found[..] {
        // `"ab"` for a `&str` or a `&[u8]`.
        [Value::Text(_)] if of_type.is_string() || of_type.can_hold_text() => found.remove(0),
        // `1 2` for a `&str`, and `101` for a `Vec<char>`.
        _ if of_type.is_string() || is_digits && wants_characters => read_text(piece, of_type),
        // Lines of numbers for a `Vec<Vec<u8>>`.
        _ if is_grid && !piece.contains(['"', '\'']) => {
            Value::List(ListKind::Row, rows(piece).unwrap_or(found))
        }
        // `[1, 2]` or `3`, unless another case has several values and so makes all of them lists.
        [Value::List(..)] if column.count == Some(1) => found.remove(0),
        [_] if !is_list && (column.count == Some(1) || *of_type != Type::Any) => found.remove(0),
        _ => Value::List(ListKind::Row, found),
    }
}

/// Bare text is a string, unless the type asks for a list of its lines or words.
fn read_text(text: &str, of_type: &Type) -> Value {
    let Some(first) = of_type.item(0).filter(|_| !of_type.can_hold_text()) else {
        return Value::Text(text.to_owned());
    };
    let items: Vec<&str> = match text {
        _ if text.contains('\n') || first.item(0).is_some() && !first.can_hold_text() => {
            text.lines().collect()
        }
        _ => text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect(),
    };
    let item = |(index, text)| read_text(text, of_type.item(index).unwrap_or(first));
    Value::List(ListKind::Row, items.into_iter().enumerate().map(item).collect())
}

/// Cuts the input into `wanted` pieces: at line ends, or else commas, or else spaces too.
fn pieces(input: &str, wanted: usize) -> Option<Vec<&str>> {
    if wanted == 1 {
        return Some(vec![input]);
    }
    let separators: [&[char]; 3] = [&['\n'], &[','], &[',', ' ', '\t', '\n', '\u{A0}']];
    let outside_brackets = separators.into_iter().map(|at| split_outside_brackets(input, at));
    // Bare text may have a lone bracket or an apostrophe.
    let anywhere = separators
        .into_iter()
        .filter(|_| values(input).is_none())
        .map(|at| input.split(at).collect());
    let tidy = |found: Vec<_>| {
        found.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
    };
    let found =
        outside_brackets.chain(anywhere).map(tidy).find(|found: &Vec<&str>| found.len() == wanted);
    // All the arguments may stand in one pair of brackets.
    found.or_else(|| match &values(input)?[..] {
        [Value::List(_, items)]
            if items.len() == wanted && input.trim().starts_with(['[', '(', '{']) =>
        {
            pieces(&input.trim()[1..input.trim().len() - 1], wanted)
        }
        _ => None,
    })
}

/// The input without its final newline, and without the `call_start` and its closing bracket.
fn bare<'a>(input: &'a str, call_start: &str) -> &'a str {
    let input = input.strip_suffix('\n').unwrap_or(input);
    let inside = input.strip_prefix(call_start).and_then(|rest| rest.strip_suffix(')'));
    inside.filter(|_| !call_start.is_empty()).unwrap_or(input)
}

fn call_start(inputs: &[&str]) -> String {
    let name = inputs.first().and_then(|input| input.split_once('(')).map_or("", |(name, _)| name);
    let start = format!("{name}(");
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let is_call = |input: &&str| input.starts_with(&start) && values(bare(input, &start)).is_some();
    if is_name && inputs.iter().all(is_call) { start } else { String::new() }
}
