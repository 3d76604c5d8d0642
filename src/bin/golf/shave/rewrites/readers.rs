//! Replaces a contest entry's template for reading input by the shortest one that we know.
//!
//! The template is a generic function, a scanner's methods, or a macro, which parses the next word
//! of the input. Each `replace_` function's first splice removes it.

use super::cuts::all_integers;
use super::functions::Function;
use super::items::{item_end, with_attributes};
use super::names::free_letter;
use crate::rust::syntax::{Tokens, list_items, places, step, token_at, type_end};
use crate::shave::analysis::has_any;
use crate::shave::edit::{Edit, Splice, rust};
use std::ops::Range;

/// An expression for the next word of the input.
const WORD: &str = "String::from_iter(std::io::Read::bytes(std::io::stdin())\
    .map(|c|c.unwrap()as char).take_while(|&c|c>' '))";

pub fn token_readers(code: &[String]) -> Vec<Edit> {
    let Some(name) = free_letter(code, "r") else { return Vec::new() };
    let parses = |item: &Range<usize>| has_any(&code[item.clone()], &["parse", "from_str"]);
    let items = |keyword: &'static str| {
        (0..code.len())
            .filter(move |&at| code[at] == keyword)
            .filter_map(|at| Some(at..item_end(code, at)?))
    };
    let functions = Function::all(code).into_iter().filter(|function| {
        parses(&function.item)
            && matches!(function.return_type, [generic] if function.generics.contains(&generic))
    });
    let by_function = functions.map(|function| {
        let calls =
            function.calls(code).into_iter().map(|call| (call.start..call.start + 1, rust(&name)));
        [(function.item.clone(), Vec::new())].into_iter().chain(calls).collect()
    });
    let by_scanner =
        items("impl").filter(parses).filter_map(|item| replace_scanner(code, item, &name));
    let macros: Vec<Range<usize>> = items("macro_rules").collect();
    let by_macro = macros.iter().any(parses).then(|| replace_macros(code, &macros, &name));
    let mut edits: Vec<Edit> = Vec::new();
    for mut splices in by_function
        .chain(by_scanner)
        .chain(by_macro)
        .filter(|splices: &Vec<Splice>| splices.len() > 1)
    {
        splices.extend(set_up(code, &splices).into_iter().map(|statement| (statement, Vec::new())));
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

/// The statements of `main` that get the input ready before the first of the `splices` there.
fn set_up(code: &[String], splices: &[Splice]) -> Vec<Range<usize>> {
    let Some(main) = code.windows(5).position(|five| five == rust("fn main(){")) else {
        return Vec::new();
    };
    let first_read = splices
        .iter()
        .filter(|(range, new)| range.start > main && !new.is_empty())
        .map(|(range, _)| range.start)
        .min();
    let ends = places(code, main + 5)
        .take_while(|&at| Some(at) < first_read)
        .filter(|&at| token_at(code, at) == ";");
    let starts: Vec<usize> = [main + 5].into_iter().chain(ends.map(|at| at + 1)).collect();
    let statements = starts.windows(2).map(|two| two[0]..two[1]);
    statements
        .filter(|statement| !has_any(&code[statement.clone()], &["stdout", "BufWriter"]))
        .collect()
}

/// A scanner goes with its struct. Each call of one of its methods reads a word.
fn replace_scanner(code: &[String], methods: Range<usize>, name: &str) -> Option<Vec<Splice>> {
    let head = code[methods.clone()].split(|token| token == "{").next()?;
    let scanner = (0..code.len())
        .find(|&at| code[at] == "struct" && has_any(head, &[token_at(code, at + 1)]))?;
    let items = [methods, with_attributes(code, scanner)..item_end(code, scanner)?];
    let is_outside = |at: &usize| !items.iter().any(|item| item.contains(at));
    let made = (0..code.len()).filter(is_outside).find(|&at| code[at] == code[scanner + 1])?;
    let variable = token_at(code, (0..made).rfind(|&at| code[at] == "let")? + 2);
    let calls = (made..code.len())
        .filter(is_outside)
        .filter(|&at| code[at] == variable && token_at(code, at + 1) == "." && at + 3 < code.len());
    Some(
        items
            .iter()
            .map(|item| (item.clone(), Vec::new()))
            .chain(calls.map(|at| (at..at + 3, rust(name))))
            .collect(),
    )
}

/// It takes calls such as `read!(u8,u8)` and `input!{n:usize,a:[u8;n]}`.
fn replace_macros(code: &[String], macros: &[Range<usize>], name: &str) -> Vec<Splice> {
    let names: Vec<&str> = macros.iter().map(|item| token_at(code, item.start + 2)).collect();
    let reads = |item: &&Range<usize>| {
        let body = code.get(item.start + 3..item.end).unwrap_or_default();
        has_any(body, &["parse", "from_str"]) || has_any(body, &names)
    };
    let readers: Vec<&Range<usize>> = macros.iter().filter(reads).collect();
    let mut splices: Vec<Splice> = readers.iter().map(|&item| (item.clone(), Vec::new())).collect();
    for at in (0..code.len()).filter(|at| !macros.iter().any(|item| item.contains(at))) {
        let is_call = readers.iter().any(|item| code[at] == token_at(code, item.start + 2))
            && token_at(code, at + 1) == "!";
        let Some(end) = step(code, at + 2).filter(|_| is_call) else { continue };
        let declaration = |part: &Range<usize>| {
            let colon = part.clone().find(|&at| code[at] == ":")?;
            let value = read(code, colon + 1..part.end, name);
            Some([&rust("let"), &code[part.start..colon], &rust("="), &value, &rust(";")].concat())
        };
        let mut parts = list_items(code, at + 2);
        // A first argument such as `words;` or `source=text,` says where the input comes from.
        match (parts.first_mut(), token_at(code, at + 4)) {
            (Some(first), ";") => first.start += 2,
            (Some(_), "=") => drop(parts.remove(0)),
            _ => {}
        }
        parts.retain(|part| !part.is_empty());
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
        ("usize1" | "Usize1", _) => rust(&format!("{name}::<usize>()-1")),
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
