//! The conditions under which a pattern keeps the meaning of ordinary code.

use super::by_name;
use crate::rust::expression::{can_start_expression, parameter_lists};
use crate::rust::syntax::{
    closure_start, is_name, is_number, list_items, opener_of, places, step, token_at, token_before,
};
use crate::shave::analysis::{
    can_jump, declarations_of, declared_type, ends_function, has_any, has_no_effects,
    is_return_type_implied, is_stable, is_use, may_change, mentions, sets_a_width, variables,
};
use crate::shave::edit::rust;
use crate::shave::pattern::{Condition, Match};
use std::ops::Range;

#[rustfmt::skip]
pub const CONDITIONS: &[(&str, Condition)] = by_name![
    self::answers_result, self::flag_is_unread, self::harmless_attribute, self::independent,
    self::items_have_a_type,
    self::last_and_no_jump, self::last_in_function, self::last_in_loop, self::line_is_parsed,
    self::never_used, self::no_braces, self::no_tuple, self::no_width,
    self::only_a_size, self::only_use, self::parameter, self::plain_count, self::plain_swap,
    self::print, self::return_type_is_implied, self::unsigned,
];

/// The types that are left out are no number types that could be inferred otherwise.
fn no_width(found: &Match) -> bool {
    ["type", "type2"].iter().all(|hole| !sets_a_width(found.code, found.hole(hole)))
}

/// The same, or else nothing in the program could make numbers of whatever type is asked for.
fn items_have_a_type(found: &Match) -> bool {
    let is_literal_range = |three: &[String]| {
        is_number(&three[0]) && three[1].starts_with("..") && !is_name(&three[2])
    };
    no_width(found)
        || !has_any(found.code, &["<<", "parse", "sum", "product", "_"])
            && !found.code.windows(3).any(is_literal_range)
}

fn return_type_is_implied(found: &Match) -> bool {
    let open = found.range.end - 1;
    is_return_type_implied(
        found.code,
        found.hole("type"),
        &found.code[open..step(found.code, open).unwrap_or(open)],
    )
}

/// The pattern ends with the function, so that a `return` and a last value mean the same.
fn last_in_function(found: &Match) -> bool {
    ends_function(found.code, found.range.end - 1)
}

/// The same, for a loop whose test `$expr2` moves into a closure.
fn last_and_no_jump(found: &Match) -> bool {
    last_in_function(found) && !can_jump(found.hole("expr2"))
}

/// The pattern ends with the body of a loop.
fn last_in_loop(found: &Match) -> bool {
    let Some(open) = opener_of(found.code, found.range.start) else { return false };
    let level = opener_of(found.code, open).map_or(0, |outer| outer + 1);
    let before = places(found.code, level).take_while(|&at| at < open).map(|at| &*found.code[at]);
    let keyword = before
        .filter(|token| ["for", "while", "loop", "if", "else", "match", ";", "{"].contains(token));
    matches!(keyword.last(), Some("for" | "while" | "loop"))
}

/// The answer is a closure, and the pattern makes a `Vec` at the end of it. A set, a `String` or an
/// `Option` would do more than hold the items.
fn answers_result(found: &Match) -> bool {
    let is_last = matches!(found.code[found.range.end..].concat().as_str(), "" | "}");
    let is_vec = found.hole("type").first().is_none_or(|name| name == "Vec");
    is_last && is_vec && closure_start(found.code).is_some() && items_have_a_type(found)
}

/// The type is a parameter's of the answer's own closure, which the judge calls to suit.
fn parameter(found: &Match) -> bool {
    let is_answers = |list: &Range<usize>| Some(list.start) == closure_start(found.code);
    parameter_lists(found.code)
        .into_iter()
        .find(is_answers)
        .is_some_and(|list| list.contains(&found.range.end))
}

/// The loop's `$expr2` moves into a closure, and the loop does not read the variable that it sets.
fn flag_is_unread(found: &Match) -> bool {
    let (flag, test) = (&found.hole("name")[0], found.hole("expr2"));
    !can_jump(test) && !mentions(found.hole("expr"), flag) && !mentions(test, flag)
}

/// The expression has no effects, and is not what makes a variable a `usize`.
fn only_a_size(found: &Match) -> bool {
    found.hole_range("expr").is_some_and(|range| has_no_effects(found.code, range))
        && (variables(found.hole("expr")).is_empty() || unsigned(found))
}

