//! Rewrites that are written as Rust with holes, such as `$value.expect($string)`.
//!
//! A hole's name says what it matches. A digit makes another hole of the same kind, as in `$expr2`.
//! A hole that comes twice must match the same tokens twice.
//!
//! | Hole      | Matches                                                   |
//! |-----------|-----------------------------------------------------------|
//! | `$name`   | an identifier                                             |
//! | `$number` | a number                                                  |
//! | `$string` | a string                                                  |
//! | `$semi`   | a `;`, or nothing                                         |
//! | `$type`   | a type                                                    |
//! | `$expr`   | a whole expression; it gets brackets where it needs them  |
//! | `$value`  | the same, with no operator outside brackets               |
//! | `$tokens` | one or more tokens, up to a `;` or a `=`                  |
//! | `$body`   | any tokens, or none                                       |
//!
//! In the replacement, a suffix changes what the hole matched, as in `$number_plus_one`.

use super::edit::{Edit, operand, rust};
use crate::rust::expression::{
    ATOM, Precedence, can_start_expression, needs_brackets, precedence, whole_expression_ends,
};
use crate::rust::syntax::{
    Tokens, is_name, is_number, is_string, places, token_at, token_before, type_end,
};
use std::ops::Range;

enum Piece {
    Token(String),
    Hole(String),
}

/// A place where a pattern fits.
pub struct Match<'a> {
    pub code: &'a [String],
    pub range: Range<usize>,
    holes: Vec<(&'a str, Range<usize>)>,
}

/// Whether an edit keeps the program's meaning where its pattern fits.
pub type Condition = fn(&Match) -> bool;

pub struct Pattern {
    old: Vec<Piece>,
    new: Vec<Piece>,
}

impl Pattern {
    /// From `OLD ~> NEW`.
    pub fn parse(text: &str) -> Option<Self> {
        text.split_once("~>").map(|(old, new)| Self { old: pieces(old), new: pieces(new) })
    }

    /// An edit for each place where the pattern fits.
    pub fn edits(&self, code: &[String], is_ordinary: Condition) -> Vec<Edit> {
        // Most patterns have a token that the code lacks, and this is much quicker than matching.
        if self
            .old
            .iter()
            .any(|piece| matches!(piece, Piece::Token(token) if !code.contains(token)))
        {
            return Vec::new();
        }
        let can_start = |start: usize| match &self.old[0] {
            // The `if` of an `else if` is not a statement of its own.
            Piece::Token(token) if token == "if" => token_before(code, start) != "else",
            Piece::Token(token) if !is_name(token) => true,
            _ => can_start_expression(code, start),
        };
        let mut edits: Vec<Edit> = Vec::new();
        for start in 0..code.len() {
            let mut found = Match { code, range: start..start, holes: Vec::new() };
            if found.fit(start, &self.old)
                && can_start(start)
                && let Some(new) = found.replacement(&self.new)
            {
                edits.push(
                    Edit::replace(code, found.range.clone(), new).ordinary_if(is_ordinary(&found)),
                );
            }
        }
        edits
    }
}

fn pieces(pattern: &str) -> Vec<Piece> {
    let mut tokens = rust(pattern).into_iter();
    let piece = || match tokens.next()? {
        dollar if dollar == "$" => tokens.next().map(Piece::Hole),
        token => Some(Piece::Token(token)),
    };
    std::iter::from_fn(piece).collect()
}

