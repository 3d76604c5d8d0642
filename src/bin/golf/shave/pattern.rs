//! Rewrites that are written as Rust with holes, such as `$value.expect($body)`.
//!
//! A hole's name says what it matches. A digit makes another hole of the same kind, as in `$expr2`.
//! A hole that comes twice must match the same tokens twice.
//!
//! | Hole      | Matches                                   |
//! |-----------|-------------------------------------------|
//! | `$name`   | an identifier                             |
//! | `$number` | a number                                  |
//! | `$string` | a string                                  |
//! | `$semi`   | a `;`, or nothing                         |
//! | `$type`   | a type                                    |
//! | `$value`  | a whole value, with its calls and indices |
//! | `$expr`   | one or more tokens, up to a `;`           |
//! | `$body`   | any tokens, or none                       |
//!
//! In the replacement, a suffix changes what the hole matched, as in `$number_plus_one`.

use super::edit::Edit;
use crate::rust::syntax::{Tokens, ends_value, is_atom, is_name, is_number, is_string, places};
use crate::rust::syntax::{split_generics, step, token_at, token_before, type_end};
use crate::rust::tokens;
use std::ops::Range;

enum Piece {
    Token(String),
    Hole(String),
}

type Filled<'a> = Vec<(&'a str, Range<usize>)>;

/// An edit for each place where `old` fits. `$value` takes as much as it can, and other holes as little.
pub fn rewrite(code: &[String], old: &str, new: &str) -> Vec<Edit> {
    let (old, new) = (pieces(old), pieces(new));
    let edit_at = |at: usize| -> Option<Edit> {
        let mut filled = Filled::new();
        let end = fit(code, at, &old, &mut filled)?;
        let parts = new.iter().map(|piece| match piece {
            Piece::Token(token) => Some(vec![token.clone()]),
            Piece::Hole(hole) => {
                let (hole, how) = hole.split_at(hole.find('_').unwrap_or(hole.len()));
                let (_, range) = filled.iter().find(|(name, _)| *name == hole)?;
                derive(&code[range.clone()], how)
            }
        });
        Some(Edit::new(at..end, parts.collect::<Option<Vec<Tokens>>>()?.concat()))
    };
    (0..code.len()).filter_map(edit_at).collect()
}

fn pieces(pattern: &str) -> Vec<Piece> {
    let mut tokens = split_generics(&tokens(pattern).expect("patterns are Rust")).into_iter();
    let piece = || match tokens.next()? {
        dollar if dollar == "$" => tokens.next().map(Piece::Hole),
        token => Some(Piece::Token(token)),
    };
    std::iter::from_fn(piece).collect()
}

/// Where the pattern ends, if it fits at `at`.
fn fit<'a>(
    code: &[String],
    at: usize,
    pattern: &'a [Piece],
    filled: &mut Filled<'a>,
) -> Option<usize> {
    let (hole, rest) = match pattern {
        [] => return Some(at),
        [Piece::Token(token), rest @ ..] if token_at(code, at) == token => {
            return fit(code, at + 1, rest, filled);
        }
        [Piece::Token(_), ..] => return None,
        [Piece::Hole(hole), rest @ ..] => (hole.as_str(), rest),
    };
    if let Some((_, earlier)) = filled.iter().find(|(name, _)| *name == hole) {
        let end = at + earlier.len();
        let same = code.get(at..end) == Some(&code[earlier.clone()]);
        return if same { fit(code, end, rest, filled) } else { None };
    }
    ends(code, at, hole).into_iter().find_map(|end| {
        filled.push((hole, at..end));
        fit(code, end, rest, filled).or_else(|| filled.pop().and(None))
    })
}

/// Where a hole that starts at `at` could end.
fn ends(code: &[String], at: usize, hole: &str) -> Vec<usize> {
    let one = |fits: fn(&str) -> bool| {
        code.get(at).filter(|token| fits(token)).map(|_| at + 1).into_iter().collect()
    };
    match hole.trim_end_matches(char::is_numeric) {
        "name" => one(is_name),
        "number" => one(is_number),
        "string" => one(is_string),
        "semi" => vec![at + usize::from(token_at(code, at) == ";")],
        "type" => Some(type_end(code, at)).filter(|&end| end > at).into_iter().collect(),
        "value" => value_ends(code, at).into_iter().rev().collect(),
        "expr" => places(code, at).skip(1).take_while(|&end| code[end - 1] != ";").collect(),
        _ => places(code, at).collect(),
    }
}

fn value_ends(code: &[String], start: usize) -> Vec<usize> {
    let (before, first) = (token_before(code, start), token_at(code, start));
    let continues = matches!(before, "." | "::") || ends_value(before) && before != "}";
    if start >= code.len()
        || start > 0 && continues
        || !(is_atom(first) || matches!(first, "(" | "["))
    {
        return Vec::new();
    }
    let next = |&at: &usize| match (token_at(code, at), token_at(code, at + 1)) {
        ("::", "<") => places(code, at + 2)
            .map(|at| type_end(code, at))
            .find(|&end| token_at(code, end) == ">")
            .map(|end| end + 1),
        ("." | "::" | "!", _) => step(code, at + 1),
        ("(" | "[" | "?", _) => step(code, at),
        _ => None,
    };
    std::iter::successors(step(code, start), next).collect()
}

/// The tokens of a hole, changed as its suffix says.
fn derive(taken: &[String], how: &str) -> Option<Tokens> {
    let one = |token: String| Some(vec![token]);
    let number = || taken[0].parse::<u64>().ok();
    match how {
        "" => Some(taken.to_vec()),
        "_minus_one" => one(number()?.checked_sub(1)?.to_string()),
        "_plus_one" => one(number()?.checked_add(1)?.to_string()),
        "_with_newline" => one(format!("{}\n\"", taken[0].strip_suffix('"')?)),
        "_between" => one(format!("\"{}\"", taken[0].strip_prefix("\"{}")?.strip_suffix("{}\"")?)),
        "_width" => one(width(&words(taken)?).to_string()),
        "_padded" => {
            let words = words(taken)?;
            let padded = words.iter().map(|word| format!("{word:0$}", width(&words)));
            one(format!("\"{}\"", padded.collect::<String>()))
        }
        "_values" => {
            let arms = (0..taken.len()).filter(|&at| taken[at] != "=>");
            let values = arms.filter(|&at| token_at(taken, at + 1) != "=>");
            Some(values.map(|at| taken[at].clone()).collect())
        }
        "_unwrapped" => {
            let unwrap = |token: &String| match token.as_str() {
                "?" => [".", "unwrap", "(", ")"].map(str::to_owned).to_vec(),
                _ => vec![token.clone()],
            };
            Some(taken.iter().flat_map(unwrap).collect())
        }
        _ => unreachable!("no rewrite asks for {how}"),
    }
}

/// The texts in a list of strings.
fn words(list: &[String]) -> Option<Vec<&str>> {
    let strings = list.iter().filter(|&token| token != ",");
    strings.map(|token| token.strip_prefix('"')?.strip_suffix('"')).collect()
}

fn width(words: &[&str]) -> usize {
    words.iter().map(|word| word.len()).max().unwrap_or(0)
}
