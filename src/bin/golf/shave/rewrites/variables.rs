//! Rewrites that save a variable, or a statement that changes one.

use super::inline::Binding;
use super::names::renames;
use super::operators::ARITHMETIC;
use crate::rust::expression::longest_end;
use crate::rust::syntax::{Tokens, is_name, opener_of, places, token_at, token_before};
use crate::shave::analysis::{declarations_of, has_any, has_no_effects, is_use, mentions};
use crate::shave::edit::{Edit, operand, rust};

/// After `let mut m=n;`, goes on with `n` itself. That is ordinary if `n` is not needed again.
pub fn reuse_variables(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for binding in Binding::all(code).into_iter().filter(|binding| binding.is_mutable) {
        let ([old], statement) = (&code[binding.value.clone()], binding.statement.clone()) else {
            continue;
        };
        let declarations = declarations_of(code, old);
        let Some(&declared) =
            declarations.iter().rfind(|&&at| at < statement.start && is_name(old))
        else {
            continue;
        };
        let end = places(code, statement.end).last().unwrap_or(statement.end);
        let mut splices = renames(code, binding.name, old, false);
        splices.retain(|(range, _)| (statement.end..end).contains(&range.start));
        splices.push((statement.clone(), Vec::new()));
        splices.extend(
            (token_before(code, declared) != "mut").then(|| (declared..declared, rust("mut"))),
        );

        // Within a loop or a closure, the copy would be made anew each time.
        let block = opener_of(code, statement.start);
        let is_in_same_block = block.is_some_and(|open| {
            let between = code.get(declared..open).unwrap_or_default();
            between.iter().filter(|&token| token == "|").count() < 2
                && !has_any(between, &["{", ";", "||", "for", "while", "loop"])
        });
        let is_ordinary = is_in_same_block && !mentions(&code[statement.end..], old);
        edits.push(
            Edit::new(code, splices)
                .ordinary_if(is_ordinary)
                .about(format!("`{old}` for `{}`", binding.name)),
        );
    }
    edits
}

/// Turns `let mut x=a;x*=b;` into `let mut x=a*b;`.
pub fn fold_into_lets(code: &[String]) -> Vec<Edit> {
    let fold = |binding: Binding| {
        let (next, value) = (binding.statement.end, &code[binding.value.clone()]);
        let operator = token_at(code, next + 1)
            .strip_suffix('=')
            .filter(|operator| ARITHMETIC.contains(operator))?;
        let end = longest_end(code, next + 2)
            .filter(|&end| code[next] == binding.name && token_at(code, end) == ";")?;
        let substitute = |at: usize| {
            if is_use(code, at, binding.name) { operand(value) } else { vec![code[at].clone()] }
        };
        let right: Tokens = (next + 2..end).flat_map(substitute).collect();
        let new = [operand(value), rust(operator), operand(&right)].concat();
        let is_ordinary = !mentions(&code[next + 2..end], binding.name)
            || has_no_effects(code, binding.value.clone()) && has_no_effects(code, next + 2..end);
        Some(
            Edit::replace(code, binding.value.start..end, new)
                .ordinary_if(is_ordinary)
                .about(format!("`{}`", binding.name)),
        )
    };
    Binding::all(code).into_iter().filter_map(fold).collect()
}
