//! Writes the JavaScript that calls a function in a link.

use super::script::{float, is_integer, string_literal};
use super::{Delivery, HELD, Line, Shape, Style, comma_separated};
use crate::value::Value;

/// The harness and the link both use it, since `console.log` wraps and shortens long lists.
pub const SHOW: &str = r#"const show = x =>
  typeof x == "string" ? JSON.stringify(x)
  : x?.[Symbol.iterator] ? `[${Array.from(x, show).join(", ")}]`
  : String(Number.isInteger(x) && Math.abs(x) < 1e21 ? BigInt(x) : x);
"#;

pub fn footer<'a>(lines: impl Iterator<Item = Line<'a>>, style: &Style) -> String {
    let statement = |Line { label, call, held }: Line| {
        let (start, result) = match held {
            Some(value) => (format!("{HELD} = {value}; {call}; "), HELD.to_owned()),
            None => (String::new(), call),
        };
        let label = string_literal(label);
        let result = match (style.delivery, style.shape) {
            (Delivery::Printed, _) => {
                let newline = if style.lacks_newline { " console.log();" } else { "" };
                return format!("process.stdout.write({label}); {result};{newline}\n");
            }
            (_, Shape::Truth) => format!("!!{result}"),
            (_, Shape::Lines) => {
                format!(r#"Array.from({result}, row => [...row].join("")).join("\n")"#)
            }
            (Delivery::String, _) => result,
            _ => format!("show({result})"),
        };
        format!("{start}console.log({label} + {result});\n")
    };
    let statements: String = lines.map(statement).collect();
    [if statements.contains(" + show(") { SHOW } else { "" }, &statements].concat()
}

pub fn literal(value: &Value, takes_big_ints: bool) -> String {
    match value {
        Value::Number(digits) if is_integer(digits) => {
            format!("{}{}", digits.trim_start_matches('+'), if takes_big_ints { "n" } else { "" })
        }
        Value::Number(number) => float(number),
        Value::Text(text) => string_literal(text),
        Value::Bool(truth) | Value::Truth(truth) => truth.to_string(),
        Value::Nothing => "null".to_owned(),
        Value::List(_, items) => {
            format!("[{}]", comma_separated(items, |item| literal(item, takes_big_ints)))
        }
    }
}
