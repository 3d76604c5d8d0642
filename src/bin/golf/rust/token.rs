//! Splits Rust source into tokens as rustc does, far enough to know where each one ends.

/// Longest first. `<-` is no operator, but rustc reads it as one token all the same.
const OPERATORS: [&str; 25] = [
    "<<=", ">>=", "...", "..=", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=",
    "*=", "/=", "%=", "^=", "&=", "|=", "<<", ">>", "..", "<-",
];

/// The tokens without white space and comments, or the line and kind of what is never closed.
pub fn tokens(source: &str) -> Result<Vec<&str>, String> {
    let mut rest = source;
    // A first line such as `#!./run` is for the shell, unless it starts an attribute.
    if rest.strip_prefix("#!").is_some_and(|line| !after_blanks(line).starts_with('[')) {
        rest = &rest[span(rest, |c| c != '\n')..];
    }
    let mut tokens: Vec<&str> = Vec::new();
    while !rest.is_empty() {
        let Some(length) = first_length(rest) else {
            let line = source[..source.len() - rest.len()].split('\n').count();
            let what = if rest.starts_with("/*") { "comment" } else { "literal" };
            return Err(format!("line {line}: this {what} is never closed"));
        };
        let (piece, after) = rest.split_at(length);
        if !starts_blank(piece) {
            tokens.push(piece);
        }
        rest = after;
    }
    Ok(tokens)
}

fn starts_blank(text: &str) -> bool {
    text.starts_with(is_space) || text.starts_with("//") || text.starts_with("/*")
}

fn after_blanks(mut text: &str) -> &str {
    while let Some(length) = first_length(text).filter(|_| starts_blank(text)) {
        text = &text[length..];
    }
    text
}

/// The length of the token, comment or white space that `text` starts with, if it ever ends.
pub fn first_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    if is_space(first) {
        Some(span(text, is_space))
    } else if text.starts_with("//") {
        Some(span(text, |c| c != '\n'))
    } else if text.starts_with("/*") {
        block_comment(text)
    } else if first.is_ascii_digit() {
        Some(number(text))
    } else if is_word(first) {
        word(text)
    } else if first == '"' {
        quoted(text, 0)
    } else if first == '\'' {
        char_or_lifetime(text)
    } else {
        let operator = OPERATORS.iter().find(|&operator| text.starts_with(operator));
        Some(operator.map_or(first.len_utf8(), |operator| operator.len()))
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200E}' | '\u{200F}')
}

pub fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !is_space(c)
}

fn span(text: &str, within: impl Fn(char) -> bool) -> usize {
    text.find(|c| !within(c)).unwrap_or(text.len())
}

/// Where a word that may start at `at` ends. Any literal can carry one as a suffix.
fn past_word(text: &str, at: usize) -> usize {
    at + span(&text[at..], is_word)
}

fn block_comment(text: &str) -> Option<usize> {
    let (mut depth, mut at): (usize, usize) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

fn number(text: &str) -> usize {
    let is_decimal = |end: usize| text[..end].bytes().all(|byte| b"0123456789_.".contains(&byte));
    let mut end = past_word(text, 0);
    // `1.` is a float, but `1..2` is a range and `1.max(2)` a call.
    let ends_number = |c: char| c == '.' || is_word(c) && !c.is_ascii_digit();
    if is_decimal(end)
        && text[end..].strip_prefix('.').is_some_and(|rest| !rest.starts_with(ends_number))
    {
        end = past_word(text, end + 1);
    }
    if text[..end].ends_with(['e', 'E'])
        && is_decimal(end - 1)
        && text[end..].starts_with(['+', '-'])
    {
        end = past_word(text, end + 1);
    }
    end
}

/// A name, or the prefix of a literal.
fn word(text: &str) -> Option<usize> {
    let end = past_word(text, 0);
    let hashes = span(&text[end..], |c| c == '#');
    match (&text[..end], &text[end..]) {
        ("r" | "br" | "cr", rest) if rest[hashes..].starts_with('"') => {
            let (body, close) = (end + hashes + 1, format!("\"{}", &rest[..hashes]));
            Some(past_word(text, body + text[body..].find(&close)? + close.len()))
        }
        ("r", rest) if hashes == 1 && rest[1..].starts_with(is_word) => {
            Some(past_word(text, end + 1))
        }
        ("b" | "c", rest) if rest.starts_with('"') => quoted(text, end),
        ("b", rest) if rest.starts_with('\'') => quoted(text, end),
        _ => Some(end),
    }
}

/// A literal with escapes, whose opening quote is at `open`.
fn quoted(text: &str, open: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = open + 1;
    while *bytes.get(at)? != bytes[open] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(past_word(text, at + 1))
}

fn char_or_lifetime(text: &str) -> Option<usize> {
    let end = past_word(text, if text.starts_with("'r#") { 3 } else { 1 });
    if end > 1 && !text[end..].starts_with('\'') { Some(end) } else { quoted(text, 0) }
}
