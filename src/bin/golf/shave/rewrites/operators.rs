//! Rewrites of one operator into another.

use crate::rust::expression::{ATOM, PREFIX, binary_precedence, longest_end, precedence};
use crate::rust::expression::{whole_expression, whole_expression_ends};
use crate::rust::syntax::{Tokens, is_name, is_number, places, step, token_at};
use crate::shave::analysis::{has_any, has_no_effects, may_change};
use crate::shave::edit::{Edit, operand, rust};
use std::ops::Range;

/// The operators that have a form such as `+=`.
pub const ARITHMETIC: [&str; 10] = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"];
const OPPOSITES: [[&str; 2]; 4] = [["==", "!="], ["<", ">="], [">", "<="], ["&&", "||"]];
/// Each operator, and the shorter ones that often do as well.
const SHORTER: [(&str, &[&str]); 7] = [
    ("==", &["<", ">"]),
    ("!=", &["<", ">"]),
    ("<=", &["<"]),
    (">=", &[">"]),
    ("..=", &[".."]),
    ("&&", &["&"]),
    ("||", &["|"]),
];

pub fn shorter_operators(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in code.iter().enumerate() {
        let others = SHORTER.iter().filter(|(long, _)| long == token).flat_map(|(_, short)| *short);
        edits.extend(others.map(|short| Edit::replace(code, at..at + 1, rust(short))));
    }
    edits
}

/// Turns `x=x+y` into `x+=y`.
pub fn compound_assignments(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for start in 0..code.len() {
        for (equals, _) in whole_expression_ends(code, start)
            .into_iter()
            .filter(|&(end, _)| token_at(code, end) == "=")
        {
            let (target, operator) = (&code[start..equals], 2 * equals - start + 1);
            let Some(end) = longest_end(code, equals + 1) else { continue };
            if code[equals + 1..].starts_with(target)
                && ARITHMETIC.contains(&token_at(code, operator))
                && whole_expression(code, operator + 1..end).is_some()
            {
                let edit =
                    Edit::replace(code, equals..operator + 1, vec![format!("{}=", code[operator])]);
                let is_unchanged = target
                    .iter()
                    .all(|name| !is_name(name) || !may_change(code, operator + 1..end, name));
                edits.push(edit.ordinary_if(has_no_effects(code, start..equals) && is_unchanged));
            }
        }
    }
    edits
}

/// Moves a `!` into the brackets after it, where it turns each comparison round.
pub fn negations(code: &[String]) -> Vec<Edit> {
    // Of two floats, neither may be the smaller.
    let is_float = |token: &String| is_number(token) && token.contains(['.', 'e', 'f']);
    let is_ordered = !has_any(code, &["f32", "f64", "PartialOrd"]) && !code.iter().any(is_float);
    let mut edits: Vec<Edit> = Vec::new();
    for at in
        (0..code.len()).filter(|&at| code[at] == "!" && matches!(token_at(code, at + 1), "(" | "!"))
    {
        let Some(&(end, _)) =
            whole_expression_ends(code, at).iter().find(|&&(_, own)| own == PREFIX)
        else {
            continue;
        };
        let is_ordinary = is_ordered || !has_any(&code[at..end], &["<", ">", "<=", ">="]);
        edits.push(
            Edit::replace(code, at..end, operand(&negated(code, at + 1..end)))
                .ordinary_if(is_ordinary),
        );
    }
    edits
}

fn negated(code: &[String], range: Range<usize>) -> Tokens {
    let own = precedence(code, range.clone());
    if own == Some(ATOM) && code[range.start] == "(" && step(code, range.start) == Some(range.end) {
        return negated(code, range.start + 1..range.end - 1);
    } else if own == Some(PREFIX) && code[range.start] == "!" {
        return code[range.start + 1..range.end].to_vec();
    }
    // The last of the loosest operators splits the expression.
    let splits = |&at: &usize| {
        binary_precedence(&code[at]) == own && precedence(code, range.start..at).is_some()
    };
    let at = places(code, range.start).take_while(|&at| at < range.end).filter(splits).last();
    let opposite = |at: usize| {
        let pair = OPPOSITES.iter().find(|pair| pair.contains(&&*code[at]))?;
        Some((at, pair[usize::from(pair[0] == code[at])]))
    };
    match at.and_then(opposite) {
        Some((at, operator @ ("&&" | "||"))) => {
            let [left, right] =
                [range.start..at, at + 1..range.end].map(|side| operand(&negated(code, side)));
            [left, rust(operator), right].concat()
        }
        Some((at, operator)) => {
            [&code[range.start..at], &rust(operator), &code[at + 1..range.end]].concat()
        }
        None => [rust("!"), operand(&code[range])].concat(),
    }
}
