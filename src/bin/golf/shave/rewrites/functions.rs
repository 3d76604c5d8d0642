//! Rewrites of a whole function, such as into a closure, or into the place of its only call.

use super::items::with_attributes;
use crate::rust::syntax::{
    Tokens, closure_start, is_name, list_items, opener_of, places, step, token_at, token_before,
    type_end,
};
use crate::shave::analysis::{
    answers_function, has_any, is_return_type_implied, is_use, mentions, sets_a_width,
};
use crate::shave::edit::{Edit, Splice, rust};
use std::ops::Range;

pub struct Function<'a> {
    pub item: Range<usize>,
    pub name: &'a str,
    /// The names of its type parameters.
    pub generics: Vec<&'a String>,
    /// The pattern and the type of each. `self` is left out.
    parameters: Vec<(&'a [String], &'a [String])>,
    pub return_type: &'a [String],
    /// With its braces.
    body: Range<usize>,
}

impl<'a> Function<'a> {
    pub fn all(code: &'a [String]) -> Vec<Self> {
        (0..code.len()).filter_map(|at| Self::at(code, at)).collect()
    }

    fn at(code: &'a [String], start: usize) -> Option<Self> {
        let name = code.get(start + 1).filter(|name| code[start] == "fn" && is_name(name))?;
        let find =
            |words: &[&str]| places(code, start).find(|&at| words.contains(&token_at(code, at)));
        let (parameters, open) = (find(&["("])?, find(&["{", ";"])?);
        let is_generic =
            |&at: &usize| matches!(token_before(code, at), "<" | ",") && code[at].len() == 1;
        Some(Self {
            item: start..step(code, open)?,
            name,
            generics: (start..parameters).filter(is_generic).map(|at| &code[at]).collect(),
            parameters: typed_names(code, parameters).unwrap_or_default(),
            return_type: code
                .get(step(code, parameters)? + 1..find(&["{", ";", "where"])?)
                .unwrap_or_default(),
            body: open..step(code, open)?,
        })
    }

    /// For each call outside the function, the tokens from its name up to its arguments' bracket.
    pub fn calls(&self, code: &[String]) -> Vec<Range<usize>> {
        let is_mention = |&at: &usize| {
            !self.item.contains(&at)
                && (is_use(code, at, self.name)
                    || code[at] == self.name
                        && token_at(code, at + 2) == "<"
                        && token_before(code, at) != ".")
        };
        let head = |at: usize| match token_at(code, at + 1) {
            "::" => at..type_end(code, at + 3) + 1,
            _ => at..at + 1,
        };
        (0..code.len()).filter(is_mention).map(head).collect()
    }

    /// The `tokens` with each type parameter as a call's `::<TYPE>` gives it, or else as `_`.
    fn specialised(&self, tokens: &[String], code: &[String]) -> Tokens {
        let given =
            self.calls(code).into_iter().find(|call| call.len() > 4 && call.end <= code.len());
        let of_type = given.map_or(rust("_"), |call| code[call.start + 3..call.end - 1].to_vec());
        let replace = |token: &String| {
            if self.generics.contains(&token) { of_type.clone() } else { vec![token.clone()] }
        };
        tokens.iter().flat_map(replace).collect()
    }

    fn as_closure(&self, code: &[String], keeps_types: bool, keeps_return_type: bool) -> Tokens {
        let parameter = |&(pattern, of_type): &(&[String], &[String])| match keeps_types {
            true => [pattern, &rust(":"), of_type].concat(),
            false => pattern.to_vec(),
        };
        let parameters: Vec<Tokens> = self.parameters.iter().map(parameter).collect();
        let mut closure = match parameters.is_empty() {
            true => rust("||"),
            false => [rust("|"), parameters.join(&",".to_owned()), rust("|")].concat(),
        };
        if keeps_return_type && !self.return_type.is_empty() {
            closure.extend([&rust("->"), self.return_type].concat());
        }
        self.specialised(&[&closure, &code[self.body.clone()]].concat(), code)
    }

