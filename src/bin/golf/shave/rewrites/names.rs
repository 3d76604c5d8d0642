//! Gives each name one letter.

use crate::rust::syntax::{is_name, token_at, token_before};
use crate::shave::analysis::{answers_function, has_any, is_use, patterns};
use crate::shave::edit::{Edit, Splice};
use crate::shave::format::FormatCall;

pub fn one_letter_names(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for name in declared_names(code) {
        let Some(letter) = free_letter(code, name) else { break };
        let is_method = code.windows(2).any(|two| two == ["fn", name]) && has_any(code, &["self"]);
        // `{:?}` prints the names of types and fields, and `stringify!` those of anything.
        let may_be_printed =
            has_any(code, &["stringify"]) || (has_any(code, &["Debug"]) && is_in_type(code, name));
        // A variable may share its name with a method of std. A field must be renamed everywhere.
        for everywhere in [false, true] {
            let edit = Edit::new(code, renames(code, name, &letter, everywhere));
            edits.push(
                edit.ordinary_if(!may_be_printed && (everywhere || !is_method))
                    .about(format!("`{name}`")),
            );
        }
    }
    edits
}

/// A letter that is no name in the code, if possible one of those in `wanted`.
pub fn free_letter(code: &[String], wanted: &str) -> Option<String> {
    let letters =
        wanted.chars().filter(char::is_ascii_alphabetic).chain('a'..='z').chain('A'..='Z');
    // Of several functions the judge calls `f`, so no other may get that name.
    let is_taken = |letter: &String| {
        code.contains(letter) || (letter == "f" && answers_function(code).is_some())
    };
    letters.map(String::from).find(|letter| !is_taken(letter))
}

pub fn renames(code: &[String], old: &str, new: &str, everywhere: bool) -> Vec<Splice> {
    let mut splices: Vec<Splice> = Vec::new();
    for at in 0..code.len() {
        if is_use(code, at, old) || (everywhere && code[at] == old) {
            splices.push((at..at + 1, vec![new.to_owned()]));
        } else if let Some(call) =
            FormatCall::at(code, at).filter(|call| call.captured_names().contains(&old))
        {
            splices.push((at..at + 1, vec![call.with_name(old, new)]));
        }
    }
    splices
}

/// The names of more than one letter that the program declares, in order.
fn declared_names(code: &[String]) -> Vec<&str> {
    let patterns = patterns(code);
    let mut names: Vec<&str> = Vec::new();
    for (at, name) in code.iter().enumerate().filter(|(_, name)| is_name(name) && name.len() > 1) {
        let (before, after) = (token_before(code, at), token_at(code, at + 1));
        let is_item = matches!(before, "fn" | "const" | "static" | "struct" | "enum" | "type")
            || after == ":"
            || token_at(code, at.wrapping_sub(2)) == "macro_rules";
        let is_type = matches!(before, ":" | "<" | "::")
            || matches!(&**name, "str" | "self" | "true" | "false");
        let is_variable = name.starts_with(|c: char| !c.is_uppercase())
            && patterns.iter().any(|range| range.contains(&at));
        let is_variant = name.starts_with(char::is_uppercase)
            && matches!(before, "{" | ",")
            && is_in_type(code, name);
        if (is_item || is_variant || (is_variable && !is_type))
            && name != "main"
            && !names.contains(&&**name)
        {
            names.push(name);
        }
    }
    names
}

/// Whether the name occurs in the declaration of a struct or an enum.
fn is_in_type(code: &[String], name: &str) -> bool {
    let starts = (0..code.len()).filter(|&at| matches!(&*code[at], "struct" | "enum"));
    starts
        .filter_map(|at| super::items::item_end(code, at).map(|end| at..end))
        .any(|item| has_any(&code[item], &[name]))
}
