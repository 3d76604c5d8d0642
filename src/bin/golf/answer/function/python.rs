//! Calls a Python function: `lambda …`, `f=lambda …`, `def f`, or a bare name such as `sum`.

use super::script::{
    Candidate, Chosen, as_assignment, choose, split_brackets, split_name, string_literal,
};
use super::{Call, Caller, Delivery, Function, Style, comma_separated};
use crate::value::{ListKind, Value, as_integer, split_outside_brackets};

const HARNESS: &str = include_str!("harness.py");

struct Python {
    name: String,
    definition: String,
    spreads: bool,
}

pub fn read(code: &str, inputs: &[&str]) -> Result<Vec<Function>, String> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for line in split_outside_brackets(code, &['\n']) {
        match split_name(line) {
            ("def", rest) => {
                let (name, rest) = split_name(rest);
                let parameters = Vec::from_iter(split_brackets(rest).map(|(list, _)| list));
                candidates.push(Candidate { name: Some(name), text: line, parameters });
            }
            ("class" | "for" | "if" | "while", _) => {}
            _ if line.starts_with([' ', '\t', '#', '@']) => {}
            _ => candidates
                .extend(split_outside_brackets(line, &[';']).into_iter().filter_map(candidate)),
        }
    }
    let mut ways = vec![function(choose(code, &candidates, "\\", inputs)?)];
    // A bare name such as `sum` may take one list in place of several arguments.
    if let [.., last] = &mut candidates[..]
        && last.name.is_none()
        && last.parameters.is_empty()
    {
        last.parameters.push("all");
        ways.push(function(choose(code, &candidates, "\\", inputs)?));
    }
    Ok(ways)
}

fn function(chosen: Chosen) -> Function {
    let form = chosen.form();
    let Chosen { name, header, definition, splitter, spreads, .. } = chosen;
    Function { form, header, splitter, caller: Box::new(Python { name, definition, spreads }) }
}

fn candidate(statement: &str) -> Option<Candidate<'_>> {
    let text = statement.trim();
    let (name, value) =
        as_assignment(text).map_or((None, text), |(name, value)| (Some(name), value));
    let parameters = match split_name(value) {
        ("import" | "from", _) | ("", "") => return None,
        ("lambda", rest) => vec![split_outside_brackets(rest, &[':'])[0]],
        _ => Vec::new(),
    };
    Some(Candidate { name, text, parameters })
}

impl Caller for Python {
    fn harness(&self) -> String {
        format!("{}{HARNESS}", self.definition)
    }

    fn call(&self, arguments: &[Value]) -> String {
        format!(
            "{}({}{})",
            self.name,
            if self.spreads { "*" } else { "" },
            comma_separated(arguments, literal)
        )
    }

    fn footer(&self, calls: &[Call], style: Style) -> String {
        let line = |Call { label, arguments }: &Call| {
            let call = self.call(arguments);
            let result = match style.delivery {
                Delivery::Printed => {
                    let newline = if style.lacks_newline { "; print()" } else { "" };
                    return format!("print(end={}); {call}{newline}\n", string_literal(label));
                }
                _ if style.as_truth => format!("bool({call})"),
                Delivery::Iterator => format!("list({call})"),
                Delivery::Iterators => format!("[list(row) for row in {call}]"),
                _ => call,
            };
            match label.strip_suffix(' ') {
                Some(label) => format!("print({}, {result})\n", string_literal(label)),
                None => format!("print({result})\n"),
            }
        };
        self.definition.clone() + calls.iter().map(line).collect::<String>().trim_end()
    }
}

fn literal(value: &Value) -> String {
    match value {
        // Python refuses a decimal literal of more than 4,300 digits.
        Value::Number(digits) if as_integer(digits) == Some(digits) && digits.len() > 4_000 => {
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
