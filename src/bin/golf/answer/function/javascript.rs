//! Calls a JavaScript function: `n=>…`, `f=n=>…`, curried `a=>b=>…`, or `function f`.

use super::script::{
    Candidate, Chosen, as_assignment, choose, split_brackets, split_name, string_literal,
};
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
    /// Whether integers are passed as BigInts.
    takes_big_ints: bool,
}

pub fn read(code: &str, inputs: &[&str]) -> Result<Vec<Function>, String> {
    let statements = split_outside_brackets(code, &['\n', ';']);
    let mut candidates: Vec<Candidate> = statements.into_iter().filter_map(candidate).collect();
    // A bracket or a quote in a regular expression hides the statements after it.
    let hidden =
        [";f=", "\nf="].iter().filter_map(|start| candidate(&code[code.find(start)? + 1..]));
    candidates.extend(hidden.filter(|found| !found.parameters.is_empty()));
    // An arrow function's body may go on in later lines, which are then no statements.
    if let Some(first) =
        candidates.first().filter(|first| first.name.is_none() && !first.parameters.is_empty())
    {
        candidates = vec![Candidate { parameters: first.parameters.clone(), ..*first }];
    }
    let chosen = choose(code, &candidates, "", inputs)?;
    let mut ways: Vec<Function> = Vec::new();
    if !chosen.splitter.has_large_integer() {
        ways.push(function(chosen.clone(), false));
    }
    let has_big_int_literal =
        code.as_bytes().windows(2).any(|two| matches!(two, [b'0'..=b'9', b'n']));
    if ways.is_empty() || has_big_int_literal {
        ways.push(function(chosen, true));
    }
    Ok(ways)
}

fn function(chosen: Chosen, takes_big_ints: bool) -> Function {
    let form = chosen.form() + if takes_big_ints { ", which takes BigInts" } else { "" };
    let Chosen { name, header, definition, splitter, counts, spreads } = chosen;
    let caller = Box::new(JavaScript { name, definition, counts, spreads, takes_big_ints });
    Function { form, header, splitter, caller }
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
