//! Calls a JavaScript function: `n=>…`, `f=n=>…`, curried `a=>b=>…`, or `function f`.

use super::script::{Candidate, as_assignment, choose, split_brackets, split_name, string_literal};
use super::{Call, Caller, Delivery, Function, Style, comma_separated};
use crate::value::{Value, as_integer, split_outside_brackets};

const HARNESS: &str = include_str!("harness.js");
/// Both footers use it, since `console.log` wraps and shortens long lists.
const SHOW: &str = r#"const show = x =>
  typeof x == "string" ? JSON.stringify(x)
  : x?.[Symbol.iterator] ? `[${Array.from(x, show).join(", ")}]`
  : String(Number.isInteger(x) ? BigInt(x) : x);
"#;

struct JavaScript {
    name: String,
    definition: String,
    counts: Vec<usize>,
    spreads: bool,
    /// Whether integers are passed as BigInts, since a Number cannot hold them all.
    takes_big_ints: bool,
}

pub fn read(code: &str, inputs: &[&str]) -> Result<Function, String> {
    let statements = split_outside_brackets(code, &['\n', ';']);
    let mut candidates: Vec<Candidate> = statements.into_iter().filter_map(candidate).collect();
    // An arrow function's body may go on in later lines, which are then no statements.
    if let Some(first) =
        candidates.first().filter(|first| first.name.is_none() && !first.parameters.is_empty())
    {
        candidates = vec![Candidate { parameters: first.parameters.clone(), ..*first }];
    }
    let chosen = choose(code, &candidates, "", inputs)?;
    let takes_big_ints = chosen.splitter.has_large_integer();
    let mut form = if chosen.counts.len() > 1 { "curried function" } else { "function" }.to_owned();
    match chosen.header.is_empty() && chosen.definition.is_empty() {
        true => form += &format!(" named `{}`", chosen.name),
        false => form += " with no name",
    }
    form += if takes_big_ints { ", which takes BigInts" } else { "" };
    let (name, definition, counts, spreads) =
        (chosen.name, chosen.definition, chosen.counts, chosen.spreads);
    let caller = Box::new(JavaScript { name, definition, counts, spreads, takes_big_ints });
    Ok(Function { form, header: chosen.header, splitter: chosen.splitter, caller })
}

fn candidate(statement: &str) -> Option<Candidate<'_>> {
    let text = Some(statement.trim()).filter(|text| !text.is_empty() && !text.starts_with("//"))?;
    let declaration = match split_name(text) {
        ("const" | "let" | "var", rest) => rest,
        _ => text,
    };
    let (mut name, mut value) =
        as_assignment(declaration).map_or((None, text), |(name, value)| (Some(name), value));
    let mut parameters: Vec<&str> = Vec::new();
    if let ("function", rest) = split_name(value) {
        let (own_name, rest) = split_name(rest.trim_start_matches(['*', ' ']));
        name = name.or(Some(own_name).filter(|own_name| !own_name.is_empty()));
        parameters.extend(split_brackets(rest).map(|(list, _)| list));
    }
    while let (list, rest) = split_brackets(value).unwrap_or(split_name(value))
        && let Some(body) = rest.strip_prefix("=>")
    {
        parameters.push(list);
        value = body.trim_start();
    }
    Some(Candidate { name, text, parameters })
}

impl JavaScript {
    fn literal(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => match as_integer(number) {
                Some(digits) if self.takes_big_ints && !number.contains('.') => {
                    format!("{digits}n")
                }
                _ if number.ends_with(|c: char| c.is_ascii_digit()) => number.clone(),
                _ => number.parse().unwrap_or(f64::NAN).to_string().replace("inf", "Infinity"),
            },
            Value::Text(text) => string_literal(text),
            Value::Bool(truth) | Value::Truth(truth) => truth.to_string(),
            Value::Nothing => "null".to_owned(),
            Value::List(_, items) => {
                format!("[{}]", comma_separated(items, |item| self.literal(item)))
            }
        }
    }
}

impl Caller for JavaScript {
    fn harness(&self) -> String {
        // Within a block, its names are out of the function's sight.
        format!("{};{{\n{SHOW}{HARNESS}}}", self.definition)
    }

    fn call(&self, arguments: &[Value]) -> String {
        let (mut arguments, dots) = (arguments.iter(), if self.spreads { "..." } else { "" });
        let mut call = self.name.clone();
        for &count in &self.counts {
            call += &format!(
                "({dots}{})",
                comma_separated(arguments.by_ref().take(count), |value| self.literal(value))
            );
        }
        call
    }

    fn footer(&self, calls: &[Call], style: Style) -> String {
        let line = |Call { label, arguments }: &Call| {
            let (label, call) = (string_literal(label), self.call(arguments));
            match style.delivery {
                Delivery::Printed => {
                    let newline = if style.lacks_newline { " console.log();" } else { "" };
                    format!("process.stdout.write({label}); {call};{newline}\n")
                }
                _ if style.as_truth => format!("console.log({label} + !!{call});\n"),
                _ => format!("console.log({label} + show({call}));\n"),
            }
        };
        let show = if style.delivery == Delivery::Printed || style.as_truth { "" } else { SHOW };
        format!(
            "{}{show}{}",
            self.definition,
            calls.iter().map(line).collect::<String>().trim_end()
        )
    }
}
