//! What Python and JavaScript share: finding the function among a file's statements, naming it,
//! and counting its arguments. It goes by brackets and quotes, and parses neither language.

use super::arguments::Splitter;
use super::types::Type;
use crate::value::split_outside_brackets;

/// A statement that could be the answer.
pub struct Candidate<'a> {
    /// `None` for an expression, which the judge must name.
    pub name: Option<&'a str>,
    pub text: &'a str,
    /// One list, or several if it is curried, or none if they are not in sight, as in `sum`.
    pub parameters: Vec<&'a str>,
}

/// The function that is judged.
#[derive(Clone)]
pub struct Chosen {
    pub name: String,
    /// A header that names an expression at the start of the file, or nothing.
    pub header: String,
    /// A footer's first line that names an expression further down, by repeating it, or nothing.
    pub definition: String,
    pub splitter: Splitter,
    /// How many arguments each call takes. There is one call, unless the function is curried.
    pub counts: Vec<usize>,
    /// Whether its one argument is a list, whose items are passed one by one.
    pub spreads: bool,
}

impl Chosen {
    /// For a post, such as "function named `f`".
    pub fn form(&self) -> String {
        let curried = if self.counts.len() > 1 { "curried " } else { "" };
        match self.header.is_empty() && self.definition.is_empty() {
            true => format!("{curried}function named `{}`", self.name),
            false => format!("{curried}function with no name"),
        }
    }
}

/// Takes a function without a name, or else `f`, or else the last. `line_joint` lets an assignment
/// go on in the next line.
pub fn choose(
    code: &str,
    candidates: &[Candidate],
    line_joint: &str,
    inputs: &[&str],
) -> Result<Chosen, String> {
    let rank = |candidate: &&Candidate| {
        let is_function = !candidate.parameters.is_empty();
        (is_function && candidate.name.is_none(), candidate.name == Some("f"), is_function)
    };
    let found = candidates.iter().max_by_key(rank).ok_or("it holds no function")?;
    // A name that the code mentions would let it recurse without paying for `f=`.
    let is_free =
        |name: &String| !code.split(|c: char| !c.is_alphanumeric()).any(|word| word == name);
    let mut names =
        ["f", "g", "h"].map(String::from).into_iter().chain((1..).map(|n| format!("f{n}")));
    let name = found.name.map(str::to_owned).or_else(|| names.find(is_free)).unwrap_or_default();
    let (header, definition) = match found.name {
        Some(_) => Default::default(),
        None if code.starts_with(found.text) => (format!("{name}={line_joint}"), String::new()),
        None => (String::new(), format!("{name} = {}\n", found.text)),
    };

    let column = Splitter::column(inputs);
    let mut counts: Vec<usize> =
        found.parameters.iter().map(|list| parameters(list).filter(is_required).count()).collect();
    let mut spreads = false;
    if let [] | [_] = found.parameters[..] {
        let list = found.parameters.first().copied().unwrap_or("first, *others");
        let has_rest = parameters(list).any(|parameter| parameter.starts_with(['*', '.']));
        let required = counts.first().copied().unwrap_or(1);
        let most = if has_rest { usize::MAX } else { parameters(list).count() };
        let given = column.count.filter(|count| (required..=most).contains(count));
        spreads = has_rest && given.is_none() && column.holds_values && !counts.is_empty();
        counts = vec![if spreads { 1 } else { given.unwrap_or(required.max(most.min(1))) }];
    }
    let splitter = Splitter::new(vec![Type::Any; counts.iter().sum()], inputs);
    Ok(Chosen { name, header, definition, splitter, counts, spreads })
}

fn parameters(list: &str) -> impl Iterator<Item = &str> {
    split_outside_brackets(list, &[','])
        .into_iter()
        .map(str::trim)
        .filter(|parameter| !parameter.is_empty())
}

fn is_required(parameter: &&str) -> bool {
    !parameter.starts_with(['*', '.', '/']) && split_outside_brackets(parameter, &['=']).len() == 1
}

/// Splits off the name with which `text` starts. It is empty if there is none.
pub fn split_name(text: &str) -> (&str, &str) {
    let end =
        text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').unwrap_or(text.len());
    (&text[..end], text[end..].trim_start())
}

/// For `f = x`, the name and `x`.
pub fn as_assignment(statement: &str) -> Option<(&str, &str)> {
    let (name, rest) = split_name(statement);
    let value = rest.strip_prefix('=').filter(|value| !value.starts_with(['=', '>']))?;
    Some((name, value.trim_start()))
}

/// What is in the round brackets with which `text` starts, and what follows them.
pub fn split_brackets(text: &str) -> Option<(&str, &str)> {
    let mut depth: isize = 0;
    let end = text.find(|c: char| {
        depth += isize::from(c == '(') - isize::from(c == ')');
        depth <= 0
    });
    let end = end.filter(|_| text.starts_with('('))?;
    Some((&text[1..end], text[end + 1..].trim_start()))
}

/// A string that both languages read as `text`.
pub fn string_literal(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        _ if c.is_control() => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
