//! Cuts that need no insight: brackets, casts, a few tokens in a row, or a character of a literal.

use super::edit::Edit;
use crate::rust::syntax::{closes, ends_value, is_atom, is_number, is_string, opens, places, step};
use crate::rust::syntax::{is_keyword, token_at, token_before};

const LONGEST_CUT: usize = 5;

pub fn drop_brackets(code: &[String]) -> Vec<Edit> {
    let is_call = |at: usize| at > 0 && ends_value(&code[at - 1]) && code[at - 1] != "}";
    let openers = (0..code.len()).filter(|&at| opens(&code[at]) && !is_call(at));
    let edit =
        |at: usize| step(code, at).map(|end| Edit::new(at..end, code[at + 1..end - 1].to_vec()));
    openers.filter_map(edit).collect()
}

pub fn drop_tokens(code: &[String]) -> Vec<Edit> {
    let cuts = (0..code.len()).flat_map(|at| {
        places(code, at)
            .skip(1)
            .take_while(move |end| end - at <= LONGEST_CUT)
            .map(move |end| at..end)
    });
    let plausible =
        cuts.filter(|cut| may_meet(token_before(code, cut.start), token_at(code, cut.end)));
    plausible.map(|cut| Edit::new(cut, Vec::new())).collect()
}

/// Rules out most cuts that cannot parse, which is far cheaper than asking rustc.
fn may_meet(left: &str, right: &str) -> bool {
    let is_prefix = matches!(right, "!" | "-" | "*" | "&" | "|" | "||" | "..");
    match left {
        "" | "}" | ";" | "{" => {
            right.is_empty() || right == "}" || is_atom(right) || is_keyword(right)
        }
        "." | "::" | "fn" | "let" | "for" | "mut" | "as" => is_atom(right) && !is_string(right),
        ".." | ">" => true,
        _ if ends_value(left) => !is_atom(right) && (!is_keyword(right) || right == "as"),
        _ if opens(left) || left == "," => {
            is_atom(right) || opens(right) || closes(right) || is_prefix
        }
        _ => is_atom(right) || opens(right) || is_prefix,
    }
}

/// A number or a string less one character.
pub fn drop_characters(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in code.iter().enumerate() {
        if token.len() > 1 && (is_number(token) || token.ends_with('"')) {
            for (place, c) in token.char_indices().filter(|&(_, c)| !"\"{}\\".contains(c)) {
                let shorter = [&token[..place], &token[place + c.len_utf8()..]].concat();
                edits.push(Edit::new(at..at + 1, vec![shorter]));
            }
        }
    }
    edits
}

pub fn real_line_breaks(code: &[String]) -> Vec<Edit> {
    let escaped =
        code.iter().enumerate().filter(|(_, token)| is_string(token) && token.contains("\\n"));
    escaped.map(|(at, token)| Edit::new(at..at + 1, vec![token.replace("\\n", "\n")])).collect()
}

/// Makes every integer a `usize`, so that no index needs a cast.
pub fn count_in_usize(code: &[String]) -> Vec<Edit> {
    let splice = |at: usize| match (token_before(code, at), code[at].as_str()) {
        ("as", "usize") => Some((at - 1..at + 1, Vec::new())),
        (_, "u8" | "u16" | "u32" | "u64" | "i8" | "i16" | "i32" | "i64") => {
            Some((at..at + 1, vec!["usize".to_owned()]))
        }
        _ => None,
    };
    vec![Edit::named("count in `usize`".to_owned(), (0..code.len()).filter_map(splice).collect())]
}
