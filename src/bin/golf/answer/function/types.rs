//! The types of parameters, and which values fit them. Only Rust has types other than `Any`.

use super::comma_separated;
use crate::rust::syntax::{list_items, step, token_at, type_end};
use crate::value::{ListKind, Value, as_integer};
use std::fmt::{self, Display};

#[derive(Clone, PartialEq)]
pub enum Type {
    /// A parameter in Python or JavaScript.
    Any,
    /// An integer, a float, `bool` or `char`, by its name.
    Scalar(String),
    Str,
    String,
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
            ["Vec", "<", .., ">"] => Self::Vec(inner(&tokens[2..tokens.len() - 1])?),
            ["[", .., ";", length, "]"] => {
                Self::Array(inner(&tokens[1..tokens.len() - 3])?, length.parse().ok()?)
            }
            ["[", .., "]"] => Self::Slice(inner(&tokens[1..tokens.len() - 1])?),
            ["(", .., ")"] if step(tokens, 0) == Some(tokens.len()) => {
                let mut items = Self::list(tokens, 0)?;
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

    /// The types in the brackets that open at `open`.
    pub fn list(tokens: &[String], open: usize) -> Option<Vec<Self>> {
        let (mut types, mut at): (Vec<Self>, usize) = (Vec::new(), open + 1);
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
            Self::Vec(item) | Self::Slice(item) | Self::Array(item, _) => Some(item),
            Self::Tuple(items) => items.get(index),
            _ => None,
        }
    }

    pub fn is_string(&self) -> bool {
        matches!(self.without_references(), Self::Str | Self::String)
    }

    /// Whether it is a list of characters or of bytes.
    pub fn can_hold_text(&self) -> bool {
        !matches!(self.without_references(), Self::Tuple(_))
            && matches!(self.item(0), Some(Self::Scalar(name)) if name == "u8" || name == "char")
    }

    /// The value in the very form that this type takes, or why it does not fit.
    pub fn fit(&self, value: &Value) -> Result<Value, String> {
        let misfit = || format!("{:.60} does not fit the type {self}", value.to_string());
        match (self.without_references(), value) {
            (Self::Any, _) => Ok(value.clone()),
            (Self::Str | Self::String, Value::Text(text) | Value::Number(text)) => {
                Ok(Value::Text(text.clone()))
            }
            (Self::Scalar(name), _) => fit_scalar(name, value).ok_or_else(misfit),
            (_, Value::Text(text)) if self.can_hold_text() => {
                let items: Vec<Value> = match self.item(0).map(Self::to_string).as_deref() {
                    Some("u8") => {
                        text.bytes().map(|byte| Value::Number(byte.to_string())).collect()
                    }
                    _ => text.chars().map(|c| Value::Text(c.into())).collect(),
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
                Self::Vec(_) | Self::Slice(_) | Self::Array(..) | Self::Tuple(_),
                Value::List(kind, items),
            ) => {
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

/// As Rust writes it. With `{:#}`, a reference to what can be a constant is `'static`, so that a
/// closure's result may borrow from it.
impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |of: &Self| if f.alternate() { format!("{of:#}") } else { of.to_string() };
        let text = match self {
            Self::Any => "_".to_owned(),
            Self::Scalar(name) => name.clone(),
            Self::Str => "str".to_owned(),
            Self::String => "String".to_owned(),
            Self::Vec(item) => format!("Vec<{}>", spell(item)),
            Self::Slice(item) => format!("[{}]", spell(item)),
            Self::Array(item, length) => format!("[{}; {length}]", spell(item)),
            Self::Tuple(items) if items.len() == 1 => format!("({},)", spell(&items[0])),
            Self::Tuple(items) => format!("({})", comma_separated(items, spell)),
            Self::Reference { is_mutable: true, to } => format!("&mut {}", spell(to)),
            Self::Reference { to, .. } => {
                let to = spell(to);
                let is_static =
                    f.alternate() && !["Vec", "String", "mut"].iter().any(|word| to.contains(word));
                format!("&{}{to}", if is_static { "'static " } else { "" })
            }
        };
        f.write_str(&text)
    }
}
