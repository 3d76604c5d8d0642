//! The layout with inputs alone, under headings such as `Truthy:` and `Falsy:`.

use super::cells::{is_sentence, is_values};
use super::separator::has_arrow;
use super::table::{Row, Table, is_comment, is_ruler};
use super::{Line, Reading, join_open_brackets, refuse, words};
use crate::value::{leading_values, values};

/// The other words that a heading may have.
const HEADING_WORDS: [&str; 16] = [
    "test",
    "tests",
    "case",
    "cases",
    "input",
    "inputs",
    "examples",
    "values",
    "should",
    "return",
    "output",
    "the",
    "following",
    "these",
    "be",
    "are",
];

/// If most lines have an arrow, the headings only group the cases.
pub fn are_used(lines: &[Line]) -> bool {
    let has = |start: char| lines.iter().filter_map(heading).any(|word| word.starts_with(start));
    let others = lines.iter().filter(|line| heading(line).is_none());
    let has_output = |line: &&Line| has_arrow(line) || line.text.trim().contains('\t');
    has('t') && has('f') && others.clone().filter(has_output).count() * 2 < others.count()
}

pub fn read(lines: &[Line]) -> Reading<Table> {
    let joined = join_open_brackets(lines);
    let are_lists = joined.iter().all(|line| !line.text.contains('\n') || is_values(&line.text));
    let lines = if are_lists { &joined } else { lines };
    let has_values = lines.iter().filter(|line| is_values(&line.text)).count() * 2
        > lines.iter().filter(|line| heading(line).is_none() && !is_sentence(&line.text)).count();

    let mut table = Table { is_doubtful: true, ..Table::default() };
    for section in lines.chunk_by(|_, next| heading(next).is_none()) {
        let Some(output) = heading(&section[0]) else {
            table.strays.extend_from_slice(section);
            continue;
        };
        table.skipped.push(section[0].number);
        let is_stray = |line: &&Line| {
            let is_remark = is_comment(&line.text)
                || is_ruler(&line.text)
                || is_sentence(&line.text)
                || line.text.trim_end().ends_with(':');
            has_values && is_remark && !is_values(&line.text)
        };
        let (strays, inputs): (Vec<&Line>, Vec<&Line>) = section[1..].iter().partition(is_stray);
        check_inputs(&inputs, section[0].number, has_values)?;
        table.strays.extend(strays.into_iter().cloned());
        table
            .rows
            .extend(inputs.iter().map(|line| Row::new(line.number, line.text.trim(), &output)));
    }
    table.checked()
}

/// Fails unless each line is clearly one input.
fn check_inputs(inputs: &[&Line], heading: usize, has_values: bool) -> Reading<()> {
    let paragraphs = || inputs.chunk_by(|_, next| !next.follows_blank);
    if let Some(long) = paragraphs().find(|lines| lines.len() > 1 && paragraphs().count() > 1) {
        return refuse(long[0].number, "could start an input of several lines");
    }
    let is_odd = |line: &&&Line| match has_values {
        true => {
            !is_values(&line.text) && !line.text.trim().bytes().all(|byte| byte.is_ascii_digit())
        }
        false => {
            line.text.trim().contains("  ")
                || has_arrow(line)
                || is_comment(&line.text) && line.text.contains(' ')
        }
    };
    if let Some(odd) = inputs.iter().find(is_odd) {
        return refuse(odd.number, "could be more than an input");
    }
    let is_prose = |line: &&Line| is_sentence(&line.text) && values(&line.text).is_none();
    match inputs {
        [] => refuse(heading, "has no inputs below it"),
        [only] if leading_values(&only.text).len() > 2 => {
            refuse(only.number, "could be one input or several")
        }
        [first, .., last] if is_prose(last) && !is_prose(first) => {
            refuse(last.number, "could be an input or a remark")
        }
        _ => Ok(()),
    }
}

/// The output that a heading gives, such as `truthy` for `// Truthy test cases:`.
fn heading(line: &Line) -> Option<String> {
    let text = line.text.trim();
    let is_plain = text.chars().all(|c| c.is_alphabetic() || " :*#/_".contains(c));
    // Among the inputs, words such as `the false` are one of them.
    let stands_out =
        line.follows_blank || text.contains([':', '*', '#', '/']) || !text.contains(' ');
    let mut words = if is_plain && stands_out { words(text) } else { Vec::new() };
    words.retain(|word| !HEADING_WORDS.contains(&&**word));
    match &words[..] {
        [word] if word == "truthy" || word == "falsy" || word == "falsey" => Some(word.clone()),
        // Alone on its line, `true` could be an output.
        [word] if (word == "true" || word == "false") && text.len() > word.len() => {
            Some(word.clone())
        }
        _ => None,
    }
}