/// `$expr` is a length, or arithmetic that starts with a variable of an unsigned type.
fn unsigned(found: &Match) -> bool {
    match found.hole("expr") {
        tokens if has_any(tokens, &["as", "if", "match"]) => false,
        [.., method, _, _] if method == "len" || method == "count" => true,
        [name, rest @ ..] => {
            !has_any(rest, &["."])
                && declared_type(found.code, name).is_some_and(|name| name.starts_with('u'))
        }
        [] => false,
    }
}

/// The line `$name` is only ever trimmed, parsed and unwrapped, and that before any branch. So at the
/// end of the input the program panics either way.
fn line_is_parsed(found: &Match) -> bool {
    let (code, name) = (found.code, &found.hole("name")[0]);
    let later = &code[found.range.end..places(code, found.range.end).last().unwrap_or(code.len())];
    let Some(at) = (0..later.len()).find(|&at| is_use(later, at, name)) else { return false };
    let call = (at + 6..later.len()).find(|&i| later[i] == "(");
    later[at + 1..].starts_with(&rust(".trim().parse"))
        && call.is_some_and(|open| matches!(token_at(later, open + 3), "unwrap" | "expect"))
        && !has_any(&later[..at], &["{", "|", "||", "&&", "?", "return"])
        && !mentions(&later[at + 1..], name)
}

/// The names that the `let` declares are not mentioned after it, and its type pins nothing.
fn never_used(found: &Match) -> bool {
    let later = &found.code[found.range.end..];
    !has_any(found.hole("tokens"), &[":"])
        && !found.hole("tokens").iter().any(|name| mentions(later, name))
}

/// `$body` is a chain of methods on the closure's parameter, and does not mention that again.
fn only_use(found: &Match) -> bool {
    let body = found.hole("body");
    token_at(body, 0) == "."
        && found.hole("name").iter().chain(found.hole("tokens")).all(|name| !mentions(body, name))
}

/// The temporary `$name` is a whole statement's value, and is not needed again.
fn plain_swap(found: &Match) -> bool {
    let (code, name) = (found.code, &found.hole("name")[0]);
    let ends_statement =
        token_before(code, found.range.end) == ";" || token_at(code, found.range.end) == "}";
    ends_statement
        && !mentions(found.hole("expr"), name)
        && !mentions(&code[found.range.end..], name)
}

/// The comma is not the one that makes `(a,)` a tuple.
fn no_tuple(found: &Match) -> bool {
    let Some(open) = opener_of(found.code, found.range.start) else { return false };
    let is_call = !can_start_expression(found.code, open)
        && !matches!(token_before(found.code, open), "let" | "for" | "->" | "mut");
    is_call || list_items(found.code, open).len() > 1
}

/// The attribute changes no layout and removes no code.
fn harmless_attribute(found: &Match) -> bool {
    found.hole("body").first().is_some_and(|name| matches!(&**name, "derive" | "inline" | "allow"))
}

/// The second of two `let`s does not depend on the first, whose names are in `$tokens`.
fn independent(found: &Match) -> bool {
    let mut declared = found.hole("tokens").iter().filter(|&token| token != "mut" && token != ",");
    !declared.any(|name| mentions(found.hole("expr2"), name))
}

/// A `while` loop counts `$name` from a literal to a bound `$expr2` that stays the same. Only its
/// last statement changes the counter, and the statements `$body2` before it do not use that.
fn plain_count(found: &Match) -> bool {
    let (code, counter) = (found.code, &found.hole("name")[0]);
    let (Some(body), Some(bound)) = (found.hole_range("body"), found.hole_range("expr2")) else {
        return false;
    };
    // Without its `let`, a later use of the counter could mean an earlier variable of that name.
    let is_used_later = mentions(&code[found.range.end..], counter)
        && declarations_of(code, counter).iter().any(|&at| at < found.range.start);
    matches!(found.hole("expr"), [start] if is_number(start))
        && !mentions(found.hole("expr2"), counter)
        && is_stable(code, bound, body.clone())
        && !may_change(code, body, counter)
        && !has_any(found.hole("body"), &["continue"])
        && !mentions(found.hole("body2"), counter)
        && !is_used_later
}

fn print(found: &Match) -> bool {
    matches!(&*found.hole("name")[0], "print" | "println")
}

/// The string means the same as a format string.
fn no_braces(found: &Match) -> bool {
    print(found) && !found.hole("string")[0].contains(['{', '}'])
}
