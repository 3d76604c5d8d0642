//! Where a name is used, and how to give it one letter.

use super::edit::Edit;
use crate::rust::syntax::{is_name, is_string, token_at, token_before};
use std::collections::BTreeSet;

/// Whether the token at `at` is this variable, and no method, macro or part of a path.
pub fn is_use(code: &[String], at: usize, name: &str) -> bool {
    code[at] == name
        && !matches!(token_before(code, at), "." | "::")
        && !matches!(token_at(code, at + 1), "::" | "!")
}

/// A format string with `new` in place of each `{old}`, if it has one.
pub fn in_format_string(token: &str, old: &str, new: &str) -> Option<String> {
    let swap =
        |text: &str, end: char| text.replace(&format!("{{{old}{end}"), &format!("{{{new}{end}"));
    is_string(token).then(|| swap(&swap(token, '}'), ':')).filter(|swapped| swapped != token)
}

pub fn one_letter_names(code: &[String]) -> Vec<Edit> {
    let declared = (0..code.len()).filter(|&at| is_declared(code, at));
    let names: BTreeSet<&str> = declared.map(|at| code[at].as_str()).collect();
    let mut edits: Vec<Edit> = Vec::new();
    for name in names {
        let letters =
            name.chars().filter(char::is_ascii_alphabetic).chain('a'..='z').chain('A'..='Z');
        let Some(letter) = letters.map(String::from).find(|letter| !code.contains(letter)) else {
            break;
        };
        // A variable may share its name with a method of std. A field or a type is renamed everywhere.
        for everywhere in [false, true] {
            let renamed = |at: usize| match is_use(code, at, name) || everywhere && code[at] == name
            {
                true => Some(letter.clone()),
                false => in_format_string(&code[at], name, &letter),
            };
            let splices = (0..code.len()).filter_map(|at| Some((at..at + 1, vec![renamed(at)?])));
            edits.push(Edit::named(format!("rename `{name}` to `{letter}`"), splices.collect()));
        }
    }
    edits
}

fn is_declared(code: &[String], at: usize) -> bool {
    let (before, name, after) = (token_before(code, at), code[at].as_str(), token_at(code, at + 1));
    let after_keyword =
        ["let", "mut", "for", "fn", "const", "static", "struct", "enum", "type"].contains(&before);
    let in_pattern = ["|", "(", "[", ",", "&"].contains(&before)
        && ["|", ")", "]", ",", "@"].contains(&after)
        && name.starts_with(char::is_lowercase);
    is_name(name)
        && name.len() > 1
        && name != "main"
        && (after_keyword || in_pattern || after == ":")
}
