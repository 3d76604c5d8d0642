//! Rewrites of an expression that occurs several times.

use super::names::free_letter;
use crate::answer::DEFAULT_EDITION;
use crate::rust::expression::whole_expression_ends;
use crate::rust::syntax::{opener_of, places, step, token_at, token_before};
use crate::shave::analysis::{has_no_effects, is_use};
use crate::shave::edit::{Edit, excerpt, rust};
use std::collections::BTreeMap;
use std::ops::Range;

/// Names an expression that is repeated, as a variable or as a closure. So several reads of a line
/// become `let r=||stdin().lines().next()...;` and a call `r()` for each.
pub fn share_repeats(code: &[String]) -> Vec<Edit> {
    let Some(name) = free_letter(code, "") else {
        return Vec::new();
    };
    let mut occurrences: BTreeMap<&[String], Vec<Range<usize>>> = BTreeMap::new();
    for start in 0..code.len() {
        for (end, _) in whole_expression_ends(code, start) {
            occurrences.entry(&code[start..end]).or_default().push(start..end);
        }
    }
    occurrences.retain(|value, ranges| value.len() > 2 && ranges.len() > 1);
    let mut edits: Vec<Edit> = Vec::new();
    for (value, ranges) in occurrences {
        let Some(at) = statement_before_all(code, &ranges) else { continue };
        let (declaration, usage) = match has_no_effects(code, ranges[0].clone()) {
            true => (format!("let {name}="), name.clone()),
            false => (format!("let mut {name}=||"), format!("{name}()")),
        };
        let mut splices = vec![(at..at, [&rust(&declaration), value, &rust(";")].concat())];
        splices.extend(ranges.into_iter().map(|range| (range, rust(&usage))));
        edits.push(Edit::new(code, splices).about(excerpt(value, DEFAULT_EDITION)));
    }
    edits
}

/// The start of the statement with the first of the `ranges`, in the smallest block with them all.
fn statement_before_all(code: &[String], ranges: &[Range<usize>]) -> Option<usize> {
    let (first, last) = (ranges.first()?.start, ranges.last()?.end);
    let mut groups = std::iter::successors(opener_of(code, first), |&open| opener_of(code, open));
    let block = groups.find(|&open| code[open] == "{" && step(code, open) > Some(last))?;
    let starts_statement =
        |&at: &usize| matches!(token_before(code, at), "{" | ";" | "}") && code[at] != "else";
    places(code, block + 1).take_while(|&at| at <= first).filter(starts_statement).last()
}

/// Turns `for i in 0..v.len(){...v[i]...}` into `for i in v{...i...}`, with or without a `&`.
pub fn loop_over_elements(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    let from_zero = rust("in 0..");
    let counts_from_zero = |at: usize| code.get(at + 2..at + 5) == Some(&from_zero);
    for at in (0..code.len()).filter(|&at| code[at] == "for" && counts_from_zero(at)) {
        let index = &code[at + 1];
        let Some(open) = places(code, at).find(|&i| token_at(code, i) == "{") else { continue };
        let uses: Vec<usize> =
            (open..step(code, open).unwrap_or(open)).filter(|&i| is_use(code, i, index)).collect();
        let Some(list) = uses.first().map(|&first| &code[first - 2]) else { continue };
        if uses.iter().all(|&i| code[i - 2..].starts_with(&rust(&format!("{list}[{index}]")))) {
            for borrow in ["", "&"] {
                let mut splices = vec![(at + 3..open, rust(&format!("{borrow}{list}")))];
                splices.extend(uses.iter().map(|&i| (i - 2..i + 2, vec![index.clone()])));
                edits.push(Edit::new(code, splices).about(format!("`{list}`")));
            }
        }
    }
    edits
}
