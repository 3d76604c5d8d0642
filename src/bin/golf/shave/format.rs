//! Reads a call such as `print!("{} {b}",a)`: its format string, placeholders and arguments.

use crate::rust::syntax::{is_string, list_items, opener_of, token_before};
use std::ops::Range;

const MACROS: [&str; 8] =
    ["print", "println", "eprint", "eprintln", "format", "write", "writeln", "panic"];

pub struct FormatCall<'a> {
    /// The format string's token, with its quotes.
    pub string: &'a str,
    /// For each `{...}`, where in the string its name is or would be.
    pub placeholders: Vec<Range<usize>>,
    /// The tokens of each argument after the string.
    pub arguments: Vec<Range<usize>>,
}

impl<'a> FormatCall<'a> {
    /// The call whose format string is the token at `at`, if it is one.
    pub fn at(code: &'a [String], at: usize) -> Option<Self> {
        let string = code.get(at).filter(|token| is_string(token))?;
        let open = opener_of(code, at).filter(|&open| token_before(code, open) == "!")?;
        let name = token_before(code, open - 1);
        let items = list_items(code, open);
        let position = usize::from(name.starts_with("write"));
        if !MACROS.contains(&name) || items.get(position) != Some(&(at..at + 1)) {
            return None;
        }
        Some(Self {
            string,
            placeholders: placeholders(string),
            arguments: items[position + 1..].to_vec(),
        })
    }

    /// The names in placeholders such as `{name}` and `{name:5}`.
    pub fn captured_names(&self) -> Vec<&'a str> {
        let names = self.placeholders.iter().map(|name| &self.string[name.clone()]);
        names.filter(|name| name.starts_with(|c: char| !c.is_ascii_digit())).collect()
    }

    /// Whether the `{}` placeholders simply take the arguments in turn.
    pub fn is_plain(&self) -> bool {
        let unnamed = self.placeholders.iter().filter(|name| name.is_empty()).count();
        let numbered = self.placeholders.len() - unnamed - self.captured_names().len();
        unnamed == self.arguments.len() && numbered == 0 && !self.string.contains('$')
    }

    /// The format string with `new` as the name of each placeholder that is named `old`.
    pub fn with_name(&self, old: &str, new: &str) -> String {
        let mut string = self.string.to_owned();
        for name in self.placeholders.iter().rev().filter(|&name| &self.string[name.clone()] == old)
        {
            string.replace_range(name.clone(), new);
        }
        string
    }
}

fn placeholders(string: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut at: usize = 0;
    while at < string.len() {
        at += match string.as_bytes()[at..] {
            [b'\\', b'u', b'{', ..] => 3,
            [b'\\', b'\\', ..] | [b'{', b'{', ..] => 2,
            [b'{', ..] => {
                let length = string[at + 1..].find([':', '}']).unwrap_or(0);
                found.push(at + 1..at + 1 + length);
                1
            }
            _ => 1,
        };
    }
    found
}
