//! Rewrites of whole items: imports and functions.

use crate::rust::syntax::{
    Tokens, is_name, list_items, opener_of, places, step, token_at, token_before, type_end,
};
use crate::shave::analysis::{can_jump, has_any, is_use, sets_a_width};
use crate::shave::edit::{Edit, Splice, rust};
use std::ops::Range;

/// The end of the item that starts at `start`: after its `;` or its braces.
pub fn item_end(code: &[String], start: usize) -> Option<usize> {
    let last = places(code, start).find(|&at| matches!(token_at(code, at), ";" | "{"))?;
    step(code, last)
}

/// Removes a function, struct, enum or type alias whose name occurs nowhere else.
pub fn unused_items(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for keyword in
        (0..code.len()).filter(|&at| matches!(&*code[at], "fn" | "struct" | "enum" | "type"))
    {
        let (name, Some(end)) = (token_at(code, keyword + 1), item_end(code, keyword)) else {
            continue;
        };
        let is_used = has_any(&code[..keyword], &[name]) || has_any(&code[end..], &[name]);
        if is_name(name) && name != "main" && !is_used {
            let start =
                keyword - usize::from(matches!(token_before(code, keyword), "pub" | "const"));
            // A method may be called without being named, through its trait.
            let is_method = opener_of(code, keyword).is_some() && has_any(code, &["impl"]);
            let edit = Edit::replace(code, start..end, Vec::new()).safe_if(!is_method);
            edits.push(edit.about(format!("`{name}`")));
        }
    }
    edits
}

/// Removes one imported name from its `use`, and writes out its path wherever it occurs.
pub fn inline_imports(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for start in (0..code.len()).filter(|&at| code[at] == "use") {
        let Some(end) = places(code, start).find(|&at| token_at(code, at) == ";") else { continue };
        for (removed, mut path) in imports(code, start + 1..end, Vec::new()) {
            if path.ends_with(&rust("::self")) {
                path.truncate(path.len() - 2);
            }
            let Some(name) = path.last() else { continue };
            let removed = if removed.start == start + 1 { start..end + 1 } else { removed };
            let is_mention = |&at: &usize| {
                is_name(name)
                    && code[at] == *name
                    && !matches!(token_before(code, at), "." | "::")
                    && token_at(code, at + 1) != "!"
            };
            let mentions: Vec<usize> =
                (0..start).chain(end..code.len()).filter(is_mention).collect();
            // In `let stdin=stdin()`, only the call means the import.
            let is_path_or_call = |at: usize| matches!(token_at(code, at + 1), "(" | "::");
            let is_variable_too =
                code.windows(2).any(|two| matches!(&*two[0], "let" | "mut") && two[1] == *name);
            let meant = mentions.into_iter().filter(|&at| !is_variable_too || is_path_or_call(at));
            let splices = meant.map(|at| (at..at + 1, path.clone())).chain([(removed, Vec::new())]);
            edits.push(Edit::new(code, splices.collect()).safe_if(true).about(format!("`{name}`")));
        }
    }
    edits
}

/// Each import in `tree`: its tokens, with the comma after them, and its whole path.
fn imports(code: &[String], tree: Range<usize>, prefix: Tokens) -> Vec<Splice> {
    let Some(brace) = tree.clone().find(|&at| code[at] == "{") else {
        let comma = usize::from(token_at(code, tree.end) == ",");
        return vec![(tree.start..tree.end + comma, [&prefix, &code[tree]].concat())];
    };
    let prefix = [&prefix, &code[tree.start..brace]].concat();
    list_items(code, brace)
        .into_iter()
        .flat_map(|item| imports(code, item, prefix.clone()))
        .collect()
}

/// A function without generic parameters.
struct Function<'a> {
    item: Range<usize>,
    name: &'a str,
    /// The pattern and the type of each.
    parameters: Vec<(&'a [String], &'a [String])>,
    return_type: &'a [String],
    /// With its braces.
    body: Range<usize>,
}

impl<'a> Function<'a> {
    fn main(code: &'a [String]) -> Option<Self> {
        Self::all(code).into_iter().find(|function| function.name == "main")
    }

    fn all(code: &'a [String]) -> Vec<Self> {
        (0..code.len()).filter_map(|at| Self::at(code, at)).collect()
    }

