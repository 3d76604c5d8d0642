//! Finds the closure or the `fn` in a Rust file, and reads the types of its parameters.

use super::{Dialect, Function, Type, comma_separated};
use crate::answer::Source;
use crate::rust::syntax::{
    Tokens, closure_start, named_function, places, split_generics, step, token_at, type_end,
};
use crate::rust::{join, tokens};

const MARKERS: &str = "for any other form, write the whole program, with `golf: begin` and `golf: end` in comments around the code that counts";

/// The type of a closure such as `|_|…`, which has no use for its parameter.
const NO_INPUT: &str = "fn(())->_";

type Groups = Vec<Vec<Type>>;

impl Function {
    /// The function in `source`, with each header that could suit it. The first that compiles is
    /// right. `puzzles_types` are for a closure that has no types of its own.
    pub fn in_rust(source: &Source, puzzles_types: &[&str]) -> crate::cli::Result<Vec<Self>> {
        let code = String::from_utf8_lossy(&source.text.joined()).into_owned();
        let code = parse(&code)
            .map_err(|cause| source.error(format!("{cause}, so its parameters cannot be read")))?;
        let mut functions = read(&code, source.declared_type.as_deref(), puzzles_types)
            .map_err(|cause| source.error(cause))?;
        for function in &mut functions {
            function.may_ignore_input = match &function.groups.concat()[..] {
                [] => true,
                [only] => *only == Type::Tuple(Vec::new()) || ignores_parameter(&code),
                _ => false,
            };
        }
        Ok(functions)
    }

    /// Its type as `--type` takes it, with `_` for the result.
    pub fn signature(&self) -> String {
        let lends = Some(self.dialect == Dialect::Rust { lends: true });
        let lists = self.groups.iter().map(|types| comma_separated(types, |of| of.spelled(lends)));
        format!("fn({})->_", lists.collect::<Vec<String>>().join(")->impl Fn("))
    }

    fn rust(
        name: &str,
        form: String,
        [header, definition]: [String; 2],
        groups: Groups,
        lends: bool,
    ) -> Self {
        let count = groups.concat().len();
        let (dialect, name) = (Dialect::Rust { lends }, name.to_owned());
        Self {
            dialect,
            form,
            name,
            header,
            definition,
            groups,
            arity: count..=count,
            may_ignore_input: false,
        }
    }
}

fn read(
    code: &[String],
    declared: Option<&str>,
    puzzles_types: &[&str],
) -> Result<Vec<Function>, String> {
    let start = closure_start(code);
    if start.is_none()
        && let Some((name, open)) = named_function(code)
    {
        if declared.is_some() {
            return Err("--type is for a closure, and this is a `fn`".to_owned());
        }
        let (wrapper, groups) =
            ([String::new(), "fn main() {\n".to_owned()], groups_from(code, open, true)?);
        return Ok(vec![Function::rust(
            name,
            format!("function named `{name}`"),
            wrapper,
            groups,
            false,
        )]);
    }

    // Items before the closure need a block around both.
    let has_items = start > Some(0) || places(code, 0).any(|at| token_at(code, at) == ";");
    let [open, close] = if has_items { [" {", "}"] } else { [""; 2] };
    let closure = |form: String, signature: &str, groups: Groups, lends: bool| {
        let wrapper =
            [format!("fn main() {{\n    let f: {signature} ={open}"), format!("{close};\n")];
        Function::rust("f", form, wrapper, groups, lends)
    };
    let of_type = |signature: &str| -> Result<Function, String> {
        let (groups, tokens) = (declared_groups(signature)?, parse(signature)?);
        let mut written = join(&tokens, 2024);
        let form = format!("closure of type `{written}`");
        // The type of an inner closure has no name.
        if groups.len() > 1 && !written.contains("Box<") {
            written = join(&tokens[..step(&tokens, 1).unwrap_or(0)], 2024) + "->_";
        }
        Ok(closure(form, &written, groups, false))
    };
    if let Some(signature) = declared {
        return Ok(vec![of_type(signature)?]);
    }
    let mut functions: Vec<Function> = Vec::new();
    match closure_groups(code, start) {
        Ok(groups) => {
            for lends in [false, true] {
                let signature = format!(
                    "fn({}) -> _",
                    comma_separated(&groups[0], |of| of.spelled(Some(lends)))
                );
                functions.push(closure("closure".to_owned(), &signature, groups.clone(), lends));
            }
            functions.dedup_by(|a, b| a.header == b.header);
        }
        Err(_)
            if puzzles_types.is_empty()
                && ignores_parameter(code)
                && start.is_some_and(|at| token_at(code, at + 2) != ":") =>
        {
            functions.push(of_type(NO_INPUT)?)
        }
        Err(cause) if puzzles_types.is_empty() => return Err(cause),
        Err(_) => {}
    }
    functions.extend(puzzles_types.iter().flat_map(|signature| of_type(signature)));
    Ok(functions)
}

