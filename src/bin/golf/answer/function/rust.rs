//! Writes the Rust that calls a closure or `fn`: the harness, and the footer of a link.

use super::{Call, Delivery, Dialect, Function, HELD, Line, Shape, Style, Type, comma_separated};
use crate::value::{ListKind, Value};

const HARNESS: &str = include_str!("harness.rs");

impl Function {
    /// The header and the footer for judging a Rust function. The harness's items are in a block of
    /// their own, where the user's code cannot see them.
    pub fn wrapper(&self) -> [String; 2] {
        let (mut reads, mut call, mut reports) = (String::new(), self.name.clone(), String::new());
        for (group, types) in self.groups.iter().enumerate() {
            let name = |index: usize| format!("golf_{group}_{index}");
            call += &format!("({})", comma_separated(0..types.len(), name));
            for (index, of_type) in types.iter().enumerate() {
                reads += &format!("let {} = {};\n", name(index), reader(of_type));
                if of_type.can_hold_result() && self.dialect == (Dialect::Rust { lends: false }) {
                    reports +=
                        &format!("golf_report(GolfOutcome(&*{}, \"argument\"));\n", name(index));
                }
            }
        }
        let body = format!(
            "let golf_count = usize::from_le_bytes(golf_bytes());\n{reads}\
             golf_report(GolfOutcome({call}, \"value\").rows(golf_count).items(golf_count));\n{reports}golf_end();"
        );
        [
            self.header.clone(),
            format!(
                "{}{{\n{HARNESS}while golf_bytes() == [1] {{\n{body}\n}}\n}}\n}}",
                self.definition
            ),
        ]
    }
}