    fn at(code: &'a [String], start: usize) -> Option<Self> {
        if code[start] != "fn" || token_at(code, start + 2) != "(" {
            return None;
        }
        let after_parameters = step(code, start + 2)?;
        let open = places(code, start).find(|&at| matches!(token_at(code, at), "{" | ";"))?;
        let body = open..step(code, open)?;
        Some(Self {
            item: start..body.end,
            name: &code[start + 1],
            parameters: typed_names(code, start + 2)?,
            return_type: code.get(after_parameters + 1..open).unwrap_or_default(),
            body,
        })
    }

    fn is_recursive(&self, code: &[String]) -> bool {
        has_any(&code[self.body.clone()], &[self.name])
    }
}

/// The `name:type` items of the list that opens at `open`: parameters, or a struct's fields.
pub fn typed_names(code: &[String], open: usize) -> Option<Vec<(&[String], &[String])>> {
    let close = step(code, open)? - 1;
    let mut items: Vec<(&[String], &[String])> = Vec::new();
    let mut at = open + 1;
    while at < close {
        let colon = places(code, at).take_while(|&i| code[i] != ",").find(|&i| code[i] == ":")?;
        let end = type_end(code, colon + 1);
        items.push((&code[at..colon], &code[colon + 1..end]));
        at = end + 1;
    }
    Some(items)
}

/// Turns a function into a closure at the start of `main`, with or without its parameters' types.
pub fn functions_to_closures(code: &[String]) -> Vec<Edit> {
    let Some(main) = Function::main(code) else { return Vec::new() };
    let mut edits: Vec<Edit> = Vec::new();
    for function in
        Function::all(code).into_iter().filter(|f| f.name != "main" && !f.is_recursive(code))
    {
        for keeps_types in [false, true] {
            let parameter = |&(pattern, of_type): &(&[String], &[String])| match keeps_types {
                true => [pattern, &rust(":"), of_type].concat(),
                false => pattern.to_vec(),
            };
            let parameters: Vec<Tokens> = function.parameters.iter().map(parameter).collect();
            let bars = match parameters.is_empty() {
                true => rust("||"),
                false => [rust("|"), parameters.join(&",".to_owned()), rust("|")].concat(),
            };
            let start = rust(&format!("let {}=", function.name));
            let closure = [&start, &bars, &code[function.body.clone()], &rust(";")].concat();
            let top = main.body.start + 1;
            let edit =
                Edit::new(code, vec![(function.item.clone(), Vec::new()), (top..top, closure)]);
            let is_safe = keeps_types && !sets_a_width(code, function.return_type);
            edits.push(edit.safe_if(is_safe).about(format!("`{}`", function.name)));
        }
    }
    edits
}

/// Puts the body of a function that is called once in place of the call.
pub fn inline_functions(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for function in Function::all(code) {
        let body = &code[function.body.start + 1..function.body.end - 1];
        let outside = (0..code.len()).filter(|at| !function.item.contains(at));
        let calls: Vec<usize> = outside.filter(|&at| is_use(code, at, function.name)).collect();
        let &[call] = &calls[..] else { continue };
        let Some(end) = step(code, call + 1).filter(|_| code[call + 1] == "(") else { continue };
        if function.is_recursive(code) || has_any(body, &["return", "?"]) {
            continue;
        }
        for keeps_types in [false, true] {
            let mut block = rust("{");
            for (&(pattern, of_type), argument) in
                function.parameters.iter().zip(list_items(code, call + 1))
            {
                let argument = &code[argument];
                // A parameter named like its argument needs no `let`, unless the body changes it.
                if argument.strip_prefix(&rust("&")[..]).unwrap_or(argument) != pattern {
                    let of_type =
                        if keeps_types { [&rust(":"), of_type].concat() } else { Vec::new() };
                    block.extend(
                        [&rust("let"), pattern, &of_type, &rust("="), argument, &rust(";")]
                            .concat(),
                    );
                }
            }
            block.extend([body, &rust("}")].concat());
            let edit =
                Edit::new(code, vec![(function.item.clone(), Vec::new()), (call..end, block)]);
            let has_arguments = !function.parameters.is_empty();
            let is_safe =
                !has_arguments && !sets_a_width(code, function.return_type) && !can_jump(body);
            edits.push(edit.safe_if(is_safe).about(format!("`{}`", function.name)));
        }
    }
    edits
}
