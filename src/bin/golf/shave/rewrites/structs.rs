//! Turns a struct into a tuple, in two steps: `S{a:1}` becomes `S(1)`, and that becomes `(1)`.

use super::functions::typed_names;
use super::inline::with_type;
use crate::rust::syntax::{Tokens, list_items, step, token_at, token_before, type_end};
use crate::shave::analysis::has_any;
use crate::shave::edit::{Edit, Splice, rust};
use std::ops::Range;

pub fn to_tuple_structs(code: &[String]) -> Vec<Edit> {
    declarations(code, "{").filter_map(|start| to_tuple_struct(code, start)).collect()
}

/// Each value gets its field's type if it needs one, or else leaves that to inference.
pub fn to_tuples(code: &[String]) -> Vec<Edit> {
    let both = |start: usize| [false, true].map(|moves_types| to_tuple(code, start, moves_types));
    declarations(code, "(").flat_map(both).flatten().collect()
}

/// Where each `struct NAME` stands that goes on with this `bracket`.
fn declarations(code: &[String], bracket: &str) -> impl Iterator<Item = usize> {
    (0..code.len()).filter(move |&at| code[at] == "struct" && token_at(code, at + 2) == bracket)
}

fn to_tuple_struct(code: &[String], start: usize) -> Option<Edit> {
    let name = &code[start + 1];
    let fields = typed_names(code, start + 2)?;
    let index_of =
        |token: &String| fields.iter().position(|(field, _)| field.last() == Some(token));
    let mut splices: Vec<Splice> = Vec::new();
    for at in 1..code.len() {
        let (before, after) = (token_before(code, at), token_at(code, at + 1));
        if before == "." && after != "(" {
            splices.extend(index_of(&code[at]).map(|index| (at..at + 1, vec![index.to_string()])));
        }
        let is_own_name = code[at] == *name || code[at] == "Self";
        if !is_own_name || after != "{" || matches!(before, "->" | "impl" | "for") {
            continue;
        }
        // This is the declaration or a literal. Its labels go, so they must be in order.
        let (open, close) = (at + 1, step(code, at + 1)? - 1);
        let starts = list_items(code, open).into_iter().map(|item| item.start);
        let labels: Vec<usize> = starts.filter(|&label| index_of(&code[label]).is_some()).collect();
        if !labels.iter().map(|&label| index_of(&code[label])).eq((0..fields.len()).map(Some)) {
            return None;
        }
        for label in labels.into_iter().filter(|&label| code[label + 1] == ":") {
            splices.push((label..label + 2, Vec::new()));
        }
        splices.push((open..open + 1, rust("(")));
        splices.push((close..close + 1, rust(if at == start + 1 { ");" } else { ")" })));
    }
    // `{:?}` would print it differently, and another struct could have a field of the same name.
    let is_ordinary =
        !has_any(code, &["Debug"]) && code.iter().filter(|&token| token == "struct").count() == 1;
    Some(Edit::new(code, splices).ordinary_if(is_ordinary).about(format!("`{name}`")))
}

fn to_tuple(code: &[String], start: usize, moves_types: bool) -> Option<Edit> {
    let (name, end) = (&code[start + 1], step(code, start + 2)?);
    let tuple_type: Tokens = code[start + 2..end].to_vec();
    let mut types: Vec<Range<usize>> = Vec::new();
    let mut at = start + 3;
    while at < end - 1 {
        types.push(at..type_end(code, at));
        at = type_end(code, at) + 1;
    }

    let mut splices: Vec<Splice> = vec![(start..code.len().min(end + 1), Vec::new())];
    for at in (0..start).chain(end..code.len()).filter(|&at| code[at] == *name) {
        if token_at(code, at + 1) != "(" {
            splices.push((at..at + 1, tuple_type.clone()));
            continue;
        }
        splices.push((at..at + 1, Vec::new()));
        let values = if moves_types { list_items(code, at + 1) } else { Vec::new() };
        for (value, of_type) in values.into_iter().zip(&types) {
            let typed = with_type(&code[value.clone()], &code[of_type.clone()]);
            splices.extend(typed.map(|typed| (value, typed)));
        }
    }
    Some(Edit::new(code, splices).about(format!("`{name}`")))
}
