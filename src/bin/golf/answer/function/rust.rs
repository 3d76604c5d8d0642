//! Calls a Rust closure or `fn`.

use super::arguments::Splitter;
use super::types::Type;
use super::{Call, Caller, Delivery, Function, Style, comma_separated};
use crate::rust::syntax::{Tokens, places, split_generics, step, token_at, type_end};
use crate::rust::{join, tokens};
use crate::value::{ListKind, Value};

const HARNESS: &str = include_str!("harness.rs");
const KNOWN_TYPES: &str = "the judge passes numbers, bool, char, &str and String, and Vecs, \
                           slices, arrays and tuples of those";

struct Rust {
    name: String,
    /// If so, the header has opened `main` and a `let`.
    is_closure: bool,
    types: Vec<Type>,
}

pub fn read(
    code: &str,
    declared: Option<&str>,
    inputs: &[&str],
    puzzles_types: &[&str],
) -> Result<Vec<Function>, String> {
    let function = |form: String, header: String, name: &str, types: Vec<Type>| Function {
        splitter: Splitter::new(types.clone(), inputs),
        caller: Box::new(Rust { name: name.to_owned(), is_closure: !header.is_empty(), types }),
        form,
        header,
    };
    let header = |signature: &str| format!("fn main() {{\n    let f: {signature} =");
    let of_type = |signature: &str| -> Result<Function, String> {
        let tokens = parse(signature)?;
        let is_signature = tokens.starts_with(&parse("fn(")?)
            && places(&tokens, 0).last() == Some(tokens.len())
            && places(&tokens, 0).all(|at| !matches!(token_at(&tokens, at), "=" | ";" | "{"));
        let types = is_signature.then(|| Type::list(&tokens, 1)).flatten();
        let types = types.ok_or(format!(
            "--type takes a type such as 'fn(&[i32])->i32', not {signature:?}; {KNOWN_TYPES}"
        ))?;
        let signature = join(&tokens, 2024);
        Ok(function(format!("closure of type `{signature}`"), header(&signature), "f", types))
    };

    let tokens =
        parse(code).map_err(|cause| format!("{cause}, so its parameters cannot be read"))?;
    if let Some((name, open)) = named_function(&tokens) {
        if declared.is_some() {
            return Err("--type is for a closure, and this is a `fn`".to_owned());
        }
        let types = parameters(&tokens, open + 1, ")")?;
        return Ok(vec![function(format!("function named `{name}`"), String::new(), name, types)]);
    } else if let Some(signature) = declared {
        return Ok(vec![of_type(signature)?]);
    }
    let mut ways: Vec<Function> = Vec::new();
    match closure_parameters(&tokens) {
        Ok(types) => {
            let signature = format!("fn({}) -> _", comma_separated(&types, |of| format!("{of:#}")));
            ways.push(function("closure".to_owned(), header(&signature), "f", types));
        }
        Err(cause) if puzzles_types.is_empty() => return Err(cause),
        Err(_) => {}
    }
    ways.extend(puzzles_types.iter().flat_map(|signature| of_type(signature)));
    Ok(ways)
}

/// The tokens, with `&&` as two.
fn parse(code: &str) -> Result<Tokens, String> {
    let split = |token: String| if token == "&&" { vec!["&".to_owned(); 2] } else { vec![token] };
    Ok(split_generics(&tokens(code)?).into_iter().flat_map(split).collect())
}

/// The name of `fn f`, or else of the last `fn`, and where its parameters open.
fn named_function(code: &[String]) -> Option<(&str, usize)> {
    if !matches!(
        token_at(code, 0),
        "fn" | "use" | "const" | "static" | "type" | "pub" | "struct" | "#" | "macro_rules"
    ) {
        return None;
    }
    let starts =
        places(code, 0).filter(|&at| token_at(code, at) == "fn" && token_at(code, at + 1) != "(");
    let start = starts.max_by_key(|&at| token_at(code, at + 1) == "f")?;
    let open = places(code, start).find(|&at| token_at(code, at) == "(")?;
    step(code, open).map(|_| (code[start + 1].as_str(), open))
}

fn closure_parameters(code: &[String]) -> Result<Vec<Type>, String> {
    let start = usize::from(token_at(code, 0) == "move");
    match token_at(code, start) {
        "||" => Ok(Vec::new()),
        "|" => parameters(code, start + 1, "|"),
        _ => {
            Err("it is neither a closure nor a `fn`; for another expression, give --type"
                .to_owned())
        }
    }
}

