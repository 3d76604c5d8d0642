//! Reads values. They are separated by commas or white space, inside brackets and outside.

use super::{DEEPEST, LARGEST, ListKind, Value};
use std::ops::Range;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[rustfmt::skip]
const ESCAPES: [(char, char); 10] = [
    ('"', '"'), ('\'', '\''), ('\\', '\\'), ('/', '/'), ('0', '\0'),
    ('b', '\x08'), ('f', '\x0C'), ('n', '\n'), ('r', '\r'), ('t', '\t'),
];

/// All the values in `text`, or `None` if it holds anything else.
pub fn values(text: &str) -> Option<Vec<Value>> {
    Reader::new(text)?.all()
}

/// The same, but within brackets any other item is a string, as in `[a, b]`.
pub fn values_with_words(text: &str) -> Option<Vec<Value>> {
    Reader { takes_words: true, ..Reader::new(text)? }.all()
}

/// Where each of the values lies with which `text` starts.
pub fn leading_values(text: &str) -> Vec<Range<usize>> {
    let found = Reader::new(text).map(|mut reader| reader.row()).unwrap_or_default();
    found.into_iter().map(|(_, range)| range).collect()
}

pub(super) fn is_too_deep(text: &str) -> bool {
    text.matches(['[', '(', '{']).nth(DEEPEST).is_some()
        && Reader::new(text).is_some_and(|mut reader| {
            reader.row();
            reader.depth > DEEPEST
        })
}

