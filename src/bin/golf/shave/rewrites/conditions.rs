//! The conditions under which a pattern keeps the meaning of ordinary code.

use super::by_name;
use crate::rust::expression::{can_start_expression, parameter_lists};
use crate::rust::syntax::{
    is_name, is_number, list_items, opener_of, places, token_at, token_before,
};
use crate::shave::analysis::{
    can_jump, declarations_of, declared_type, ends_function, has_any, has_no_effects, is_stable,
    is_use, may_change, mentions, sets_a_width, variables,
};
use crate::shave::pattern::{Condition, Match};

#[rustfmt::skip]
pub const CONDITIONS: &[(&str, Condition)] = by_name![
    self::answers_result, self::flag_is_unread, self::harmless_attribute, self::independent,
    self::items_have_a_type,
    self::last_and_no_jump, self::last_in_function, self::last_in_loop, self::line_is_parsed,
    self::never_used, self::no_braces, self::no_effects, self::no_tuple, self::no_width,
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

/// The return type sets no width, or else no literal in the body could get its type from the return type alone.
fn return_type_is_implied(found: &Match) -> bool {
    let body = &found.code[found.range.end..];
    let is_bare_literal = |at: usize| {
        is_number(&body[at])
            && (matches!(
                token_before(body, at),
                "" | "=" | "{" | "}" | ";" | "return" | "[" | "(" | "," | "=>"
            ))
    };
    no_width(found) || !(0..body.len()).any(is_bare_literal) && !has_any(body, &["parse", "_"])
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

/// The answer is a closure, and the pattern is the end of it. Its result is compared by value.
fn answers_result(found: &Match) -> bool {
    let is_last = found.code[found.range.end..].len() <= 1 && found.code[0] == "|";
    is_last && token_at(found.code, found.range.end) != ")" && items_have_a_type(found)
}

/// The type is a parameter's of the answer's own closure, which the judge calls to suit.
fn parameter(found: &Match) -> bool {
    parameter_lists(found.code)
        .first()
        .is_some_and(|list| list.start == 0 && found.range.end < list.end)
}

/// The loop's `$expr2` moves into a closure, and the loop does not read the variable that it sets.
fn flag_is_unread(found: &Match) -> bool {
    let (flag, test) = (&found.hole("name")[0], found.hole("expr2"));
    !can_jump(test) && !mentions(found.hole("expr"), flag) && !mentions(test, flag)
}

fn no_effects(found: &Match) -> bool {
    let is_comparison = found.hole("expr").iter().filter(|&token| token == "(").count() == 1
        && has_any(found.hole("expr"), &["cmp"]);
    is_comparison || found.hole_range("expr").is_some_and(|range| has_no_effects(found.code, range))
}

/// The expression has no effects, and is not what makes a variable a `usize`.
fn only_a_size(found: &Match) -> bool {
    no_effects(found) && (variables(found.hole("expr")).is_empty() || unsigned(found))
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

/// The line `$name` is only ever trimmed and parsed, so its line end and the input's end are alike.
fn line_is_parsed(found: &Match) -> bool {
    let (code, name) = (found.code, &found.hole("name")[0]);
    let scope_end = places(code, found.range.end).last().unwrap_or(code.len());
    let mut uses = (found.range.end..scope_end).filter(|&at| is_use(code, at, name));
    uses.all(|at| token_at(code, at + 2) == "trim" && token_at(code, at + 6) == "parse")
        && !has_any(
            &code[found.range.end..scope_end],
            &["match", "Ok", "unwrap_or", "is_ok", "is_err"],
        )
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
