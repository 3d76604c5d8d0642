//! The three layouts that cannot be told from prose, and so are named with `--layout`.

use super::skipping::{check_picture, is_comment, is_heading, is_sentence};
use super::table::{Row, Table};
use super::{Line, Reading, read_table, refuse, separator};
use crate::answer::without_decoration;
use crate::value::{split_outside_brackets, values};
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Blocks,
    Sequence,
    Output,
}

impl FromStr for Layout {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match name {
            "blocks" => Ok(Self::Blocks),
            "sequence" => Ok(Self::Sequence),
            "output" => Ok(Self::Output),
            _ => Err(()),
        }
    }
}

impl Layout {
    /// `lines` are those of the `text` that are not blank, and there must be one.
    pub(super) fn read(self, text: &str, lines: &[Line]) -> Reading<Table> {
        let rows = match self {
            Self::Blocks => blocks(text, lines)?,
            Self::Sequence => return sequence(lines),
            Self::Output => vec![Row::new(1, "", text.strip_suffix('\n').unwrap_or(text))],
        };
        Ok(Table { rows, ..Table::default() })
    }
}

/// For a list that was refused, the layout that would plainly read it.
pub fn advice(text: &str, lines: &[Line]) -> Option<&'static str> {
    let all_rows = |layout: Layout, is_plain: fn(&Row) -> bool| {
        layout
            .read(text, lines)
            .is_ok_and(|table| table.rows.len() > 1 && table.rows.iter().all(is_plain))
    };
    if all_rows(Layout::Blocks, |row| {
        values(&without_decoration(&row.input).unwrap_or(row.input.clone()))
            .is_some_and(|found| !found.is_empty())
    }) {
        Some("if each input stands above its output, give `--layout blocks`")
    } else if all_rows(Layout::Sequence, |row| row.output.parse::<f64>().is_ok()) {
        Some("if these are the terms of a sequence, give `--layout sequence`")
    } else {
        None
    }
}

fn blocks(text: &str, lines: &[Line]) -> Reading<Vec<Row>> {
    // Such as `n=` for `n = 2`.
    let name = |line: &Line| {
        let end = line
            .text
            .find(['=', ':', '('])
            .filter(|_| without_decoration(line.text.trim()).is_some())?;
        Some(line.text[..=end].replace(' ', ""))
    };
    let first_name = name(&lines[0]);
    let mut blocks: Vec<Vec<&Line>> = Vec::new();
    for line in lines {
        let starts_block = |last: &[&Line]| match &first_name {
            Some(_) => name(line) == first_name,
            None => line.follows_blank && last.len() > 1,
        };
        match blocks.last_mut().filter(|last| !starts_block(last)) {
            Some(last) => last.push(line),
            None => blocks.push(vec![line]),
        }
    }
    if let Some([input]) = blocks.last().map(Vec::as_slice) {
        return refuse(input.number, "is an input with no output below it");
    }
    let all: Vec<&str> = text.lines().collect();
    let row = |block: &Vec<&Line>| {
        let (input, output) = (block[0].text.trim(), &block[1..]);
        if first_name.is_none() && is_heading(input) {
            return refuse(block[0].number, "could be a heading or an input");
        }
        if output.last().is_some_and(|last| {
            last.number == lines[lines.len() - 1].number && is_sentence(&last.text)
        }) {
            check_picture(output)?;
        }
        let range = output
            .first()
            .zip(output.last())
            .map_or(0..0, |(first, last)| first.number - 1..last.number);
        let input = input.strip_suffix(':').filter(|bare| values(bare).is_some()).unwrap_or(input);
        Ok(Row::new(block[0].number, input, &all[range].join("\n")))
    };
    blocks.iter().map(row).collect()
}

fn sequence(lines: &[Line]) -> Reading<Table> {
    let (titles, body): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| is_heading(&line.text) || is_comment(&line.text));
    let is_pair =
        |line: &&Line| !line.text.contains(',') && line.text.split_whitespace().count() == 2;
    let is_numbered =
        |line: &&Line| separator::has_arrow(line) || line.text.contains(['=', ':', '|']);
    let are_pairs = body.len() > 1 && body.iter().all(is_pair);
    if are_pairs || body.iter().filter(|line| is_numbered(line)).count() * 2 > body.len() {
        let mut table = read_table(lines)?;
        for row in &mut table.rows {
            let Ok(number) =
                without_decoration(&row.input).unwrap_or(row.input.clone()).parse::<u64>()
            else {
                return refuse(row.line, "does not start with the number of a term");
            };
            row.input = number.to_string();
        }
        let start: Vec<&str> = table.rows.iter().take(3).map(|row| &*row.input).collect();
        if are_pairs && !["0", "1", "2"].starts_with(&start) && !["1", "2", "3"].starts_with(&start)
        {
            return refuse(body[0].number, "could be two terms, or a number and its term");
        }
        return Ok(table);
    }
    let mut table =
        Table { skipped: titles.iter().map(|line| line.number).collect(), ..Table::default() };
    for (index, line) in body.iter().enumerate() {
        let mut text = line.text.trim();
        if let (Some(inside), 1) = (
            text.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}'])),
            body.len(),
        ) {
            text = if split_outside_brackets(text, &[',', ' ']).len() == 1 { inside } else { text };
        }
        text = text.trim_end_matches(if index + 1 == body.len() {
            &['.', '…', ',', ';', ' '][..]
        } else {
            &[',', ';']
        });
        let pieces = split_outside_brackets(text, &[',', ';']);
        // In `1,000, 2,000` not every comma ends a term.
        let is_spaced = |piece: &&str| piece.starts_with(char::is_whitespace);
        let has_mixed_commas =
            pieces[1..].iter().any(is_spaced) && !pieces[1..].iter().all(is_spaced);
        let has_gap = pieces.iter().any(|piece| {
            piece.contains("..")
                || piece.contains('…')
                || (piece.trim().is_empty() && pieces.len() > 1)
        });
        let is_prose = pieces.iter().any(|piece| is_sentence(piece.trim())) || is_numbered(line);
        if has_mixed_commas || has_gap || is_prose {
            return refuse(line.number, "is no plain row of terms");
        }
        let terms = split_outside_brackets(text, &[',', ';', ' ', '\t', '\u{A0}']);
        for term in terms.into_iter().filter(|term| !term.is_empty()) {
            table.rows.push(Row::new(line.number, &(table.rows.len() + 1).to_string(), term));
        }
    }
    Ok(table)
}
