//! Moves what both branches of an `if` have in common out of it.

use crate::rust::expression::{longest_end, whole_expression};
use crate::rust::syntax::{places, step, token_at, token_before};
use crate::shave::analysis::{has_any, has_no_effects};
use crate::shave::edit::{Edit, common_ends, operand, rust};
use std::ops::Range;

pub fn hoist_common_code(code: &[String]) -> Vec<Edit> {
    let starts = (0..code.len()).filter(|&at| code[at] == "if" && token_before(code, at) != "else");
    starts.filter_map(|start| hoist(code, start)).flatten().collect()
}

fn hoist(code: &[String], start: usize) -> Option<Vec<Edit>> {
    let open = longest_end(code, start + 1).filter(|&open| token_at(code, open) == "{")?;
    let middle = step(code, open)
        .filter(|&at| token_at(code, at) == "else" && token_at(code, at + 1) == "{")?;
    let end = step(code, middle + 1)?;
    let branches = [open + 1..middle - 1, middle + 2..end - 1];
    let [first, second] = branches.clone().map(|branch| &code[branch]);
    let (same_start, same_end) = common_ends(first, second);

    let middles = |before: usize, after: usize| {
        branches.clone().map(|branch| branch.start + before..branch.end - after)
    };
    let choice = |[a, b]: [Range<usize>; 2]| {
        [&code[start..=open], &code[a], &rust("}else{"), &code[b], &rust("}")].concat()
    };
    let is_pure = has_no_effects(code, start + 1..open);
    let mut edits: Vec<Edit> = Vec::new();

    // The branches differ in one expression, as in `f(a)` and `f(b)`.
    let mut cuts = (0..=same_start)
        .rev()
        .flat_map(|before| (0..=same_end).rev().map(move |after| (before, after)));
    let is_expression = |range: &Range<usize>| whole_expression(code, range.clone()).is_some();
    if let Some((before, after)) =
        cuts.find(|&(before, after)| middles(before, after).iter().all(is_expression))
    {
        let (head, tail) = (&first[..before], &first[first.len() - after..]);
        let ending =
            if matches!(token_at(code, end), "}" | ";" | "," | ")" | "") { "" } else { ";" };
        let new = [head, &operand(&choice(middles(before, after))), tail, &rust(ending)].concat();
        // The test now comes after the common start, and must run exactly once.
        let is_ordinary = is_pure && !has_any(head, &[";", "{", "|", "||", "&&", ")"]);
        edits.push(Edit::replace(code, start..end, new).ordinary_if(is_ordinary));
    }

    // The branches end in the same statements.
    let starts_statement =
        |at: usize| matches!(token_before(code, at), ";" | "}" | "{") && code[at] != "else";
    let mut lengths =
        places(code, open + 1).filter(|&at| starts_statement(at)).map(|at| middle - 1 - at);
    if let Some(after) =
        lengths.find(|&after| after <= same_end && starts_statement(end - 1 - after))
    {
        let ending = if token_at(code, end) == "}" { "" } else { ";" };
        let new =
            [&choice(middles(0, after)), &first[first.len() - after..], &rust(ending)].concat();
        edits.push(
            Edit::replace(code, start..end, new).ordinary_if(!has_any(&code[open..end], &["let"])),
        );
    }
    Some(edits)
}
