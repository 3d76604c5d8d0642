//! The types of parameters, and which values fit them. A way to call Python or JavaScript has them too.

use super::{comma_separated, signature};
use crate::rust::join;
use crate::rust::syntax::{list_items, step, token_at, type_end};
use crate::value::{ListKind, Value, as_integer};
use std::fmt::{self, Display};

#[derive(Clone, Default, PartialEq)]
pub enum Type {
    /// Any value, as it was written.
    #[default]
    Any,
    /// An integer, a float, `bool` or `char`, by its name.
    Scalar(String),
    Str,
    String,
    /// `Chars` or `Bytes`.
    StrIterator(String),
    /// With the whole type, such as `dyn Iterator<Item=u8>`.
    Iterator {
        item: Box<Type>,
        written: String,
    },
    Option(Box<Type>),
    Vec(Box<Type>),
    Slice(Box<Type>),
    Array(Box<Type>, usize),
    Tuple(Vec<Type>),
    Reference {
        is_mutable: bool,
        to: Box<Type>,
    },
}

impl Type {
    /// `None` if the tokens are no type that a case's value can have.
    pub fn parse(tokens: &[String]) -> Option<Self> {
        let inner = |tokens: &[String]| Self::parse(tokens).map(Box::new);
        let words: Vec<&str> = tokens.iter().map(String::as_str).collect();
        Some(match words[..] {
            ["&", ref rest @ ..] => {
                let has_lifetime = rest.first()?.starts_with('\'');
                let is_mutable = *rest.get(usize::from(has_lifetime))? == "mut";
                let to = inner(&tokens[1 + usize::from(has_lifetime) + usize::from(is_mutable)..])?;
                if is_mutable && *to == Self::Str {
                    return None;
                }
                Self::Reference { is_mutable, to }
            }
            [_, "::", ..] => Self::parse(&tokens[2..])?,
            [name @ ("Chars" | "Bytes"), ..] => Self::StrIterator(name.to_owned()),
            ["impl" | "dyn", name, "<", "Item", "=", ..] if name.ends_with("Iterator") => {
                Self::Iterator {
                    item: inner(&tokens[5..type_end(tokens, 5)])?,
                    written: join(tokens, 2024),
                }
            }
            ["Option", "<", .., ">"] => Self::Option(inner(&tokens[2..tokens.len() - 1])?),
            ["Vec", "<", .., ">"] => Self::Vec(inner(&tokens[2..tokens.len() - 1])?),
            ["[", .., ";", length, "]"] => {
                Self::Array(inner(&tokens[1..tokens.len() - 3])?, length.parse().ok()?)
            }
            ["[", .., "]"] => Self::Slice(inner(&tokens[1..tokens.len() - 1])?),
            ["(", .., ")"] if step(tokens, 0) == Some(tokens.len()) => {
                let mut items = Self::list(tokens)?;
                let is_one_type = list_items(tokens, 0).len() == 1 && words[words.len() - 2] != ",";
                if is_one_type { items.pop()? } else { Self::Tuple(items) }
            }
            ["str"] => Self::Str,
            ["String"] => Self::String,
            [name]
                if range_of(name).is_some() || ["f32", "f64", "bool", "char"].contains(&name) =>
            {
                Self::Scalar(name.to_owned())
            }
            _ => return None,
        })
    }

    /// The type of a result, from the name that Rust gives it. Any collection counts as a `Vec`.
    pub fn of_result(name: &str) -> Self {
        let collections = ["VecDeque", "LinkedList", "BTreeSet", "HashSet", "BinaryHeap"];
        let name =
            collections.iter().fold(name.to_owned(), |name, other| name.replace(other, "Vec"));
        signature::parse(&name).ok().and_then(|tokens| Self::parse(&tokens)).unwrap_or_default()
    }

    /// The types in a tuple's brackets.
    fn list(tokens: &[String]) -> Option<Vec<Self>> {
        let (mut types, mut at): (Vec<Self>, usize) = (Vec::new(), 1);
        while token_at(tokens, at) != ")" {
            let end = type_end(tokens, at);
            types.push(Self::parse(tokens.get(at..end)?)?);
            at = end + usize::from(token_at(tokens, end) == ",");
        }
        Some(types)
    }

    pub fn without_references(&self) -> &Self {
        if let Self::Reference { to, .. } = self { to.without_references() } else { self }
    }

    /// The type of the item at `index`, if this is a list or a tuple.
    pub fn item(&self, index: usize) -> Option<&Self> {
        match self.without_references() {
            Self::Vec(item)
            | Self::Slice(item)
            | Self::Array(item, _)
            | Self::Iterator { item, .. } => Some(item),
            Self::Tuple(items) => items.get(index),
            _ => None,
        }
    }

    pub fn is_string(&self) -> bool {
        matches!(self.without_references(), Self::Str | Self::String | Self::StrIterator(_))
    }

    pub fn is_list_of(&self, scalar: &str) -> bool {
        !matches!(self.without_references(), Self::Tuple(_))
            && matches!(self.item(0).map(Self::without_references), Some(Self::Scalar(name)) if name == scalar)
    }

    /// Whether it is a list of characters or of bytes.
    pub fn can_hold_text(&self) -> bool {
        self.is_list_of("char") || self.is_list_of("u8")
    }

    /// Whether a function can leave its result in an argument of this type.
    pub fn can_hold_result(&self) -> bool {
        matches!(self, Self::Reference { is_mutable: true, to } if !matches!(**to, Self::Iterator { .. } | Self::StrIterator(_)))
    }

    /// Marks the lists within a result of this type that can stand for a text.
    pub fn mark_characters(&self, value: &mut Value) {
        match (self.without_references(), value) {
            (Self::Option(inner), value) => inner.mark_characters(value),
            (_, Value::List(kind, _)) if self.can_hold_text() => *kind = ListKind::Characters,
            (_, Value::List(_, items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.item(index).inspect(|of_type| of_type.mark_characters(item));
                }
            }
            _ => {}
        }
    }

