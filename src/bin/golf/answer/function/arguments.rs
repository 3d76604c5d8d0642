//! Turns a case's input into values for a function's parameters.
//!
//! The input is first cut into one piece of text for each parameter: `[1, 2], 3` into `[1, 2]` and
//! `3`. How a piece is then read depends on its parameter's type alone.

use super::Type;
use crate::value::{ListKind, Value, split_outside_brackets, values_with_words};

/// Cuts the input into a number of pieces that `fits`: at line ends, or else commas, or else spaces
/// too. All the pieces may stand in one pair of brackets.
pub fn split<'a>(input: &'a str, fits: &dyn Fn(usize) -> bool) -> Option<Vec<&'a str>> {
    let separators: [&[char]; 3] = [&['\n'], &[','], &[',', ' ', '\t', '\n', '\u{A0}']];
    let values = values_with_words(input);
    let outside_brackets = separators.into_iter().map(|at| split_outside_brackets(input, at));
    // Bare text may have a lone bracket or an apostrophe.
    let anywhere =
        separators.into_iter().filter(|_| values.is_none()).map(|at| input.split(at).collect());
    let tidy = |found: Vec<_>| {
        found.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
    };
    let found =
        outside_brackets.chain(anywhere).map(tidy).find(|found: &Vec<&str>| fits(found.len()));
    found.or_else(|| match values.as_deref()? {
        [Value::List(_, items)] if fits(items.len()) => {
            split(input.trim().strip_prefix(['[', '(', '{'])?.strip_suffix([']', ')', '}'])?, fits)
        }
        _ => None,
    })
}

/// The piece as a value that fits the type, or why there is none. If `is_as_typed`, a type that can
/// hold text gets the piece itself, with any quotes.
pub fn read(piece: &str, of_type: &Type, is_as_typed: bool) -> Result<Value, String> {
    let innermost = std::iter::successors(Some(of_type), |of| of.item(0));
    let takes_text = innermost.into_iter().any(|of| of.is_string() || of.can_hold_text());
    let Some(mut found) = values_with_words(piece).filter(|_| !(is_as_typed && takes_text)) else {
        return of_type.fit(&read_text(piece, of_type));
    };
    let row = |items: Vec<Value>| Value::List(ListKind::Row, items);
    let rows = || {
        piece.lines().map(|line| values_with_words(line).map(row)).collect::<Option<_>>().map(row)
    };
    match (of_type, &found[..]) {
        (Type::Option(_), [Value::Nothing]) | (Type::Any, [_]) => Ok(found.remove(0)),
        (Type::Option(inner), _) => read(piece, inner, is_as_typed),
        // Lines of several values are a list of rows.
        (Type::Any, _) if (2..found.len()).contains(&piece.lines().count()) => {
            Ok(rows().unwrap_or(row(found)))
        }
        (_, [text @ Value::Text(_)]) if of_type.is_string() => Ok(text.clone()),
        _ if of_type.is_string() => Ok(Value::Text(piece.to_owned())),
        _ => {
            // The one value, or else the row of values, or else a row for each line.
            let is_lone = found.len() == 1 && of_type.item(0) != Some(&Type::Any);
            let all = row(found);
            let lone = match &all {
                Value::List(_, items) if is_lone => &items[0],
                _ => &all,
            };
            let others = || of_type.fit(&all).ok().or_else(|| of_type.fit(&rows()?).ok());
            of_type.fit(lone).or_else(|cause| others().ok_or(cause))
        }
    }
}

/// Bare text is a string, unless the type asks for a list of its lines or words.
fn read_text(text: &str, of_type: &Type) -> Value {
    let Some(first) = of_type.item(0).filter(|_| !of_type.can_hold_text()) else {
        let value = (*of_type == Type::Any).then(|| Value::parse(text)).flatten();
        return value.unwrap_or(Value::Text(text.to_owned()));
    };
    let items: Vec<&str> =
        match text.contains('\n') || (first.item(0).is_some() && !first.can_hold_text()) {
            true => text.lines().collect(),
            false => text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect(),
        };
    let item = |(index, text)| read_text(text, of_type.item(index).unwrap_or(first));
    Value::List(ListKind::Row, items.into_iter().enumerate().map(item).collect())
}

/// `1, 2` for `f(1, 2)` and for `a = 1, b = 2:`. `None` if the input has no such decoration.
pub fn without_decoration(input: &str) -> Option<String> {
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let input = Some(input.trim_end()).filter(|input| input.starts_with(char::is_alphabetic))?;
    let rest = input.trim_start_matches(in_name);
    if let Some(inside) = rest.strip_prefix('(') {
        return Some(inside.strip_suffix(')')?.to_owned());
    }
    let rest = rest.trim_start().strip_prefix('=').or(rest.strip_prefix(": "))?;
    let mut pieces = split_outside_brackets(rest.strip_suffix(':').unwrap_or(rest), &['=']);
    let last = pieces.pop()?;
    let values = pieces.iter().map(|piece| piece.trim().trim_end_matches(in_name));
    Some(values.chain([last.trim()]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_type_decides_how_a_piece_is_read() {
        for (piece, of_type, value) in [
            ("1 2\n3", "_", "[[1, 2], [3]]"),
            ("1 2\n3", "Vec<u8>", "[1, 2, 3]"),
            ("7", "Vec<Vec<u8>>", "[[7]]"),
            ("'ab'", "&[u8]", "[97, 98]"),
            ("10", "Vec<char>", r#"["1", "0"]"#),
            ("[1]", "&str", r#""[1]""#),
            ("a 3", "(char, f32)", r#"["a", 3.0]"#),
            ("null", "Option<&str>", "None"),
        ] {
            assert_eq!(read(piece, &Type::of_result(of_type), false).unwrap().to_string(), value);
        }
    }

    #[test]
    fn decoration_is_a_call_or_names() {
        for (input, bare) in
            [("f(1, 2)", Some("1, 2")), ("w = 1, h=\"a=b\":", Some("1, \"a=b\"")), ("2(3)", None)]
        {
            assert_eq!(without_decoration(input).as_deref(), bare);
        }
    }
}
