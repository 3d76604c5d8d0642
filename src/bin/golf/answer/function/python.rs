//! Writes the Python that calls a function in a link.

use super::script::{is_integer, string_literal};
use super::{Delivery, HELD, Line, Shape, Style, comma_separated};
use crate::value::{ListKind, Value};

pub fn statement(Line { label, call, held }: Line, style: &Style) -> String {
    let (start, result) = match held {
        Some(value) => (format!("{HELD} = {value}; {call}; "), HELD.to_owned()),
        None => (String::new(), call),
    };
    let result = match (style.delivery, style.shape) {
        (Delivery::Printed, _) => {
            let newline = if style.lacks_newline { "; print()" } else { "" };
            return format!("print(end={}); {result}{newline}\n", string_literal(label));
        }
        (_, Shape::Truth) => format!("bool({result})"),
        (_, Shape::Lines) => format!(r#""\n".join(map("".join, {result}))"#),
        (Delivery::Iterator | Delivery::Iterable, _) => format!("list({result})"),
        (Delivery::Rows, _) => format!("[list(row) for row in {result}]"),
        _ => result,
    };
    match label.strip_suffix(' ') {
        Some(label) => format!("{start}print({}, {result})\n", string_literal(label)),
        None if label.is_empty() => format!("{start}print({result})\n"),
        None => format!("{start}print({}, {result}, sep=\"\")\n", string_literal(label)),
    }
}

pub fn literal(value: &Value) -> String {
    match value {
        // Python refuses a decimal literal of more than 4,300 digits.
        Value::Number(digits) if is_integer(digits) && digits.len() > 4_000 => {
            format!("int(__import__('decimal').Decimal('{digits}'))")
        }
        Value::Number(number) if !number.ends_with(|c: char| c.is_ascii_digit()) => {
            format!("float('{number}')")
        }
        Value::Number(number) => number.clone(),
        Value::Text(text) => string_literal(text),
        Value::Bool(truth) | Value::Truth(truth) => {
            if *truth { "True" } else { "False" }.to_owned()
        }
        Value::Nothing => "None".to_owned(),
        Value::List(ListKind::Tuple, items) if items.len() > 1 => {
            format!("({})", comma_separated(items, literal))
        }
        Value::List(_, items) => format!("[{}]", comma_separated(items, literal)),
    }
}