/// The types of the parameters from `start` up to the token `last`.
fn parameters(code: &[String], mut start: usize, last: &str) -> Result<Vec<Type>, String> {
    let mut types: Vec<Type> = Vec::new();
    while token_at(code, start) != last {
        let colon = places(code, start).find(|&at| matches!(token_at(code, at), ":" | "," | "|"));
        let written = colon.filter(|&at| code[at] == ":").map(|at| at + 1..type_end(code, at + 1));
        let Some(written) = written.filter(|range| !code[range.clone()].contains(&"_".to_owned()))
        else {
            return Err(format!(
                "parameter {} has no full type; write it, or give one such as --type 'fn(&[i32])->i32'",
                types.len() + 1
            ));
        };
        let unknown = || {
            format!(
                "a parameter has the type `{}`; {KNOWN_TYPES}",
                join(&code[written.clone()], 2024)
            )
        };
        types.push(Type::parse(&code[written.clone()]).ok_or_else(unknown)?);
        start = written.end + usize::from(token_at(code, written.end) == ",");
    }
    Ok(types)
}

impl Rust {
    fn main_start(&self) -> &str {
        if self.is_closure { ";" } else { "fn main() {" }
    }

    /// The index of the only `&mut` parameter.
    fn mutable(&self) -> Option<usize> {
        let is_mutable =
            |&index: &usize| matches!(self.types[index], Type::Reference { is_mutable: true, .. });
        match (0..self.types.len()).filter(is_mutable).collect::<Vec<usize>>()[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn literals(&self, arguments: &[Value]) -> Vec<String> {
        self.types.iter().zip(arguments).map(|(of_type, value)| literal(of_type, value)).collect()
    }
}

impl Caller for Rust {
    /// Its items are in a block of their own, where the user's code cannot see them.
    fn harness(&self) -> String {
        let mut body = String::new();
        for (index, of_type) in self.types.iter().enumerate() {
            body += &format!("let golf_{index}: {of_type} = {};\n", reader(of_type));
        }
        let arguments = comma_separated(0..self.types.len(), |index| format!("golf_{index}"));
        body += &format!("GolfOutcome({}({arguments})).report(\"\");\n", self.name);
        body.extend(
            self.mutable()
                .map(|index| format!("GolfOutcome(&*golf_{index}).report(\"argument \");\n")),
        );
        format!("{}\n{{\n{HARNESS}{body}}}\n}}", self.main_start())
    }

    fn harness_input(&self, arguments: &[Value]) -> Vec<u8> {
        self.types
            .iter()
            .zip(arguments)
            .flat_map(|(of_type, value)| encode(of_type, value))
            .collect()
    }

    fn call(&self, arguments: &[Value]) -> String {
        format!("{}({})", self.name, self.literals(arguments).join(", "))
    }

    fn footer(&self, calls: &[Call], style: Style) -> String {
        let mut footer = format!("{}\n", self.main_start());
        for Call { label, arguments } in calls {
            let label = label.replace('{', "{{").replace('}', "}}");
            let show = |result: String| match style.delivery {
                Delivery::String => format!("println!({:?}, {result});", format!("{label}{{}}")),
                _ => format!("println!({:?}, {result});", format!("{label}{{:?}}")),
            };
            let call = self.call(arguments);
            let line = match (style.delivery, self.mutable()) {
                (Delivery::Printed, _) => {
                    let newline = if style.lacks_newline { " println!();" } else { "" };
                    format!("print!({label:?}); {call};{newline}")
                }
                (Delivery::Argument, Some(index)) => {
                    let mut literals = self.literals(arguments);
                    let value = std::mem::replace(&mut literals[index], "v".to_owned());
                    let call = format!("{}({})", self.name, literals.join(", "));
                    format!("let v = {value}; {call}; {}", show("v".to_owned()))
                }
                (Delivery::Iterator, _) if style.as_string => {
                    show(format!("String::from_iter({call})"))
                }
                (Delivery::Iterator, _) => show(format!("Vec::from_iter({call})")),
                _ => show(call),
            };
            footer += &format!("    {line}\n");
        }
        footer + "}"
    }
}

/// An expression that reads a value of this type from the harness's input.
fn reader(of_type: &Type) -> String {
    let number = "u128::from_le_bytes(golf_bytes())";
    let list = |item: &str| {
        format!("{{ let mut v = Vec::new(); while golf_bytes() == [1] {{ v.push({item}) }} v }}")
    };
    match of_type {
        Type::Any | Type::Scalar(_) => match &*of_type.to_string() {
            "bool" => format!("{number} > 0"),
            "char" => format!("char::from_u32({number} as u32).unwrap_or_default()"),
            "f32" | "f64" => format!("f64::from_bits({number} as u64) as {of_type}"),
            _ => format!("{number} as {of_type}"),
        },
        Type::Str | Type::String => {
            format!("String::from_utf8({}).unwrap_or_default()", list("golf_bytes::<1>()[0]"))
        }
        Type::Vec(item) | Type::Slice(item) => list(&reader(item)),
        Type::Array(item, size) => format!("[(); {size}].map(|()| {})", reader(item)),
        Type::Tuple(items) => {
            format!("({})", items.iter().map(|item| reader(item) + ",").collect::<String>())
        }
        Type::Reference { is_mutable, to } => {
            let borrow = if *is_mutable { "" } else { "&*" };
            match **to {
                Type::Str => format!("{borrow}String::leak({})", reader(to)),
                Type::Slice(_) => format!("{borrow}Vec::leak({})", reader(to)),
                _ => format!("{borrow}Box::leak(Box::new({}))", reader(to)),
            }
        }
    }
}

/// A value that fits its type, as the [`reader`] takes it. A scalar is 16 bytes. Each item of a list
/// or a string follows a 1, and a 0 ends it.
fn encode(of_type: &Type, value: &Value) -> Vec<u8> {
    let of_type = of_type.without_references();
    let number: u128 = match value {
        Value::Text(text) if of_type.is_string() => {
            return text.bytes().flat_map(|byte| [1, byte]).chain([0]).collect();
        }
        Value::List(_, items) => {
            let has_length = matches!(of_type, Type::Array(..) | Type::Tuple(_));
            let mut bytes: Vec<u8> = Vec::new();
            for (index, item) in items.iter().enumerate() {
                bytes.extend((!has_length).then_some(1));
                bytes.extend(encode(of_type.item(index).unwrap_or(of_type), item));
            }
            bytes.extend((!has_length).then_some(0));
            return bytes;
        }
        Value::Text(text) => text.chars().next().unwrap_or_default().into(),
        Value::Number(text) => (text.parse().or(text.parse::<i128>().map(i128::cast_unsigned)))
            .unwrap_or(text.parse().map_or(0, f64::to_bits).into()),
        _ => (*value == Value::Bool(true)).into(),
    };
    number.to_le_bytes().into()
}

/// A value that fits its type, as Rust source.
fn literal(of_type: &Type, value: &Value) -> String {
    match (of_type, value) {
        (Type::Reference { is_mutable: false, to }, Value::List(ListKind::Characters, items))
            if to.to_string() == "[u8]" =>
        {
            let bytes: Vec<u8> = items.iter().flat_map(|byte| byte.to_string().parse()).collect();
            format!("b\"{}\"", bytes.escape_ascii())
        }
        (Type::Reference { to, .. }, _) if **to == Type::Str => value.to_string(),
        (Type::Reference { is_mutable, to }, _) => {
            format!("&{}{}", if *is_mutable { "mut " } else { "" }, literal(to, value))
        }
        (Type::String, _) => format!("{value}.to_owned()"),
        (_, Value::Text(c)) => format!("{:?}", c.chars().next().unwrap_or_default()),
        (_, Value::Number(number)) => number
            .replace("inf", &format!("{of_type}::INFINITY"))
            .replace("NaN", &format!("{of_type}::NAN")),
        (_, Value::List(_, items)) => {
            let typed = items
                .iter()
                .enumerate()
                .filter_map(|(index, item)| Some((of_type.item(index)?, item)));
            let text = comma_separated(typed, |(of_type, item)| literal(of_type, item));
            match of_type {
                Type::Vec(_) => format!("vec![{text}]"),
                Type::Tuple(_) => format!("({text}{})", if items.len() == 1 { "," } else { "" }),
                _ => format!("[{text}]"),
            }
        }
        _ => value.to_string(),
    }
}
