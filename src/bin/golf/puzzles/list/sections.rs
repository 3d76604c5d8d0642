//! The layout with inputs alone, under headings such as `Truthy:` and `Falsy:`.

use super::cells::is_values;
use super::separator::has_arrow;
use super::skipping::{has_comment_mark, is_heading, is_ruler, is_sentence};
use super::table::{Row, Table, drop_commas};
use super::{Line, Reading, join_open_brackets, refuse, words};
use crate::value::{leading_values, values};

/// If most lines have an arrow, the headings only group the cases.
pub fn are_used(lines: &[Line]) -> bool {
    let others = lines.iter().filter(|line| heading(line).is_none());
    let has_output = |line: &&Line| has_arrow(line) || line.text.trim().contains('\t');
    let count = others.clone().count();
    count < lines.len() && others.filter(has_output).count() * 2 < count
}

pub fn read(lines: &[Line]) -> Reading<Table> {
    let joined = join_open_brackets(lines);
    let is_input = |line: &Line| is_values(line.text.trim_end().trim_end_matches([',', ';']));
    let lines = if joined.iter().all(|line| !line.text.contains('\n') || is_input(line)) {
        &joined
    } else {
        lines
    };
    let has_values = lines.iter().filter(|line| is_input(line)).count() * 2
        > lines.iter().filter(|line| heading(line).is_none() && !is_sentence(&line.text)).count();
    let is_remark = |line: &Line| {
        has_values
            && !is_input(line)
            && (has_comment_mark(&line.text) || is_ruler(&line.text) || is_sentence(&line.text))
    };

    let mut table = Table { is_doubtful: true, ..Table::default() };
    for section in lines.chunk_by(|_, next| heading(next).is_none()) {
        let Some(output) = heading(&section[0]) else {
            table.strays.extend_from_slice(section);
            continue;
        };
        // A remark may stand above the inputs or below them, but between them it could be a heading.
        let body = &section[1..];
        let start = body.iter().take_while(|line| is_remark(line)).count();
        let end = body
            .iter()
            .rposition(|line| !is_remark(line) && !is_heading(&line.text))
            .map_or(start, |last| last + 1);
        check_inputs(&body[start..end], section[0].number, &|line| match has_values {
            true => is_input(line) || line.text.trim().bytes().all(|byte| byte.is_ascii_digit()),
            false => {
                !(line.text.trim().contains("  ")
                    || has_arrow(line)
                    || is_heading(&line.text)
                    || (has_comment_mark(&line.text) && line.text.contains(' ')))
            }
        })?;
        table.strays.extend_from_slice(&[&body[..start], &body[end..]].concat());
        let mut rows: Vec<Row> = body[start..end]
            .iter()
            .map(|line| Row::new(line.number, line.text.trim(), &output))
            .collect();
        drop_commas(rows.iter_mut().map(|row| (row.line, &mut row.input)).collect())?;
        table.rows.extend(rows);
    }
    table.checked()
}

/// Fails unless each line is clearly one input.
fn check_inputs(inputs: &[Line], heading: usize, is_plain: &dyn Fn(&Line) -> bool) -> Reading<()> {
    if let Some(odd) = inputs.iter().find(|line| !is_plain(line)) {
        return refuse(
            odd.number,
            "could be more than an input, or a heading that says neither truthy nor falsy",
        );
    }
    let paragraphs = || inputs.chunk_by(|_, next| !next.follows_blank);
    if let Some(long) = paragraphs().find(|lines| lines.len() > 1 && paragraphs().nth(1).is_some())
    {
        return refuse(long[0].number, "could start an input of several lines");
    }
    let is_prose = |line: &Line| is_sentence(&line.text) && values(&line.text).is_none();
    match inputs {
        [] => refuse(heading, "has no inputs below it"),
        [only] if leading_values(&only.text).len() > 2 => {
            refuse(only.number, "could be one input or several")
        }
        [others @ .., last]
            if is_prose(last) && !others.is_empty() && !others.iter().any(is_prose) =>
        {
            refuse(last.number, "could be an input or a remark")
        }
        _ => Ok(()),
    }
}

/// The output that a heading gives, such as `truthy` for `// More truthy cases:`. It needs a colon or
/// a mark, or else a blank line above it or no other word. It must not say both, or `not`.
fn heading(line: &Line) -> Option<String> {
    let (text, all) = (line.text.trim(), words(&line.text));
    let is_marked = text.trim_end_matches('*').ends_with(':')
        || (text.starts_with(['#', '/', '*']) && !has_arrow(line));
    let is_plain = text.chars().all(|c| c.is_alphabetic() || c == ' ');
    let mut said = all
        .iter()
        .filter(|word| matches!(&***word, "truthy" | "falsy" | "falsey" | "true" | "false"));
    let word = said.next().filter(|_| {
        said.next().is_none() && !all.iter().any(|word| word == "not" || word == "non")
    })?;
    // Unmarked, `true` could be an output, and `true love` an input.
    let names_cases = all.iter().any(|word| {
        ["case", "test", "input", "example", "should"].iter().any(|start| word.starts_with(start))
    });
    let is_title = is_plain
        && if all.len() == 1 {
            word.ends_with('y')
        } else {
            line.follows_blank && (word.ends_with('y') || names_cases)
        };
    (is_marked || is_title).then(|| word.clone())
}