pub fn footer<'a>(lines: impl Iterator<Item = Line<'a>>, style: &Style) -> String {
    let item = style.of_type.item(0);
    let is_chars = style.shape == Shape::Characters && style.of_type.is_list_of("char");
    let statement = |Line { label, call, held }: Line| {
        let label = label.replace('{', "{{").replace('}', "}}");
        let (start, result) = match (held, style.delivery) {
            (Some(value), _) => (format!("let {HELD} = {value}; {call}; "), format!("&*{HELD}")),
            (_, Delivery::Iterator) if !is_chars => {
                (String::new(), format!("Vec::from_iter({call})"))
            }
            (_, Delivery::Rows) => {
                (String::new(), format!("Vec::from_iter({call}.map(Vec::from_iter))"))
            }
            _ => (String::new(), call),
        };
        let print = |format: &str, result: &str| {
            format!("println!({:?}, {result});", label.clone() + format)
        };
        let rows = |row: &str| {
            print("{}", &format!("Vec::from_iter({result}.into_iter().map({row})).join(\"\\n\")"))
        };
        let end = match style.shape {
            _ if style.delivery == Delivery::Printed => {
                format!(
                    "print!({label:?}); {result};{}",
                    if style.lacks_newline { " println!();" } else { "" }
                )
            }
            _ if style.delivery == Delivery::String || style.of_type.is_string() => {
                print("{}", &result)
            }
            _ if is_chars => print(
                if label.ends_with(' ') { "{:?}" } else { "{}" },
                &format!("String::from_iter({result})"),
            ),
            Shape::Lines if item.is_some_and(Type::is_string) => rows("|row| row.to_string()"),
            Shape::Lines if item.is_some_and(|row| row.is_list_of("char")) => {
                rows("String::from_iter")
            }
            _ => print("{:?}", &result),
        };
        format!("    {start}{end}\n")
    };
    lines.map(statement).collect::<String>() + "}"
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
        Type::StrIterator(name) => {
            format!("String::leak({}).{}()", reader(&Type::Str), name.to_lowercase())
        }
        Type::Vec(item) | Type::Slice(item) => list(&reader(item)),
        Type::Iterator { item, .. } => format!("Vec::into_iter({})", list(&reader(item))),
        Type::Option(item) => format!("(golf_bytes() == [1]).then(|| {})", reader(item)),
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

/// A 1, the most items to take from an iterator, and the arguments.
pub fn encode_call(types: &[Type], call: &Call) -> Vec<u8> {
    let mut bytes = [&[1][..], &call.items.unwrap_or(usize::MAX).to_le_bytes()].concat();
    types
        .iter()
        .zip(&call.arguments)
        .for_each(|(of_type, value)| encode(of_type, value, &mut bytes));
    bytes
}

/// A value that fits its type, as the [`reader`] takes it. A scalar is 16 bytes. Each item of a list
/// or a string follows a 1, and a 0 ends it.
fn encode(of_type: &Type, value: &Value, bytes: &mut Vec<u8>) {
    let number: u128 = match (of_type.without_references(), value) {
        (Type::Option(_), Value::Nothing) => return bytes.push(0),
        (Type::Option(inner), _) => {
            bytes.push(1);
            return encode(inner, value, bytes);
        }
        (_, Value::Text(text)) if of_type.is_string() => {
            return bytes.extend(text.bytes().flat_map(|byte| [1, byte]).chain([0]));
        }
        (list, Value::List(_, items)) => {
            let has_length = matches!(list, Type::Array(..) | Type::Tuple(_));
            for (index, item) in items.iter().enumerate() {
                bytes.extend((!has_length).then_some(1));
                encode(list.item(index).unwrap_or(list), item, bytes);
            }
            return bytes.extend((!has_length).then_some(0));
        }
        (_, Value::Text(text)) => text.chars().next().unwrap_or_default().into(),
        (_, Value::Number(text)) => {
            (text.parse().or(text.parse::<i128>().map(i128::cast_unsigned)))
                .unwrap_or(text.parse().map_or(0, f64::to_bits).into())
        }
        _ => (*value == Value::Bool(true)).into(),
    };
    bytes.extend(number.to_le_bytes());
}

/// A value that fits its type, as Rust source. If the function `lends`, what it borrows is leaked.
pub fn literal(of_type: &Type, value: &Value, lends: bool) -> String {
    let inner = |of_type: &Type, value: &Value| literal(of_type, value, lends);
    match (of_type, value) {
        (Type::Reference { is_mutable: false, to }, Value::List(ListKind::Characters, _))
            if to.to_string() == "[u8]" =>
        {
            format!("b\"{}\"", value.spelled().unwrap_or_default().as_bytes().escape_ascii())
        }
        (Type::Reference { to, .. }, _) if **to == Type::Str => value.to_string(),
        (Type::Reference { to, .. }, _) if lends => {
            format!("Box::leak(Box::new({}))", inner(to, value))
        }
        (Type::Reference { is_mutable, to }, _) => {
            format!("&{}{}", if *is_mutable { "mut " } else { "" }, inner(to, value))
        }
        (Type::Option(_), Value::Nothing) => "None".to_owned(),
        (Type::Option(item), _) => format!("Some({})", inner(item, value)),
        (Type::String, _) => format!("{value}.to_owned()"),
        (Type::StrIterator(name), _) => format!("{value}.{}()", name.to_lowercase()),
        (_, Value::Text(c)) => format!("{:?}", c.chars().next().unwrap_or_default()),
        (_, Value::Number(number)) => number
            .replace("inf", &format!("{of_type}::INFINITY"))
            .replace("NaN", &format!("{of_type}::NAN")),
        (_, Value::List(_, items)) => {
            let typed = items
                .iter()
                .enumerate()
                .filter_map(|(index, item)| Some((of_type.item(index)?, item)));
            let text = comma_separated(typed, |(of_type, item)| inner(of_type, item));
            match of_type {
                Type::Vec(_) => format!("vec![{text}]"),
                Type::Iterator { .. } => format!("vec![{text}].into_iter()"),
                Type::Tuple(_) => format!("({text}{})", if items.len() == 1 { "," } else { "" }),
                _ => format!("[{text}]"),
            }
        }
        _ => value.to_string(),
    }
}
