//! What may follow a value in a cell: a comment, or `or` and another right output.

use super::table::{Row, Table, is_comment, is_ruler};
use super::{Reading, refuse, words};
use crate::value::{leading_values, values};

/// Whether the cell holds only values, with any comment.
pub fn is_values(cell: &str) -> bool {
    alternatives(cell).is_some()
}

/// For `2 or 3 (a tie)`, `2` and `3`. `None` if the cell is bare text.
pub fn alternatives(cell: &str) -> Option<Vec<&str>> {
    let mut found: Vec<(&str, usize)> = Vec::new();
    let mut rest = cell.trim();
    loop {
        let mut ranges = leading_values(rest);
        // In `5 (101)` the brackets hold a comment, but not in `(1) (2)` or `5, (101)`.
        if let [.., before, last] = &ranges[..]
            && rest[last.start..].starts_with('(')
            && !rest[before.start..].starts_with('(')
            && rest[before.end..last.start].trim().is_empty()
        {
            ranges.pop();
        }
        let (row, after) = rest.split_at(ranges.last()?.end);
        found.push((row, ranges.len()));
        rest = after.trim_start();
        let in_brackets =
            rest.strip_prefix('(').and_then(|rest| rest.trim_end_matches('.').strip_suffix(')'));
        match in_brackets.unwrap_or(rest).strip_prefix("or ") {
            Some(other) => rest = other.trim_start(),
            None if rest.is_empty() || in_brackets.is_some() || is_comment(rest) => {
                break;
            }
            None => return None,
        }
    }
    // `1, 2 or 3` could be two outputs or three.
    let are_alike = found.iter().all(|&(_, count)| count == found[0].1);
    are_alike.then(|| found.into_iter().map(|(row, _)| row).collect())
}

/// Drops the comments from each column that holds values, and checks the other columns.
pub fn read(table: &mut Table) -> Reading<()> {
    let mut value_counts = [0, 0];
    let mut holds_values = [true, true];
    for row in &table.rows {
        for (side, cell) in row.sides().into_iter().enumerate().filter(|(_, cell)| !cell.is_empty())
        {
            let is_value = is_values(cell);
            value_counts[side] += usize::from(is_value);
            holds_values[side] &= is_value;
        }
    }
    for side in (0..2).filter(|&side| !holds_values[side]) {
        check_text(table, side, value_counts.map(|count| count * 2 > table.rows.len()))?;
    }
    let has_markup = |(row, number): (&Row, usize)| {
        row.input.starts_with(&format!("{number}. "))
            || row.sides().iter().all(|side| side.starts_with('`') && side.ends_with('`'))
    };
    if table.rows.len() > 1 && table.rows.iter().zip(1..).all(has_markup) {
        return refuse(table.rows[0].line, "has numbering or backticks that may be no part of it");
    }
    for row in &mut table.rows {
        // An input's comment must have a word, since `7 // 2` and `2 (3+4)` may be sums.
        if holds_values[0]
            && values(&row.input).is_none()
            && let Some([input]) = alternatives(&row.input).as_deref()
            && words(&row.input.replacen(input, "", 1)).iter().any(|word| word.len() > 2)
        {
            row.input = (*input).to_owned();
        }
        if let Some(found) = alternatives(&row.outputs[0]).filter(|_| holds_values[1])
            && found != [row.outputs[0].trim()]
        {
            // The output as typed stays right, in case its brackets or its `or` are part of it.
            let found: Vec<String> = found.into_iter().map(str::to_owned).collect();
            row.outputs.splice(..0, found);
        }
    }
    Ok(())
}

/// Bare text is taken as typed. So fails on a cell that seems to describe its case, or to remark on
/// it, unless most cells of the column do.
fn check_text(table: &Table, side: usize, mostly_values: [bool; 2]) -> Reading<()> {
    let mut doubts: Vec<(usize, &str)> = Vec::new();
    for row in &table.rows {
        let (cell, other) = (row.sides()[side], row.sides()[1 - side]);
        let last_line = cell.lines().last().unwrap_or_default();
        let has_remark = |mark: &str| cell.contains(mark) && !other.contains(mark.trim());
        let is_odd = mostly_values[side] && !is_values(cell);
        let is_prose = words(cell).iter().filter(|word| word.len() > 1).count() >= 3
            && cell.split_whitespace().count() >= 5;
        let describes_values =
            cell.contains(|c: char| c.is_ascii_digit()) || cell.starts_with("any");
        let doubt = if cell.starts_with(['(', '[', '<'])
            && words(cell).iter().any(|word| word == "empty")
        {
            "describes an empty side; leave it empty, or write \"\""
        } else if side == 1 && [" (", " // ", " # "].into_iter().any(has_remark) {
            "seems to have a comment, which only a column of values can have"
        } else if side == 1 && has_remark(" or ") && (is_odd || table.is_doubtful) {
            "seems to give several outputs, which only a column of values can"
        } else if is_odd && is_prose && (!is_values(other) || side == 1 && describes_values) {
            "has a sentence where most rows have values"
        } else if is_odd && table.is_doubtful && mostly_values[1 - side] && !is_values(other) {
            "has bare text where most rows have values"
        } else if last_line.len() < cell.len() && is_sentence(last_line) {
            "seems to end in a sentence that is no part of the case"
        } else if last_line.len() < cell.len()
            && is_ruler(last_line)
            && cell.lines().rev().skip(1).all(|line| line.len() < last_line.len())
        {
            "seems to end in a ruler that is no part of the case"
        } else {
            continue;
        };
        doubts.push((row.line, doubt));
    }
    match doubts.first() {
        Some(&(line, cause)) if doubts.len() < table.rows.len() => refuse(line, cause),
        _ => Ok(()),
    }
}

pub fn is_sentence(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && words(text).len() >= 5 && text.contains(' ')
}
