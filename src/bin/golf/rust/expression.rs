//! Finds where expressions start and end in a list of tokens, and when they need brackets.
//!
//! It builds no tree. An expression is a range of tokens with a *precedence*, which is that of its
//! loosest operator outside brackets: `a*b+c` has the precedence of `+`.

use super::syntax::{ends_value, is_atom, is_name, places, step, token_at, token_before, type_end};
use std::ops::Range;

/// A higher one binds more tightly.
pub type Precedence = u8;

/// A name, a literal, or anything in brackets, with its method calls and indices.
pub const ATOM: Precedence = 15;
pub const PREFIX: Precedence = 14;
const CAST: Precedence = 13;
pub const PRODUCT: Precedence = 12;
pub const SUM: Precedence = 11;
pub const SHIFT: Precedence = 10;
pub const AND: Precedence = 9;
pub const XOR: Precedence = 8;
pub const OR: Precedence = 7;
const COMPARISON: Precedence = 6;
const RANGE: Precedence = 3;
pub const ASSIGNMENT: Precedence = 2;
/// A closure, `return` or `break`, which takes in all that follows.
const CLOSURE: Precedence = 1;

pub fn binary_precedence(operator: &str) -> Option<Precedence> {
    Some(match operator {
        "*" | "/" | "%" => PRODUCT,
        "+" | "-" => SUM,
        "<<" | ">>" => SHIFT,
        "&" => AND,
        "^" => XOR,
        "|" => OR,
        "==" | "!=" | "<" | ">" | "<=" | ">=" => COMPARISON,
        "&&" => 5,
        "||" => 4,
        ".." | "..=" => RANGE,
        "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=" => ASSIGNMENT,
        _ => return None,
    })
}

/// The precedence of the tokens in `range`, if they are an expression that Rust reads as one unit
/// there. In `a+b*c` that holds for `b*c`, but not for `a+b`.
pub fn whole_expression(code: &[String], range: Range<usize>) -> Option<Precedence> {
    precedence(code, range.clone()).filter(|&own| !needs_brackets(code, range, own))
}

/// The ends of the whole expressions that start at `start`, shortest first.
pub fn whole_expression_ends(code: &[String], start: usize) -> Vec<(usize, Precedence)> {
    if !can_start_expression(code, start) {
        return Vec::new();
    }
    let mut ends = possible_ends(code, start);
    ends.retain(|&(end, own)| !needs_brackets(code, start..end, own));
    ends
}

/// The precedence of the tokens in `range`, if they would be an expression on their own.
pub fn precedence(code: &[String], range: Range<usize>) -> Option<Precedence> {
    let ends = possible_ends(code, range.start);
    ends.into_iter().find(|&(end, _)| end == range.end).map(|(_, own)| own)
}

pub fn can_start_expression(code: &[String], at: usize) -> bool {
    needed_by_left(code, at).is_some()
}

/// Whether an expression with this precedence must be in brackets to stand in place of `range`.
pub fn needs_brackets(code: &[String], range: Range<usize>, own: Precedence) -> bool {
    let needed_by_right = match token_at(code, range.end) {
        "." | "?" | "(" | "[" => ATOM,
        "as" => CAST,
        operator => match binary_precedence(operator) {
            Some(other @ (COMPARISON | RANGE | ASSIGNMENT)) => other + 1,
            other => other.unwrap_or(0),
        },
    };
    needed_by_left(code, range.start).is_none_or(|needed| own < needed) || own < needed_by_right
}

/// The precedence that an expression at `at` needs for what comes before it. `None` if no
/// expression can start there.
fn needed_by_left(code: &[String], at: usize) -> Option<Precedence> {
    let (before, earlier) = (token_before(code, at), token_at(code, at.wrapping_sub(2)));
    match before {
        "" | "}" => Some(0),
        "." | "::" | "as" | "let" | "fn" | "for" | "use" | "struct" | "->" | "#" => None,
        "mut" => (earlier == "&").then_some(PREFIX),
        "!" => (earlier.is_empty() || !is_name(earlier)).then_some(PREFIX),
        _ if ends_value(before) => None,
        ">" if (0..at).any(|start| code[start] == "::" && path_end(code, start) == Some(at)) => {
            None
        }
        "|" | "||" if ends_parameters(code, at - 1) => Some(0),
        "-" | "*" | "&" | "&&" if !follows_value(code, at - 1) => Some(PREFIX),
        operator => match binary_precedence(operator) {
            None | Some(ASSIGNMENT) => Some(0),
            Some(other) => Some(other + 1),
        },
    }
}

fn follows_value(code: &[String], at: usize) -> bool {
    at > 0 && ends_value(&code[at - 1]) && code[at - 1] != "}"
}

/// Whether the token at `at` is the `|` or `||` that ends a closure's parameters.
pub fn ends_parameters(code: &[String], at: usize) -> bool {
    parameter_lists(code).iter().any(|list| list.end == at + 1)
}

/// Each closure's parameters, with the bars around them.
pub fn parameter_lists(code: &[String]) -> Vec<Range<usize>> {
    let mut lists: Vec<Range<usize>> = Vec::new();
    for at in (0..code.len()).filter(|&at| matches!(code[at].as_str(), "|" | "||")) {
        let last_end = lists.last().map(|list| list.end);
        if last_end <= Some(at) && (!follows_value(code, at) || last_end == Some(at)) {
            lists.extend(parameters_end(code, at).map(|end| at..end));
        }
    }
    lists
}

fn parameters_end(code: &[String], start: usize) -> Option<usize> {
    match token_at(code, start) {
        "||" => Some(start + 1),
        "|" => {
            let mut within = places(code, start + 1).take_while(|&at| token_at(code, at) != "=>");
            within.find(|&at| token_at(code, at) == "|").map(|bar| bar + 1)
        }
        _ => None,
    }
}

