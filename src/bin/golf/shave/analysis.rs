//! Facts about a program that decide whether a rewrite is ordinary. They come from its tokens alone,
//! so where one cannot be sure, each function gives the answer that makes the rewrite a guess.

use super::format::FormatCall;
use crate::rust::expression::{
    ASSIGNMENT, binary_precedence, can_start_expression, ends_parameters, parameter_lists,
    whole_expression_ends,
};
use crate::rust::syntax::{
    closure_start, ends_value, is_name, is_number, named_function, opener_of, places, step,
    token_at, token_before,
};
use std::ops::Range;

/// The number types that Rust does not infer for a bare literal, as it does `i32` and `f64`.
const WIDTHS: [&str; 12] =
    ["u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i64", "i128", "isize", "f32"];

/// Methods of the standard library that change nothing, whatever they are called on.
#[rustfmt::skip]
const READING_METHODS: [&str; 22] = [
    "abs", "as_bytes", "as_str", "chars", "clone", "contains", "ends_with", "is_empty", "iter",
    "len", "parse", "pow", "repeat", "saturating_sub", "split", "split_once",
    "split_whitespace", "starts_with", "to_owned", "to_string", "trim", "unwrap",
];
/// These change nothing if they come after one of those, and so use up an iterator of their own.
#[rustfmt::skip]
const ITERATOR_METHODS: [&str; 20] = [
    "all", "any", "bytes", "cloned", "collect", "copied", "count", "enumerate", "filter",
    "flat_map", "map", "max", "min", "nth", "product", "rev", "skip", "sum", "take", "zip",
];

/// Methods that lock standard input or a mutex, or borrow from a `RefCell`.
const LOCKING_METHODS: [&str; 8] =
    ["borrow", "borrow_mut", "lines", "lock", "read", "read_line", "try_lock", "write"];

/// Whether the token at `at` is this variable, and no method, field, macro or part of a path.
pub fn is_use(code: &[String], at: usize, name: &str) -> bool {
    code[at] == name
        && !matches!(token_before(code, at), "." | "::")
        && !matches!(token_at(code, at + 1), "::" | "!")
}

/// The variables and constants that `tokens` mention, also inside format strings.
pub fn variables(tokens: &[String]) -> Vec<&str> {
    let mut names: Vec<&str> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_type =
            token_before(tokens, at) == "as" || token_at(tokens, at.wrapping_sub(2)) == "::";
        let is_value = !is_type
            && token_at(tokens, at + 1) != "("
            && !matches!(&**token, "true" | "false" | "_");
        if is_name(token) && is_use(tokens, at, token) && is_value {
            names.push(token);
        }
        names.extend(FormatCall::at(tokens, at).iter().flat_map(FormatCall::captured_names));
    }
    names
}

pub fn mentions(tokens: &[String], name: &str) -> bool {
    (0..tokens.len()).any(|at| is_use(tokens, at, name)) || variables(tokens).contains(&name)
}

/// Whether any of the `words` is among the `tokens`.
pub fn has_any(tokens: &[String], words: &[&str]) -> bool {
    tokens.iter().any(|token| words.contains(&token.as_str()))
}

/// Whether the tokens can leave the enclosing loop or function.
pub fn can_jump(tokens: &[String]) -> bool {
    has_any(tokens, &["return", "break", "continue", "?"])
}

/// Whether evaluating the expression in `range` does nothing but give a value, or panic.
pub fn has_no_effects(code: &[String], range: Range<usize>) -> bool {
    !can_jump(&code[range.clone()]) && range.into_iter().all(|at| is_harmless(code, at))
}

/// Whether the token at `at` is no assignment or loop, and calls nothing that could have effects.
fn is_harmless(code: &[String], at: usize) -> bool {
    let two_before = token_at(code, at.wrapping_sub(2));
    match (token_before(code, at), code[at].as_str(), token_at(code, at + 1)) {
        (".", method, "(" | "::") => {
            is_reading_method(code, method)
                || (two_before == ")" && ITERATOR_METHODS.contains(&method))
        }
        (_, name, "!") if is_name(name) => matches!(name, "format" | "vec" | "matches"),
        (_, name, "(") if is_name(name) => matches!(name, "Some" | "Ok" | "Err"),
        // A function or closure that is passed by name could do anything.
        ("(" | "::", name, ")") if is_name(name) => name == "parse" || !takes_function(code, at),
        (_, ")" | "]", "(") => false,
        (_, "mut" | "while" | "loop" | "for" | "unsafe", _) => false,
        (_, token, _) => binary_precedence(token) != Some(ASSIGNMENT),
    }
}