    fn is_recursive(&self, code: &[String]) -> bool {
        self.body.clone().any(|at| is_use(code, at, self.name))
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

/// The answer's own `fn` becomes the closure at the end of the file. Any other becomes a variable at
/// the start of `main` or of the answer. Each is offered with fewer and fewer types.
pub fn functions_to_closures(code: &[String]) -> Vec<Edit> {
    let (functions, answer) = (Function::all(code), answers_function(code));
    let host = functions.iter().find(|function| function.name == answer.unwrap_or("main"));
    let closures_body = || {
        places(code, closure_start(code)?)
            .find(|&at| step(code, at) == Some(code.len()) && code[at] == "{")
    };
    let top = host.map(|host| host.body.start).or_else(closures_body).map(|open| open + 1);
    let mut edits: Vec<Edit> = Vec::new();
    for function in functions.iter().filter(|f| f.name != "main" && !f.is_recursive(code)) {
        for (keeps_types, keeps_return_type) in [(true, true), (true, false), (false, false)] {
            let closure = function.as_closure(code, keeps_types, keeps_return_type);
            let mut splices: Vec<Splice> =
                vec![(with_attributes(code, function.item.start)..function.item.end, Vec::new())];
            splices.push(match top {
                _ if answer == Some(function.name) => (code.len()..code.len(), closure),
                Some(top) => (
                    top..top,
                    [rust(&format!("let {}=", function.name)), closure, rust(";")].concat(),
                ),
                None => break,
            });
            let typed_calls = function
                .calls(code)
                .into_iter()
                .filter(|call| call.len() > 1 && call.end <= code.len());
            splices.extend(typed_calls.map(|call| (call.start + 1..call.end, Vec::new())));

            let is_ordinary = function.generics.is_empty()
                && (keeps_types
                    || function.parameters.iter().all(|(_, of_type)| !sets_a_width(code, of_type)))
                && (keeps_return_type
                    || is_return_type_implied(
                        code,
                        function.return_type,
                        &code[function.body.clone()],
                    ));
            edits.push(
                Edit::new(code, splices)
                    .ordinary_if(is_ordinary)
                    .about(format!("`{}`", function.name)),
            );
        }
    }
    edits
}

pub fn inline_functions(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for function in Function::all(code) {
        let [call] = &function.calls(code)[..] else { continue };
        let Some(end) = step(code, call.end).filter(|_| code[call.end] == "(") else { continue };
        let body = &code[function.body.clone()][1..];
        if function.is_recursive(code)
            || answers_function(code) == Some(function.name)
            || has_any(body, &["return", "?"])
        {
            continue;
        }
        let arguments = list_items(code, call.end);
        for keeps_types in [false, true] {
            let mut block = rust("{");
            let mut is_ordinary = !sets_a_width(code, function.return_type);
            for (&(pattern, of_type), argument) in function.parameters.iter().zip(&arguments) {
                let (argument, later) = (&code[argument.clone()], &code[argument.end..end]);
                // A parameter named like its argument needs no `let`, unless the body changes it.
                let is_same = argument
                    .iter()
                    .skip_while(|token| matches!(token.as_str(), "&" | "mut"))
                    .eq(pattern);
                is_ordinary &= (keeps_types && !is_same || !sets_a_width(code, of_type))
                    && pattern.iter().all(|name| is_same || !mentions(later, name));
                if !is_same {
                    let of_type = if keeps_types {
                        [rust(":"), function.specialised(of_type, code)].concat()
                    } else {
                        Vec::new()
                    };
                    block.extend(
                        [&rust("let"), pattern, &of_type, &rust("="), argument, &rust(";")]
                            .concat(),
                    );
                }
            }
            block.extend(function.specialised(body, code));
            let edit = Edit::new(
                code,
                vec![(function.item.clone(), Vec::new()), (call.start..end, block)],
            );
            edits.push(
                edit.ordinary_if(is_ordinary && call.len() == 1)
                    .about(format!("`{}`", function.name)),
            );
        }
    }
    edits
}

/// Makes a function that returns a `Result` panic in place of returning an error.
pub fn unwrap_results(code: &[String]) -> Vec<Edit> {
    let unwrap = |function: Function| {
        let [result, _, ..] = function.return_type else { return None };
        let (start, body) =
            (function.body.start - function.return_type.len(), function.body.clone());
        let wrapped = opener_of(code, body.end - 2)
            .filter(|&open| result == "Result" && code[open - 1] == "Ok")?;
        let mut splices: Vec<Splice> = vec![
            (start..body.start, code[start + 2..type_end(code, start + 2)].to_vec()),
            (wrapped - 1..wrapped, Vec::new()),
        ];
        splices
            .extend(body.filter(|&at| code[at] == "?").map(|at| (at..at + 1, rust(".unwrap()"))));
        for call in function.calls(code) {
            let end = step(code, call.end)?;
            let handler = ["?", ".unwrap()"]
                .map(rust)
                .into_iter()
                .find(|handler| code[end..].starts_with(handler))?;
            splices.push((end..end + handler.len(), Vec::new()));
        }
        Some(Edit::new(code, splices).about(format!("`{}`", function.name)))
    };
    Function::all(code).into_iter().filter_map(unwrap).collect()
}