struct Reader<'a> {
    length: usize,
    rest: &'a str,
    /// How many brackets are open. After a failure it stays as it was there.
    depth: usize,
    takes_words: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Option<Self> {
        // A result may be written with more spaces than the value that it equals.
        (text.len() <= 4 * LARGEST).then_some(Self {
            length: text.len(),
            rest: text,
            depth: 0,
            takes_words: false,
        })
    }

    fn all(mut self) -> Option<Vec<Value>> {
        let found = self.row();
        self.rest.trim().is_empty().then(|| found.into_iter().map(|(value, _)| value).collect())
    }

    /// Reads values for as long as there are any, and stops just after the last.
    fn row(&mut self) -> Vec<(Value, Range<usize>)> {
        let mut found: Vec<(Value, Range<usize>)> = Vec::new();
        loop {
            let after_last = self.rest;
            self.rest = self.rest.trim_start();
            if !found.is_empty() {
                self.rest = self.rest.strip_prefix(',').unwrap_or(self.rest).trim_start();
            }
            let (start, item) = (self.length - self.rest.len(), self.rest);
            let value = self.value().filter(|_| self.rest.chars().next().is_none_or(ends_value));
            match value.or_else(|| self.bare_item(item)) {
                Some(value) => found.push((value, start..self.length - self.rest.len())),
                None => {
                    self.rest = after_last;
                    return found;
                }
            }
        }
    }

    fn value(&mut self) -> Option<Value> {
        // This is how Rust prints a value that it found.
        if let Some(rest) = self.rest.strip_prefix("Some(").or(self.rest.strip_prefix("Ok(")) {
            self.rest = rest;
            return <[Value; 1]>::try_from(self.items(')')?).ok().map(|[inner]| inner);
        }
        let mut chars = self.rest.chars();
        let first = chars.next()?;
        if let Some(&(open, close)) = BRACKETS.iter().find(|(open, _)| *open == first) {
            self.rest = chars.as_str();
            let kind = if open == '(' { ListKind::Tuple } else { ListKind::Bracketed };
            return Some(Value::List(kind, self.items(close)?));
        } else if let Some(&(_, close)) = QUOTES.iter().find(|(open, _)| *open == first) {
            self.rest = chars.as_str();
            return self.string(close).map(Value::Text);
        }
        let word;
        (word, self.rest) =
            self.rest.split_at(self.rest.find(ends_value).unwrap_or(self.rest.len()));
        if is_number(word) {
            return Some(Value::Number(word.to_owned()));
        }
        Some(match word.to_lowercase().as_str() {
            "true" | "false" => Value::Bool(word.starts_with(['t', 'T'])),
            "truthy" | "falsy" | "falsey" => Value::Truth(word.starts_with(['t', 'T'])),
            "none" | "null" | "undefined" => Value::Nothing,
            _ => Value::Number(Some(word.replace('−', "-")).filter(|word| is_number(word))?),
        })
    }

    /// The start of `text` up to a comma or a closing bracket, if it has no other bracket or quote.
    fn bare_item(&mut self, text: &'a str) -> Option<Value> {
        let text = Some(text).filter(|_| self.takes_words && self.depth > 0)?;
        let (item, rest) = text.split_at(text.find(|c| ",()[]{}\"".contains(c))?);
        self.rest = rest;
        (!item.is_empty() && rest.starts_with(ends_value)).then(|| Value::Text(item.trim().into()))
    }

    fn items(&mut self, close: char) -> Option<Vec<Value>> {
        self.depth += 1;
        let items = (self.depth <= DEEPEST).then(|| self.row())?;
        let rest = self.rest.trim_start();
        let rest = rest.strip_prefix(',').filter(|_| !items.is_empty()).unwrap_or(rest);
        self.rest = rest.trim_start().strip_prefix(close)?;
        self.depth -= 1;
        Some(items.into_iter().map(|(value, _)| value).collect())
    }

    /// It takes the escapes of JSON, and those that Rust and Python print.
    fn string(&mut self, close: char) -> Option<String> {
        let mut units: Vec<u16> = Vec::new();
        loop {
            let code = match self.next_char()? {
                c if c == close => return String::from_utf16(&units).ok(),
                // An unknown escape, as in a picture, stands for itself.
                '\\' => self.escape().unwrap_or('\\'.into()),
                c => c.into(),
            };
            match char::from_u32(code) {
                Some(c) => units.extend(&*c.encode_utf16(&mut [0; 2])),
                None => units.push(code.try_into().ok()?),
            }
        }
    }

    fn escape(&mut self) -> Option<u32> {
        let mut chars = self.rest.chars();
        let (letter, after) = (chars.next()?, chars.as_str());
        if let Some(&(_, c)) = ESCAPES.iter().find(|(name, _)| *name == letter) {
            self.rest = after;
            return Some(c.into());
        }
        let (digits, rest) = match letter {
            'u' if after.starts_with('{') => {
                let digits = after[1..].split(|c: char| !c.is_ascii_hexdigit()).next()?;
                (digits, after[1 + digits.len()..].strip_prefix('}')?)
            }
            'x' => after.split_at_checked(2)?,
            'u' => after.split_at_checked(4)?,
            'U' => after.split_at_checked(8)?,
            _ => return None,
        };
        u32::from_str_radix(digits, 16).ok().inspect(|_| self.rest = rest)
    }

    fn next_char(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }
}

fn ends_value(c: char) -> bool {
    c.is_whitespace() || ",)]}".contains(c)
}

fn is_number(word: &str) -> bool {
    let has_leading_zero =
        matches!(word.trim_start_matches(['-', '+']).as_bytes(), [b'0', b'0'..=b'9', ..]);
    !has_leading_zero && !word.ends_with('.') && word.parse::<f64>().is_ok()
}

/// Splits any text, code too, at each of the `separators` that is outside brackets and quotes.
pub fn split_outside_brackets<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut pieces: Vec<&str> = Vec::new();
    let (mut start, mut depth): (usize, usize) = (0, 0);
    let (mut quote, mut is_escaped): (Option<char>, bool) = (None, false);
    for (at, c) in text.char_indices() {
        match c {
            _ if is_escaped => {}
            // Only a backtick's string goes on in the next line, so an apostrophe does little harm.
            '\n' if quote != Some('`') => quote = None,
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != c),
            '"' | '\'' | '`' => quote = Some(c),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !is_escaped && quote.is_none() && depth == 0 && separators.contains(&c) {
            pieces.push(&text[start..at]);
            start = at + c.len_utf8();
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    pieces.push(&text[start..]);
    pieces
}