/// Whether the token at `at` is in the argument of a method such as `map`.
fn takes_function(code: &[String], at: usize) -> bool {
    let method = opener_of(code, at).map_or("", |open| token_before(code, open));
    matches!(method, "all" | "any" | "filter" | "flat_map" | "map" | "split")
}

fn is_reading_method(code: &[String], method: &str) -> bool {
    READING_METHODS.contains(&method) && !code.windows(2).any(|two| two == ["fn", method])
}

/// Whether the expression in `range` would have the same value anywhere in `span`, and no effects.
pub fn is_stable(code: &[String], range: Range<usize>, span: Range<usize>) -> bool {
    // A `&mut` that is passed on looks like any other argument.
    let uses = |range: &Range<usize>, name: &str| {
        Vec::from_iter(range.clone().filter(|&at| is_use(code, at, name)))
    };
    let is_looked_into = |name: &str| {
        uses(&range, name)
            .iter()
            .any(|&at| token_before(code, at) == "*" || matches!(token_at(code, at + 1), "." | "["))
    };
    let is_passed_on = |name: &str| {
        uses(&span, name).iter().any(|&at| {
            token_before(code, at) != "&" && !matches!(token_at(code, at + 1), "." | "[")
        })
    };
    let is_fixed = |name: &&str| {
        let declarations = declarations_of(code, name);
        let is_hidden = declarations.iter().any(|at| span.contains(at));
        let may_be_changed =
            may_change(code, span.clone(), name) || is_looked_into(name) && is_passed_on(name);
        !declarations.is_empty() && !is_hidden && !may_be_changed
    };
    has_no_effects(code, range.clone()) && variables(&code[range.clone()]).iter().all(is_fixed)
}

/// Whether the variable is declared `mut` within `span`, or could be changed there.
pub fn may_change(code: &[String], span: Range<usize>, name: &str) -> bool {
    let declarations = declarations_of(code, name);
    let mut occurrences = span.filter(|&at| is_use(code, at, name));
    occurrences.any(|at| match token_before(code, at) {
        "mut" | "static" => true,
        _ if declarations.contains(&at) => declares_mutable_reference(code, at),
        _ => is_written_to(code, at),
    })
}

/// Whether the declaration at `at` has `&mut`, `iter_mut` or the like in its type or value.
fn declares_mutable_reference(code: &[String], at: usize) -> bool {
    let tokens = places(code, at).map(|place| token_at(code, place));
    tokens
        .take_while(|token| !matches!(*token, ";" | "," | "{"))
        .any(|token| token.ends_with("mut"))
}

/// Whether the variable at `at`, or a field or element of it, is assigned to or has a method
/// called on it that could change it.
fn is_written_to(code: &[String], at: usize) -> bool {
    // In `(y,m)=(1,2)` it is assigned to, but not in `v[y]=1`.
    let groups = std::iter::successors(opener_of(code, at), |&open| opener_of(code, open));
    let mut patterns =
        groups.take_while(|&open| code[open] != "{" && can_start_expression(code, open));
    if patterns.any(|open| step(code, open).is_some_and(|end| token_at(code, end) == "=")) {
        return true;
    }
    for (end, _) in whole_expression_ends(code, at) {
        match (token_at(code, end), token_at(code, end + 1), token_at(code, end + 2)) {
            (".", "min" | "max", "(") => return token_at(code, end + 3) == ")",
            (".", method, "(" | "::") => return !is_reading_method(code, method),
            ("." | "[", ..) => {}
            (operator, ..) => return binary_precedence(operator) == Some(ASSIGNMENT),
        }
    }
    true
}

/// Where `name` is declared: in a `let`, `for`, `const`, parameter list or `match` arm.
pub fn declarations_of(code: &[String], name: &str) -> Vec<usize> {
    let within = patterns(code).into_iter().flatten();
    within.filter(|&at| is_use(code, at, name)).collect()
}

/// The name of the variable's type, if it is declared once and with a type of one word.
pub fn declared_type<'a>(code: &'a [String], name: &str) -> Option<&'a str> {
    match declarations_of(code, name)[..] {
        [at] if token_at(code, at + 1) == ":" => Some(token_at(code, at + 2)),
        _ => None,
    }
}

