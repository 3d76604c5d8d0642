//! Kinds of token, groups in brackets, and where a type ends.

use super::token::is_word;
use std::ops::Range;

pub type Tokens = Vec<String>;

/// The keywords that cannot end a value, as `self` and `true` can.
const KEYWORDS: [&str; 27] = [
    "as", "break", "const", "dyn", "else", "enum", "fn", "for", "if", "impl", "in", "let", "loop",
    "match", "mod", "move", "mut", "pub", "ref", "return", "static", "struct", "trait", "type",
    "unsafe", "use", "while",
];

pub fn is_keyword(token: &str) -> bool {
    KEYWORDS.contains(&token)
}

pub fn is_name(token: &str) -> bool {
    !token.is_empty() && token.chars().all(is_word) && !is_number(token) && !is_keyword(token)
}

pub fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

pub fn is_string(token: &str) -> bool {
    token.starts_with('"')
}

/// A name or a literal.
pub fn is_atom(token: &str) -> bool {
    is_name(token) || is_number(token) || token.ends_with(['"', '\'']) || token.ends_with("\"#")
}

pub fn opens(token: &str) -> bool {
    matches!(token, "(" | "[" | "{")
}

pub fn closes(token: &str) -> bool {
    matches!(token, ")" | "]" | "}")
}

/// Whether an operator after this token could have it on its left.
pub fn ends_value(token: &str) -> bool {
    is_atom(token) || closes(token) || token == "?"
}

/// The token at `at`, or `""` past either end.
pub fn token_at(code: &[String], at: usize) -> &str {
    code.get(at).map_or("", String::as_str)
}

pub fn token_before(code: &[String], at: usize) -> &str {
    token_at(code, at.wrapping_sub(1))
}

/// The place after the token at `at`, or after its whole group if it is an opening bracket.
/// There is none after a closing bracket.
pub fn step(code: &[String], at: usize) -> Option<usize> {
    let mut depth: usize = 0;
    for (place, token) in code.iter().enumerate().skip(at) {
        depth = (depth + usize::from(opens(token))).checked_sub(usize::from(closes(token)))?;
        if depth == 0 {
            return Some(place + 1);
        }
    }
    None
}

/// `at` and the places after it in the same group, up to the group's end.
pub fn places(code: &[String], at: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(at), |&at| step(code, at))
}

/// The opening bracket of the group that holds the token at `at`, or that it closes.
pub fn opener_of(code: &[String], at: usize) -> Option<usize> {
    let mut depth: usize = 0;
    for place in (0..at).rev() {
        if opens(&code[place]) && depth == 0 {
            return Some(place);
        }
        depth = depth + usize::from(closes(&code[place])) - usize::from(opens(&code[place]));
    }
    None
}

/// The items between the commas of the group that opens at `open`.
pub fn list_items(code: &[String], open: usize) -> Vec<Range<usize>> {
    let mut items: Vec<Range<usize>> = Vec::new();
    let mut start = open + 1;
    for at in
        places(code, start).filter(|&at| token_at(code, at) == "," || closes(token_at(code, at)))
    {
        items.extend(Some(start..at).filter(|item| !item.is_empty()));
        start = at + 1;
    }
    items
}

/// Where a type that starts at `at` ends.
pub fn type_end(code: &[String], at: usize) -> usize {
    let mut depth: usize = 0;
    let mut end = at;
    for place in places(code, at) {
        end = place;
        match token_at(code, place) {
            "<" => depth += 1,
            ">" if depth > 0 => depth -= 1,
            "," | "=" if depth > 0 => {}
            ">" | "," | "=" | ";" | "|" | "{" => break,
            _ => {}
        }
    }
    end
}

/// Splits the `>>` and `>=` that close generics, so that a type is a run of whole tokens.
pub fn split_generics(tokens: &[&str]) -> Tokens {
    let mut code = Tokens::new();
    let mut depth: usize = 0;
    for &(mut token) in tokens {
        let before = token_before(&code, code.len());
        let is_type = before.starts_with(char::is_uppercase) && before.contains(char::is_lowercase);
        if token == "<" && (is_type || before == "::") {
            depth += 1;
        } else if token == "{" {
            depth = 0;
        }
        while depth > 0 && token.starts_with('>') {
            code.push(">".to_owned());
            (token, depth) = (&token[1..], depth - 1);
        }
        if !token.is_empty() {
            code.push(token.to_owned());
        }
    }
    code
}

/// Where the closure starts that is a function answer, after any items.
pub fn closure_start(code: &[String]) -> Option<usize> {
    let follows_item = |at: usize| matches!(token_before(code, at), "" | ";" | "}");
    places(code, 0)
        .find(|&at| matches!(token_at(code, at), "|" | "||" | "move") && follows_item(at))
}

/// The name of `fn f`, or else of the last `fn`, and where its parameters open.
pub fn named_function(code: &[String]) -> Option<(&str, usize)> {
    let starts =
        places(code, 0).filter(|&at| token_at(code, at) == "fn" && token_at(code, at + 1) != "(");
    let start = starts.max_by_key(|&at| token_at(code, at + 1) == "f")?;
    let opens =
        |&at: &usize| token_at(code, at) == "(" && (at == start + 2 || code[at - 1].ends_with('>'));
    let open = places(code, start).find(opens)?;
    step(code, open).map(|_| (code[start + 1].as_str(), open))
}
