//! Replaces a contest entry's template for reading input by the shortest one that we know.
//!
//! The template is a generic function, a scanner's generic method, or a macro, which parses the
//! next word of the input.

use super::cuts::all_integers;
use super::functions::Function;
use super::items::{item_end, with_attributes};
use super::names::free_letter;
use crate::rust::syntax::{
    Tokens, list_items, opener_of, places, step, token_at, token_before, type_end,
};
use crate::shave::analysis::has_any;
use crate::shave::edit::{Edit, Splice, rust};
use std::ops::Range;

/// An expression for the next word of the input.
const WORD: &str = "String::from_iter(std::io::Read::bytes(std::io::stdin())\
    .map(|c|c.unwrap()as char).take_while(|&c|c>' '))";

pub fn token_readers(code: &[String]) -> Vec<Edit> {
    let Some(name) = free_letter(code, "r") else { return Vec::new() };
    let parses =
        |item: &Range<usize>| has_any(&code[item.clone()], &["parse", "from_str", "stdin"]);
    let functions = Function::all(code).into_iter().filter(|function| {
        parses(&function.item)
            && matches!(function.return_type, [generic] if function.generics.contains(&generic))
    });
    let macros = (0..code.len())
        .filter(|&at| code[at] == "macro_rules")
        .filter_map(|at| Some(at..item_end(code, at)?));
    let by_function = functions.filter_map(|function| replace_function(code, &function, &name));
    let by_macro = macros.filter(parses).map(|item| replace_macro(code, item, &name));
    let mut edits: Vec<Edit> = Vec::new();
    for mut splices in by_function.chain(by_macro) {
        let without_template = Edit::new(code, splices.clone()).apply(code);
        for of_type in ["usize", "i64"] {
            let edited = with_closure(&without_template, &name, of_type);
            edits.push(
                Edit::between(code, &edited).about(format!("with a closure for `{of_type}`")),
            );
        }
        splices[0].1 =
            rust(&format!("fn {name}<T:std::str::FromStr>()->T{{{WORD}.parse().ok().unwrap()}}"));
        edits.push(Edit::new(code, splices).about("with a shorter function".to_owned()));
    }
    edits
}

/// The program with all its integers of one type, which a closure at the start of `main` reads.
fn with_closure(code: &[String], name: &str, of_type: &str) -> Tokens {
    let mut splices: Vec<Splice> = Vec::new();
    for at in 0..code.len() {
        if code[at] == name && token_at(code, at + 1) == "::" {
            splices.push((at + 1..code.len().min(type_end(code, at + 3) + 1), Vec::new()));
        } else if code[..=at].ends_with(&rust("fn main(){")) {
            splices.push((
                at + 1..at + 1,
                rust(&format!("let {name}=||{WORD}.parse::<{of_type}>().unwrap();")),
            ));
        }
    }
    let edited = Edit::new(code, splices).apply(code);
    all_integers(&edited, of_type).apply(&edited)
}

/// The first splice removes the template.
fn replace_function(code: &[String], function: &Function, name: &str) -> Option<Vec<Splice>> {
    let Some(open) = opener_of(code, function.item.start) else {
        let calls =
            function.calls(code).into_iter().map(|call| (call.start..call.start + 1, rust(name)));
        return Some([(function.item.clone(), Vec::new())].into_iter().chain(calls).collect());
    };
    // A scanner goes with its struct, and with the variable that holds it.
    let start = (0..open).rfind(|&at| code[at] == "impl")?;
    let scanner = (0..code.len()).find(|&at| {
        code[at] == "struct" && has_any(&code[start..open], &[token_at(code, at + 1)])
    })?;
    let items =
        [start..step(code, open)?, with_attributes(code, scanner)..item_end(code, scanner)?];
    let is_outside = |at: &usize| !items.iter().any(|item| item.contains(at));
    let made = (0..code.len()).filter(is_outside).find(|&at| code[at] == code[scanner + 1])?;
    let statement = (0..made).rfind(|&at| code[at] == "let")?;
    let variable = token_at(code, statement + 2);
    let end = places(code, statement).find(|&at| token_at(code, at) == ";")? + 1;

    let mut splices: Vec<Splice> = items
        .iter()
        .cloned()
        .chain(Some(statement..end))
        .map(|range| (range, Vec::new()))
        .collect();
    for at in (end..code.len()).filter(is_outside) {
        if code[at] == variable && token_at(code, at + 2) == function.name {
            splices.push((at..at + 3, rust(name)));
        }
    }
    Some(splices)
}

/// It takes calls such as `read!(u8,u8)` and `input!{n:usize,a:[u8;n]}`.
fn replace_macro(code: &[String], item: Range<usize>, name: &str) -> Vec<Splice> {
    let mut splices: Vec<Splice> = vec![(item.clone(), Vec::new())];
    for at in (0..code.len()).filter(|at| !item.contains(at) && token_before(code, *at) != "!") {
        let is_call = code[at] == token_at(code, item.start + 2) && token_at(code, at + 1) == "!";
        let Some(end) = step(code, at + 2).filter(|_| is_call) else { continue };
        let declaration = |part: &Range<usize>| {
            let colon = part.clone().find(|&at| code[at] == ":")?;
            let value = read(code, colon + 1..part.end, name);
            Some([&rust("let"), &code[part.start..colon], &rust("="), &value, &rust(";")].concat())
        };
        let parts = list_items(code, at + 2);
        let new = match parts.iter().map(declaration).collect::<Option<Vec<Tokens>>>() {
            _ if parts.is_empty() => rust(&format!("{name}()")),
            Some(statements) => statements.concat(),
            None if parts.len() == 1 => read(code, parts[0].clone(), name),
            None => read_tuple(code, at + 2, name),
        };
        splices.push((at..end, new));
    }
    splices
}

/// An expression that reads a value of the type in `range`: a word, a tuple, or `[TYPE;COUNT]`.
fn read(code: &[String], range: Range<usize>, name: &str) -> Tokens {
    let semicolon = places(code, range.start + 1).find(|&at| token_at(code, at) == ";");
    match (token_at(code, range.start), semicolon) {
        ("(", _) => read_tuple(code, range.start, name),
        ("[", Some(at)) => {
            let (count, item) =
                (&code[at + 1..range.end - 1], read(code, range.start + 1..at, name));
            [&rust("Vec::from_iter((0.."), count, &rust(").map(|_|"), &item, &rust("))")].concat()
        }
        _ => [&rust(&format!("{name}::<")), &code[range], &rust(">()")].concat(),
    }
}

fn read_tuple(code: &[String], open: usize, name: &str) -> Tokens {
    let items: Vec<Tokens> =
        list_items(code, open).into_iter().map(|item| read(code, item, name)).collect();
    [rust("("), items.join(&",".to_owned()), rust(")")].concat()
}