/// The ranges of tokens that declare names. They include any types that are written there.
pub fn patterns(code: &[String]) -> Vec<Range<usize>> {
    let mut patterns = parameter_lists(code);
    for (at, token) in code.iter().enumerate() {
        let up_to = |words: &[&str]| places(code, at).find(|&i| words.contains(&token_at(code, i)));
        let range = match token.as_str() {
            "let" | "const" | "static" => up_to(&["=", ";"]).map(|end| at..end),
            "for" => up_to(&["in", "{"]).map(|end| at..end),
            "fn" => up_to(&["("]).and_then(|open| Some(open..step(code, open)?)),
            "=>" => {
                let arms = opener_of(code, at).map_or(0, |open| open + 1);
                let after_arm =
                    |&i: &usize| i == arms || matches!(token_before(code, i), "," | "}");
                let start = places(code, arms).take_while(|&i| i < at).filter(after_arm).last();
                start.map(|start| start..(start..at).find(|&i| code[i] == "if").unwrap_or(at))
            }
            _ => None,
        };
        patterns.extend(range);
    }
    patterns
}

/// Whether leaving out this type could change the width of a number.
pub fn sets_a_width(code: &[String], of_type: &[String]) -> bool {
    has_any(of_type, &WIDTHS) || (!of_type.is_empty() && has_any(code, &["type"]))
}

/// The name of the `fn` that the judge calls, if the answer is one.
pub fn answers_function(code: &[String]) -> Option<&str> {
    let is_fn = closure_start(code).is_none() && !code.windows(2).any(|two| two == ["fn", "main"]);
    named_function(code).filter(|_| is_fn).map(|(name, _)| name)
}

/// Whether the return type sets no width, or else nothing in the `body` could get its type from the
/// return type alone.
pub fn is_return_type_implied(code: &[String], of_type: &[String], body: &[String]) -> bool {
    let is_operand = |at: usize| {
        let operator = token_before(body, at);
        binary_precedence(operator).is_some_and(|own| own != ASSIGNMENT)
            && !operator.starts_with('|')
            && at > 1
            && ends_value(&body[at - 2])
    };
    let is_bare_literal =
        |at: usize| is_number(&body[at]) && !body[at].contains(['u', 'i', 'f']) && !is_operand(at);
    !sets_a_width(code, of_type)
        || (!(0..body.len()).any(is_bare_literal)
            && !has_any(body, &["parse", "_", "sum", "product"]))
}

/// Whether the `}` at `close` ends the body of a function or closure.
pub fn ends_function(code: &[String], close: usize) -> bool {
    let Some(open) = opener_of(code, close).filter(|&open| open > 0) else { return false };
    let level = opener_of(code, open).map_or(0, |outer| outer + 1);
    let before: Vec<&str> =
        places(code, level).take_while(|&at| at < open).map(|at| &*code[at]).collect();
    let mut head = before.iter().rev().take_while(|&&token| !matches!(token, ";" | "{" | "="));
    head.any(|&token| token == "fn" || token == "->") || ends_parameters(code, open - 1)
}

/// Whether the program could touch files, start processes or use the network. A wrong guess in
/// such a program could do damage while it is being tried.
pub fn reaches_outside(code: &[String]) -> bool {
    let has_macros = has_any(code, &["macro_rules"]);
    (0..code.len()).any(|at| match code[at].trim_start_matches("r#") {
        "extern" | "asm" | "global_asm" | "naked_asm" | "include" => true,
        "mod" => token_at(code, at + 2) == ";",
        "Command" => has_any(code, &["process"]),
        "fs" | "net" | "os" | "path" => {
            let statement = code[..at].rsplit(|token| token == ";").next().unwrap_or_default();
            let is_in_path = token_before(code, at) == "::" || token_at(code, at + 1) == "::";
            is_in_path || has_any(statement, &["use"]) || has_macros
        }
        _ => false,
    })
}

/// How many calls happen while a temporary lock or `RefCell` borrow may be held. Rust keeps such a
/// temporary to the end of its statement, so joining two statements can deadlock or panic.
pub fn calls_under_a_lock(code: &[String]) -> usize {
    let takes_lock =
        |at: usize| token_before(code, at) == "." && LOCKING_METHODS.contains(&token_at(code, at));
    let is_function_call = |at: usize| {
        is_name(&code[at]) && is_use(code, at, &code[at]) && token_at(code, at + 1) == "("
    };
    let mut calls: usize = 0;
    for lock in (0..code.len()).filter(|&at| takes_lock(at)) {
        let mut groups =
            std::iter::successors(opener_of(code, lock), |&open| opener_of(code, open));
        let block = groups.find(|&open| code[open] == "{").map_or(0, |open| open + 1);
        let mut later = places(code, block).filter(|&at| at > lock);
        let end = later.find(|&at| matches!(token_at(code, at), ";" | "}")).unwrap_or(code.len());
        calls += (lock + 1..end).filter(|&at| takes_lock(at) || is_function_call(at)).count();
    }
    calls
}
