//! The conditions under which a pattern in the table keeps the program's meaning.

use crate::rust::expression::can_start_expression;
use crate::rust::syntax::{is_number, list_items, opener_of, token_before};
use crate::shave::analysis::{
    can_jump, declarations_of, ends_function, has_any, has_no_effects, is_stable, may_change,
    mentions, sets_a_width,
};
use crate::shave::pattern::Match;

pub fn safe(_: &Match) -> bool {
    true
}

pub fn guess(_: &Match) -> bool {
    false
}

/// The types that are left out are no number types that could be inferred otherwise.
pub fn if_no_width(found: &Match) -> bool {
    ["type", "type2"].iter().all(|hole| !sets_a_width(found.code, found.hole(hole)))
}

/// The pattern ends with the function, so that a `return` and a last value mean the same.
pub fn if_last_in_function(found: &Match) -> bool {
    ends_function(found.code, found.range.end - 1)
}

/// The same, for a loop whose test `$expr2` moves into a closure.
pub fn if_last_and_no_jump(found: &Match) -> bool {
    if_last_in_function(found) && if_no_jump(found)
}

pub fn if_no_jump(found: &Match) -> bool {
    !can_jump(found.hole("expr2"))
}

/// A flag's loop stops at the first hit, as `any` does, and its test does not read the flag.
pub fn if_flag_is_unread(found: &Match) -> bool {
    let flag = &found.hole("name")[0];
    if_no_jump(found) && !mentions(found.hole("expr"), flag) && !mentions(found.hole("expr2"), flag)
}

pub fn if_no_effects(found: &Match) -> bool {
    found.hole_range("expr").is_some_and(|range| has_no_effects(found.code, range))
}

/// The comma is not the one that makes `(a,)` a tuple.
pub fn if_no_tuple(found: &Match) -> bool {
    let Some(open) = opener_of(found.code, found.range.start) else { return false };
    let is_call = !can_start_expression(found.code, open)
        && !matches!(token_before(found.code, open), "let" | "for" | "->" | "mut");
    is_call || list_items(found.code, open).len() > 1
}

/// The attribute changes no layout and removes no code.
pub fn if_harmless_attribute(found: &Match) -> bool {
    found.hole("body").first().is_some_and(|name| matches!(&**name, "derive" | "inline" | "allow"))
}

/// The second of two `let`s does not depend on the first, whose names are in `$tokens`.
pub fn if_independent(found: &Match) -> bool {
    let mut declared = found.hole("tokens").iter().filter(|&token| token != "mut" && token != ",");
    !declared.any(|name| mentions(found.hole("expr2"), name))
}

/// A `while` loop counts `$name` from a literal to a bound `$expr2` that stays the same. Only its
/// last statement changes the counter, and the statements `$body2` before it do not use that.
pub fn if_plain_count(found: &Match) -> bool {
    let (code, counter) = (found.code, &found.hole("name")[0]);
    let (Some(body), Some(bound)) = (found.hole_range("body"), found.hole_range("expr2")) else {
        return false;
    };
    // Without its `let`, a later use of the counter could mean an earlier variable of that name.
    let is_used_later = mentions(&code[found.range.end..], counter)
        && declarations_of(code, counter).iter().any(|&at| at < found.range.start);
    matches!(found.hole("expr"), [start] if is_number(start))
        && is_stable(code, bound, body.clone())
        && !may_change(code, body, counter)
        && !has_any(found.hole("body"), &["continue"])
        && !mentions(found.hole("body2"), counter)
        && !is_used_later
}

/// Every order in the program is total, so that "not less" means "greater or equal".
pub fn if_no_floats(found: &Match) -> bool {
    let is_float = |token: &String| is_number(token) && token.contains(['.', 'e', 'f']);
    !has_any(found.code, &["f32", "f64", "PartialOrd"]) && !found.code.iter().any(is_float)
}

/// The string means the same as a format string.
pub fn if_no_braces(found: &Match) -> bool {
    let is_print = matches!(&*found.hole("name")[0], "print" | "println");
    is_print && !found.hole("string")[0].contains(['{', '}'])
}