/// Every place where an expression that starts at `start` could end, with its precedence.
fn possible_ends(code: &[String], start: usize) -> Vec<(usize, Precedence)> {
    let mut ends: Vec<(usize, Precedence)> = Vec::new();
    let (mut at, mut loosest) = (start, ATOM);
    loop {
        while matches!(token_at(code, at), "-" | "!" | "*" | "&" | "&&" | "mut") {
            (at, loosest) = (at + 1, loosest.min(PREFIX));
        }
        if let Some(end) = closure_or_jump_end(code, at) {
            ends.push((end, CLOSURE));
            return ends;
        }
        let Some(end) = primary_end(code, at) else { return ends };
        ends.push((end, loosest));
        // A statement such as `if a{b}` ends with its block, whatever follows.
        let is_statement = matches!(token_before(code, start), "" | "{" | "}" | ";" | "=>");
        if at == start && is_statement && code[end - 1] == "}" && token_at(code, end) != "." {
            return ends;
        }
        at = end;
        while let Some(end) = postfix_end(code, at) {
            at = end;
            ends.push((at, loosest));
        }
        while token_at(code, at) == "as" && at + 1 < code.len() {
            (at, loosest) = (at + 2, loosest.min(CAST));
            ends.push((at, loosest));
        }
        let Some(operator) = binary_precedence(token_at(code, at)) else { return ends };
        (at, loosest) = (at + 1, loosest.min(operator));
        if operator == RANGE && matches!(token_at(code, at), "" | "{" | ")" | "]" | "," | ";") {
            ends.push((at, loosest));
            return ends;
        }
    }
}

/// The end of the longest expression that starts at `start`.
pub fn longest_end(code: &[String], start: usize) -> Option<usize> {
    possible_ends(code, start).last().map(|&(end, _)| end)
}

fn closure_or_jump_end(code: &[String], at: usize) -> Option<usize> {
    match token_at(code, at) {
        "return" | "break" | "continue" => longest_end(code, at + 1).or(Some(at + 1)),
        "move" => closure_or_jump_end(code, at + 1),
        _ => match parameters_end(code, at)? {
            arrow if token_at(code, arrow) == "->" => step(code, type_end(code, arrow + 1)),
            body => longest_end(code, body),
        },
    }
}

/// The end of an operand, before any method calls and indices.
fn primary_end(code: &[String], at: usize) -> Option<usize> {
    let block_end = |open: usize| step(code, open).filter(|_| token_at(code, open) == "{");
    let after = |word: &str| places(code, at).find(|&i| token_at(code, i) == word).map(|i| i + 1);
    match code.get(at)?.as_str() {
        "(" | "[" | "{" => step(code, at),
        "loop" | "unsafe" => block_end(at + 1),
        "for" => block_end(longest_end(code, after("in")?)?),
        "if" | "while" | "match" => {
            let condition = if token_at(code, at + 1) == "let" { after("=")? } else { at + 1 };
            let end = block_end(longest_end(code, condition)?)?;
            if token_at(code, end) == "else" { primary_end(code, end + 1) } else { Some(end) }
        }
        token if is_name(token) => {
            let end = path_end(code, at + 1)?;
            let is_struct = token == "Self" || code.windows(2).any(|two| two == ["struct", token]);
            match (token_at(code, end), token_at(code, end + 1)) {
                ("!", "(" | "[" | "{") => step(code, end + 1),
                ("{", _) if is_struct || (token_at(code, end + 2) == ":" && end > at + 1) => {
                    step(code, end)
                }
                _ => Some(end),
            }
        }
        token => is_atom(token).then_some(at + 1),
    }
}

/// The end of any `::name` and `::<types>` from `at` on.
fn path_end(code: &[String], mut at: usize) -> Option<usize> {
    while token_at(code, at) == "::" {
        at += 1;
        if token_at(code, at) == "<" {
            while token_at(code, at) != ">" {
                at = Some(type_end(code, at + 1))
                    .filter(|&end| matches!(token_at(code, end), "," | ">"))?;
            }
        }
        at += 1;
    }
    (at <= code.len()).then_some(at)
}

/// The end of one call, index, field, method call or `?` that starts at `at`.
fn postfix_end(code: &[String], at: usize) -> Option<usize> {
    match token_at(code, at) {
        "(" | "[" | "?" => step(code, at),
        "." => {
            let end = path_end(code, at + 2)?;
            if token_at(code, end) == "(" { step(code, end) } else { Some(end) }
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::{join, syntax::split_generics, tokens};

    /// The expected lists follow the Rust Reference's table of precedence.
    #[test]
    fn whole_expressions_follow_rusts_precedence() {
        for (source, expected) in [
            ("a+b*c-d", "a a+b*c a+b*c-d b b*c c d"),
            ("-a.f(b)<c", "-a.f(b) -a.f(b)<c a a.f(b) b c"),
            ("a=b|c&d", "a a=b|c&d b b|c&d c c&d d"),
            ("f(|x|x|1)", "f f(|x|x|1) |x|x|1 x x x|1 1"),
            ("s.p::<u8>()?..", "s s.p::<u8>() s.p::<u8>()? s.p::<u8>()?.. u8"),
        ] {
            let code = split_generics(&tokens(source).unwrap());
            let mut found: Vec<String> = Vec::new();
            for start in 0..code.len() {
                let ends = whole_expression_ends(&code, start).into_iter();
                found.extend(ends.map(|(end, _)| join(&code[start..end], 2024)));
            }
            assert_eq!(found.join(" "), expected);
        }
    }
}
