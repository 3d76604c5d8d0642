//! What Python and JavaScript share: a harness that is a program of its own, and runs the user's
//! file unchanged.
//!
//! Given no calls, it describes the function in four lines: its name, how many arguments it requires,
//! how many it takes, and its source if it has no name and does not start the file.
//!
//! A call is one line of words, for how many items to take from an iterator (0 is all) and a list of
//! lists of arguments. Each word starts with a tag: `f(-1, "a")` is `i0 [1 [2 i-1 s61`.

use super::result::MARK;
use super::{Call, Dialect, Function, javascript, signature};
use crate::answer::{Source, Way};
use crate::cli::Result;
use crate::value::{ListKind, Value};
use std::fmt::Write;

/// The name and the text of the harness for a Python or JavaScript function.
pub fn script_harness(source: &Source) -> Option<(&'static str, String)> {
    match dialect(source)? {
        Dialect::Python => Some(("harness.py", include_str!("harness.py").to_owned())),
        _ => Some(("harness.cjs", [javascript::SHOW, include_str!("harness.js")].concat())),
    }
}

fn dialect(source: &Source) -> Option<Dialect> {
    match source.language().filter(|_| source.is_function())?.extensions[0] {
        "py" => Some(Dialect::Python),
        "js" => Some(Dialect::JavaScript),
        _ => None,
    }
}

impl Function {
    /// The function in `source`, from what its harness `printed` when it was given no calls.
    pub fn described(source: &Source, printed: &[u8]) -> Result<Self> {
        let printed = String::from_utf8_lossy(printed);
        let fields = printed
            .rsplit_once(MARK)
            .map(|(_, fields)| fields.splitn(4, '\n').collect::<Vec<&str>>());
        let (Some(&[name, required, most, text]), Some(dialect)) =
            (fields.as_deref(), dialect(source))
        else {
            return Err(source.error("it holds no function"));
        };
        let groups = source.declared_type.as_deref().map(signature::declared_groups).transpose();
        let mut function = Self {
            dialect,
            form: format!("function named `{name}`"),
            name: name.to_owned(),
            header: String::new(),
            definition: String::new(),
            groups: groups.map_err(|cause| source.error(cause))?.unwrap_or_default(),
            arity: required.parse().unwrap_or(1)..=most.parse().unwrap_or(usize::MAX),
            may_ignore_input: required == "0" || required == "1",
        };
        if name.is_empty() {
            // A link must name it, and must not take a name that the code uses for something else.
            let code = String::from_utf8_lossy(source.code());
            let is_free = |name: &String| {
                !code.split(|c: char| !c.is_alphanumeric()).any(|word| word == name)
            };
            let mut names =
                ["f".to_owned(), "g".to_owned()].into_iter().chain((1..).map(|n| format!("f{n}")));
            let name = names.find(is_free).unwrap_or_default();
            match (text, dialect) {
                ("", Dialect::Python) => function.header = format!("{name}=\\"),
                ("", _) => function.header = format!("{name}="),
                _ => function.definition = format!("{name} = {text}\n"),
            }
            (function.form, function.name) = ("anonymous function".to_owned(), name);
        }
        Ok(function)
    }
}

pub fn encode_call(way: &Way, call: &Call) -> Vec<u8> {
    let groups = way.groups(&call.arguments);
    let mut line = format!("i{} [{}", call.items.unwrap_or(0), groups.len());
    for group in groups {
        line += &format!(" [{}", group.len());
        group.iter().for_each(|value| encode(value, way.takes_big_ints, &mut line));
    }
    (line + "\n").into()
}

fn encode(value: &Value, takes_big_ints: bool, line: &mut String) {
    let _ = match value {
        Value::Number(digits) if is_integer(digits) => {
            write!(line, " {}{digits}", if takes_big_ints { 'n' } else { 'i' })
        }
        Value::Number(number) => write!(line, " f{}", float(number)),
        Value::Text(text) => {
            write!(line, " s").and(text.bytes().try_for_each(|byte| write!(line, "{byte:02x}")))
        }
        Value::Bool(truth) | Value::Truth(truth) => {
            write!(line, " {}", if *truth { 'T' } else { 'F' })
        }
        Value::Nothing => write!(line, " N"),
        Value::List(kind, items) => {
            let is_tuple = *kind == ListKind::Tuple && items.len() > 1;
            *line += &format!(" {}{}", if is_tuple { '(' } else { '[' }, items.len());
            return items.iter().for_each(|item| encode(item, takes_big_ints, line));
        }
    };
}

pub fn is_integer(number: &str) -> bool {
    number.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit())
}

/// A number as JavaScript writes it, and as Python's `float` reads it.
pub fn float(number: &str) -> String {
    format!("{:?}", number.parse().unwrap_or(f64::NAN)).replace("inf", "Infinity")
}

/// A string that both languages read as `text`.
pub fn string_literal(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        _ if c.is_control() => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