/// The parameters in what `--type` gave.
pub fn declared_groups(signature: &str) -> Result<Groups, String> {
    let tokens = parse(signature)?;
    let is_signature = tokens.starts_with(&parse("fn(")?) && type_end(&tokens, 0) == tokens.len();
    if !is_signature {
        return Err(format!("--type takes a type such as 'fn(&[i32])->i32', not {signature:?}"));
    }
    groups_from(&tokens, 1, false)
}

/// The tokens, with `&&` and `||` as two each.
pub fn parse(code: &str) -> Result<Tokens, String> {
    let split = |token: String| match &*token {
        "&&" | "||" => vec![token[1..].to_owned(); 2],
        _ => vec![token],
    };
    Ok(split_generics(&tokens(code)?).into_iter().flat_map(split).collect())
}

/// Whether the function has one parameter, and never mentions it again.
fn ignores_parameter(code: &[String]) -> bool {
    let Some(open) = closure_start(code).or(named_function(code).map(|(_, open)| open)) else {
        return false;
    };
    let (name, next) = (token_at(code, open + 1), token_at(code, open + 2));
    let mentions =
        code.iter().filter(|token| *token == name || token.contains(&format!("{{{name}")));
    matches!(next, "|" | ":" | ")") && (matches!(name, "_" | "(") || mentions.count() == 1)
}

/// The parameters in the brackets at `open`, and those of any function that is returned.
fn groups_from(code: &[String], open: usize, has_names: bool) -> Result<Groups, String> {
    let (types, end) = parameters(code, open + 1, ")", has_names)?;
    let mut rest = (end + 1..code.len()).take_while(|&at| !matches!(&*code[at], "{" | "where"));
    let inner = rest
        .find(|&at| code[at] == "(" && matches!(&*code[at - 1], "fn" | "Fn" | "FnMut" | "FnOnce"));
    Ok([vec![types], inner.map_or(Ok(Vec::new()), |open| groups_from(code, open, false))?].concat())
}

fn closure_groups(code: &[String], start: Option<usize>) -> Result<Groups, String> {
    let mut at = start.ok_or(format!(
        "it is neither a closure nor a `fn`; for another expression, give --type; {MARKERS}"
    ))?;
    let mut groups = Groups::new();
    loop {
        at += usize::from(token_at(code, at) == "move");
        if token_at(code, at) != "|" && !groups.is_empty() {
            return Ok(groups);
        }
        let (types, end) = parameters(code, at + 1, "|", true)?;
        groups.push(types);
        at = end + 1;
    }
}

/// The types of the parameters from `start` up to the token `last`, and the place of that.
fn parameters(
    code: &[String],
    mut start: usize,
    last: &str,
    has_names: bool,
) -> Result<(Vec<Type>, usize), String> {
    let mut types: Vec<Type> = Vec::new();
    while token_at(code, start) != last {
        let colon = places(code, start).find(|&at| matches!(token_at(code, at), ":" | "," | "|"));
        let first = if has_names {
            colon.filter(|&at| code[at] == ":").map(|at| at + 1)
        } else {
            Some(start)
        };
        let written =
            first.and_then(|first| Some((code.get(first..type_end(code, first))?, first)));
        let number = types.len() + 1;
        let Some((written, first)) =
            written.filter(|(written, _)| !written.contains(&"_".to_owned()))
        else {
            return Err(format!(
                "parameter {number} has no full type; write it, or give one such as --type 'fn(&[i32])->i32'"
            ));
        };
        let expanded: Tokens =
            written.iter().flat_map(|token| alias(code, token)).cloned().collect();
        types.push(Type::parse(&expanded).ok_or(format!(
            "parameter {number} has the type `{}`, which is not supported; the judge passes numbers, bool, \
             char and strings, and Vecs, slices, arrays, tuples, Options and iterators of those; {MARKERS}",
            join(written, 2024)
        ))?);
        start = first + written.len();
        start += usize::from(token_at(code, start) == ",");
    }
    Ok((types, start))
}

/// What a `type` item makes of the token, or else the token.
fn alias<'a>(code: &'a [String], token: &'a String) -> &'a [String] {
    let item = code.windows(3).position(|three| three == ["type", token, "="]);
    item.map_or(std::slice::from_ref(token), |at| &code[at + 3..type_end(code, at + 3)])
}