impl<'a> Match<'a> {
    /// The tokens that a hole matched, or none if the pattern has no such hole.
    pub fn hole(&self, name: &str) -> &'a [String] {
        self.hole_range(name).map_or(&[], |range| &self.code[range])
    }

    pub fn hole_range(&self, name: &str) -> Option<Range<usize>> {
        self.holes.iter().find(|(hole, _)| *hole == name).map(|(_, range)| range.clone())
    }

    /// Matches the rest of the `pattern` from `at` on, trying each way to fill each hole.
    fn fit(&mut self, at: usize, pattern: &'a [Piece]) -> bool {
        let code = self.code;
        match pattern {
            [] => {
                self.range.end = at;
                // Neither part of an expression nor part of an `if` chain is a match.
                let own = self.own_precedence();
                let is_cut_off =
                    own.is_some_and(|own| needs_brackets(code, self.range.clone(), own));
                let is_if = matches!(token_at(code, self.range.start), "if" | "else");
                !(is_cut_off || (is_if && token_at(code, at) == "else"))
            }
            [Piece::Token(token), rest @ ..] => {
                token_at(code, at) == token && self.fit(at + 1, rest)
            }
            [Piece::Hole(hole), rest @ ..] => {
                if let Some(earlier) = self.hole_range(hole) {
                    let end = at + earlier.len();
                    return code.get(at..end) == Some(&code[earlier]) && self.fit(end, rest);
                }
                for end in hole_ends(code, at, kind(hole)) {
                    self.holes.push((hole, at..end));
                    if self.fit(end, rest) {
                        return true;
                    }
                    self.holes.pop();
                }
                false
            }
        }
    }

    /// The precedence of the matched tokens, if they are an expression.
    fn own_precedence(&self) -> Option<Precedence> {
        let can_start = can_start_expression(self.code, self.range.start);
        precedence(self.code, self.range.clone()).filter(|_| can_start)
    }

    fn replacement(&self, pattern: &[Piece]) -> Option<Tokens> {
        let (mut new, mut bare) = (Tokens::new(), Tokens::new());
        for piece in pattern {
            let (tokens, is_operand) = match piece {
                Piece::Token(token) => (vec![token.clone()], false),
                Piece::Hole(hole) => {
                    let (hole, suffix) = hole.split_once('_').unwrap_or((hole, ""));
                    (transform(self.hole(hole), suffix)?, kind(hole) == "expr")
                }
            };
            new.extend(if is_operand { operand(&tokens) } else { tokens.clone() });
            bare.extend(tokens);
        }
        let is_expression =
            self.own_precedence().is_some() && precedence(&bare, 0..bare.len()).is_some();
        Some(if is_expression { operand(&new) } else { new })
    }
}

fn kind(hole: &str) -> &str {
    hole.trim_end_matches(char::is_numeric)
}

/// Where a hole that starts at `at` could end, in the order to try.
fn hole_ends(code: &[String], at: usize, kind: &str) -> Vec<usize> {
    let one_token = |fits: fn(&str) -> bool| match code.get(at) {
        Some(token) if fits(token) => vec![at + 1],
        _ => Vec::new(),
    };
    match kind {
        "name" => one_token(is_name),
        "number" => one_token(is_number),
        "string" => one_token(is_string),
        "semi" => vec![at + usize::from(token_at(code, at) == ";")],
        "type" => Some(type_end(code, at)).filter(|&end| end > at).into_iter().collect(),
        "expr" | "value" => {
            let ends = whole_expression_ends(code, at).into_iter().rev();
            ends.filter(|&(_, own)| kind == "expr" || own == ATOM).map(|(end, _)| end).collect()
        }
        "tokens" => places(code, at)
            .skip(1)
            .take_while(|&end| !matches!(&*code[end - 1], ";" | "="))
            .collect(),
        _ => places(code, at).collect(),
    }
}

/// The tokens of a hole, changed as its suffix says. `None` if they do not suit the suffix.
fn transform(taken: &[String], suffix: &str) -> Option<Tokens> {
    let number = || taken.first()?.parse::<u64>().ok();
    let token = match suffix {
        "" => return Some(taken.to_vec()),
        "minus_one" => number()?.checked_sub(1)?.to_string(),
        "plus_one" => number()?.checked_add(1)?.to_string(),
        // After a backslash at the end of a line, a string ignores further line breaks.
        "with_newline" if !taken[0].contains("\\\n") => {
            format!("{}\n\"", taken[0].strip_suffix('"')?)
        }
        "separator" => format!("\"{}\"", taken[0].strip_prefix("\"{}")?.strip_suffix("{}\"")?),
        "width" => words(taken)?.1.to_string(),
        "padded" => {
            let (words, width) = words(taken)?;
            let padded: String = words.iter().map(|word| format!("{word:width$}")).collect();
            format!("\"{padded}\"")
        }
        // The values of `match` arms whose patterns are one token each.
        "values" => {
            let is_value = |&at: &usize| taken[at] != "=>" && token_at(taken, at + 1) != "=>";
            return Some((0..taken.len()).filter(is_value).map(|at| taken[at].clone()).collect());
        }
        "unwrapped" => {
            let unwrap =
                |token: &String| if token == "?" { rust(".unwrap()") } else { vec![token.clone()] };
            return Some(taken.iter().flat_map(unwrap).collect());
        }
        _ => return None,
    };
    Some(vec![token])
}

/// The texts in a list of strings, and the length of the longest.
fn words(list: &[String]) -> Option<(Vec<&str>, usize)> {
    let strings = list.iter().filter(|&token| token != ",");
    let words: Vec<&str> =
        strings.map(|token| token.strip_prefix('"')?.strip_suffix('"')).collect::<Option<_>>()?;
    let width = words.iter().map(|word| word.len()).max()?;
    Some((words, width))
}
