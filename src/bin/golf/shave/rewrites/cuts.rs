//! Small cuts: brackets, a few tokens in a row, or one character of a literal.

use crate::rust::expression::{can_start_expression, ends_parameters, whole_expression};
use crate::rust::syntax::{closes, ends_value, is_atom, is_number, is_string, opens, places, step};
use crate::rust::syntax::{is_keyword, token_at, token_before};
use crate::shave::analysis::has_any;
use crate::shave::edit::{Edit, Splice, are_brackets_needless, operand, rust};

/// The most tokens that one cut removes.
const LONGEST_CUT: usize = 5;

/// Removes round brackets, and braces around one expression, where that changes nothing.
pub fn needless_brackets(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for open in 0..code.len() {
        let Some(end) = step(code, open).filter(|_| matches!(&*code[open], "(" | "{")) else {
            continue;
        };
        let inner = &code[open + 1..end - 1];
        let is_one_expression = || whole_expression(code, open + 1..end - 1).is_some();
        let new = match (token_before(code, open), code[open].as_str()) {
            (_, "(") if are_brackets_needless(code, open) => inner.to_vec(),
            (_, "(") => continue,
            ("else", _) if token_at(code, open + 1) == "if" && is_one_expression() => {
                inner.to_vec()
            }
            ("=>", _) if is_one_expression() && !matches!(token_at(code, end), "," | "}") => {
                [inner, &rust(",")].concat()
            }
            ("=" | "(" | "," | "[" | "=>" | "+" | "-" | "*" | "/" | "%", _)
                if is_one_expression() =>
            {
                operand(inner)
            }
            // A block at the end of another needs no braces of its own.
            ("{" | ";", _) if token_at(code, end) == "}" => inner.to_vec(),
            ("|" | "||", _) if ends_parameters(code, open - 1) && is_one_expression() => {
                operand(inner)
            }
            ("{" | ";" | "}", _) if !has_any(inner, &["let"]) => [inner, &rust(";")].concat(),
            _ => continue,
        };
        edits.push(Edit::replace(code, open..end, new).ordinary_if(true).about(format!(
            "`{}{}`",
            code[open],
            code[end - 1]
        )));
    }
    edits
}

/// Removes any pair of brackets but those of a call, which may change the order of evaluation.
pub fn any_brackets(code: &[String]) -> Vec<Edit> {
    let is_group = |&at: &usize| {
        opens(&code[at]) && can_start_expression(code, at) && token_before(code, at) != "else"
    };
    let unwrap = |open: usize| {
        let end = step(code, open)?;
        Some(
            Edit::new(code, vec![(open..open + 1, Vec::new()), (end - 1..end, Vec::new())])
                .about(format!("`{}{}`", code[open], code[end - 1])),
        )
    };
    (0..code.len()).filter(is_group).filter_map(unwrap).collect()
}

pub fn few_tokens(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for start in 0..code.len() {
        for end in places(code, start).skip(1).take_while(|end| end - start <= LONGEST_CUT) {
            if can_be_adjacent(token_before(code, start), token_at(code, end)) {
                edits.push(Edit::replace(code, start..end, Vec::new()));
            }
        }
    }
    edits
}

/// Rules out most cuts that cannot parse, which is far cheaper than asking rustc.
fn can_be_adjacent(left: &str, right: &str) -> bool {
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

/// Removes one digit from a number, or one space from a string.
pub fn one_character(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in code.iter().enumerate().filter(|(_, token)| token.len() > 1) {
        let can_go = |c: char| is_number(token) || (is_string(token) && c.is_whitespace());
        for (place, c) in token.char_indices().filter(|&(_, c)| can_go(c)) {
            let shorter = [&token[..place], &token[place + c.len_utf8()..]].concat();
            edits.push(Edit::replace(code, at..at + 1, vec![shorter]));
        }
    }
    edits
}

/// Makes every integer a `usize`, so that no index needs a cast.
pub fn all_usize(code: &[String]) -> Vec<Edit> {
    vec![all_integers(code, "usize").about("for every integer".to_owned())]
}

pub fn all_integers(code: &[String], of_type: &str) -> Edit {
    const OTHERS: [&str; 8] = ["u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64"];
    let splice = |at: usize| {
        if token_before(code, at) == "as" && code[at] == of_type {
            return Some((at - 1..at + 1, Vec::new()));
        }
        match OTHERS.iter().find_map(|other| code[at].strip_suffix(other))? {
            "" => Some((at..at + 1, rust(of_type))),
            digits => is_number(digits).then(|| (at..at + 1, rust(digits))),
        }
    };
    Edit::new(code, (0..code.len()).filter_map(splice).collect())
}

/// Works on bytes in place of characters, and writes each character as its code.
pub fn all_bytes(code: &[String]) -> Vec<Edit> {
    let splice = |at: usize| -> Option<Splice> {
        let new = match code[at].trim_start_matches('b').as_bytes() {
            b"chars" => "bytes".to_owned(),
            b"char" if token_before(code, at) != "as" => "u8".to_owned(),
            // As the argument of a method such as `split`, it must stay a character.
            [b'\'', byte, b'\''] if token_before(code, at) != "(" => byte.to_string(),
            _ => return None,
        };
        Some((at..at + 1, vec![new]))
    };
    vec![
        Edit::new(code, (0..code.len()).filter_map(splice).collect())
            .about("for every character".to_owned()),
    ]
}

/// Turns a method such as `to_ascii_uppercase` into its twin for all of Unicode.
pub fn drop_ascii(code: &[String]) -> Vec<Edit> {
    let methods =
        (0..code.len()).filter(|&at| token_before(code, at) == "." && code[at].contains("_ascii_"));
    methods
        .map(|at| Edit::replace(code, at..at + 1, vec![code[at].replace("_ascii", "")]))
        .collect()
}