    /// The value in the very form that this type takes, or why it does not fit.
    pub fn fit(&self, value: &Value) -> Result<Value, String> {
        let misfit = || format!("{:.60} does not fit the type {self}", value.to_string());
        match (self.without_references(), value) {
            (Self::Any, _) => Ok(value.clone()),
            (Self::Option(_), Value::Nothing) => Ok(Value::Nothing),
            (Self::Option(inner), _) => inner.fit(value),
            (_, Value::Text(text) | Value::Number(text)) if self.is_string() => {
                Ok(Value::Text(text.clone()))
            }
            (Self::Scalar(name), _) => fit_scalar(name, value).ok_or_else(misfit),
            (_, Value::Number(digits)) if self.is_list_of("char") => {
                self.fit(&Value::Text(digits.clone()))
            }
            (_, Value::Text(text)) if self.can_hold_text() => {
                let items: Vec<Value> = match self.is_list_of("u8") {
                    true => text.bytes().map(|byte| Value::Number(byte.to_string())).collect(),
                    false => text.chars().map(|c| Value::Text(c.into())).collect(),
                };
                self.fit(&Value::List(ListKind::Characters, items)).map_err(|_| misfit())
            }
            (Self::Array(_, length), Value::List(_, items)) if items.len() != *length => {
                Err(misfit())
            }
            (Self::Tuple(types), Value::List(_, items)) if items.len() != types.len() => {
                Err(misfit())
            }
            (
                Self::Vec(_)
                | Self::Slice(_)
                | Self::Array(..)
                | Self::Tuple(_)
                | Self::Iterator { .. },
                Value::List(kind, items),
            ) => {
                let kind = if matches!(self, Self::Tuple(_)) { &ListKind::Tuple } else { kind };
                let fit = |(index, item)| self.item(index).ok_or_else(misfit)?.fit(item);
                Ok(Value::List(*kind, items.iter().enumerate().map(fit).collect::<Result<_, _>>()?))
            }
            _ => Err(misfit()),
        }
    }
}

fn fit_scalar(name: &str, value: &Value) -> Option<Value> {
    let text = match value {
        Value::Number(text) | Value::Text(text) => text,
        Value::Bool(truth) | Value::Truth(truth) => {
            return (name == "bool").then_some(Value::Bool(*truth));
        }
        _ => return None,
    };
    Some(match name {
        "bool" => Value::Bool(text.to_lowercase().parse().ok()?),
        "char" => Value::Text(text.parse::<char>().ok()?.into()),
        "f32" | "f64" => {
            let number: f64 = text.parse().ok()?;
            let largest = if name == "f32" { f32::MAX.into() } else { f64::MAX };
            let overflows = number.abs() > largest && text.contains(|c: char| c.is_ascii_digit());
            (!overflows).then(|| Value::Number(format!("{number:?}")))?
        }
        _ => {
            let (digits, (lowest, highest)) = (as_integer(text)?, range_of(name)?);
            Value::Number(match digits.parse::<u128>() {
                Ok(number) => (number <= highest).then(|| number.to_string())?,
                Err(_) => {
                    digits.parse::<i128>().ok().filter(|&number| number >= lowest)?.to_string()
                }
            })
        }
    })
}

/// The lowest and the highest value of an integer type.
fn range_of(name: &str) -> Option<(i128, u128)> {
    let bits = match name.strip_prefix(['i', 'u'])? {
        "size" => usize::BITS,
        bits => bits.parse().ok().filter(|bits| [8, 16, 32, 64, 128].contains(bits))?,
    };
    Some(match name.starts_with('i') {
        true => (i128::MIN >> (128 - bits), u128::MAX >> (129 - bits)),
        false => (0, u128::MAX >> (128 - bits)),
    })
}

impl Type {
    /// As Rust writes it. In a closure's header, `lends` is given, and references are `'static` so
    /// that the result may borrow from them: all if it is true, and otherwise those to constants.
    pub fn spelled(&self, lends: Option<bool>) -> String {
        let spell = |of: &Self| of.spelled(lends);
        match self {
            Self::Any => "_".to_owned(),
            Self::Scalar(name) | Self::Iterator { written: name, .. } => name.clone(),
            Self::Str => "str".to_owned(),
            Self::String => "String".to_owned(),
            Self::StrIterator(name) => format!("std::str::{name}<'static>"),
            Self::Option(item) => format!("Option<{}>", spell(item)),
            Self::Vec(item) => format!("Vec<{}>", spell(item)),
            Self::Slice(item) => format!("[{}]", spell(item)),
            Self::Array(item, length) => format!("[{}; {length}]", spell(item)),
            Self::Tuple(items) if items.len() == 1 => format!("({},)", spell(&items[0])),
            Self::Tuple(items) => format!("({})", comma_separated(items, spell)),
            Self::Reference { is_mutable, to } => {
                let is_static = lends.is_some_and(|lends| lends || self.is_constant());
                format!(
                    "&{}{}{}",
                    if is_static { "'static " } else { "" },
                    if *is_mutable { "mut " } else { "" },
                    spell(to)
                )
            }
        }
    }

    /// Whether a literal of this type is a constant.
    fn is_constant(&self) -> bool {
        match self {
            Self::Reference { is_mutable: false, to: inner }
            | Self::Slice(inner)
            | Self::Array(inner, _)
            | Self::Option(inner) => inner.is_constant(),
            Self::Tuple(items) => items.iter().all(Self::is_constant),
            _ => matches!(self, Self::Scalar(_) | Self::Str),
        }
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelled(None))
    }
}
