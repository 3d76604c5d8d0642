//! What may follow a value in a cell: a remark, or `or` and another right output.

use super::skipping::has_comment_mark;
use super::words;
use crate::puzzles::Outputs;
use crate::value::{leading_values, values};

/// Whether the cell holds only values, with anything in brackets or any comment after them.
pub fn is_values(cell: &str) -> bool {
    alternatives(cell).is_some()
}

/// For `2 or 3 (a tie)`: `2` and `3`, and then `(a tie)`. `None` if the cell is bare text.
pub fn alternatives(cell: &str) -> Option<(Vec<&str>, &str)> {
    let mut found: Vec<(&str, usize)> = Vec::new();
    let mut rest = cell.trim();
    loop {
        let mut ranges = leading_values(rest);
        // In `5 (101)` the brackets are set off, but not in `(1) (2)` or `5, (101)`.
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
        let is_comment = has_comment_mark(rest) && rest.contains(char::is_alphanumeric);
        match in_brackets.unwrap_or(rest).strip_prefix("or ") {
            Some(other) => rest = other.trim_start(),
            None if rest.is_empty() || in_brackets.is_some() || is_comment => break,
            None => return None,
        }
    }
    // `1, 2 or 3` could be two outputs or three.
    let are_alike = found.iter().all(|&(_, count)| count == found[0].1);
    are_alike.then(|| (found.into_iter().map(|(row, _)| row).collect(), rest))
}

/// The outputs that a cell allows. It stays right as it was typed, in case all is part of the output.
pub fn outputs(cell: &str) -> Outputs {
    let line = |text: &str| format!("{text}\n");
    match alternatives(cell).filter(|(found, _)| found[0] != cell.trim()) {
        Some((found, rest)) if rest.starts_with('(') && !rest.contains(char::is_alphabetic) => {
            Outputs { lenient: found.into_iter().map(line).collect(), ..Outputs::of(line(cell)) }
        }
        Some((found, _)) => Outputs {
            right: found.into_iter().map(line).collect(),
            spellings: vec![line(cell)],
            lenient: Vec::new(),
        },
        None => Outputs::of(line(cell)),
    }
}

/// An input without its remark. That needs a word of three letters, since `2 (x+1)` may be a product.
pub fn without_remark(input: &str) -> Option<&str> {
    let (found, remark) = alternatives(input).filter(|_| values(input).is_none())?;
    (found.len() == 1 && words(remark).iter().any(|word| word.len() > 2)).then_some(found[0])
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cell_gives_its_right_outputs() {
        for (cell, right) in [
            ("2 or 3 (a tie)", "2\n3\n"),
            ("[1] // odd", "[1]\n"),
            ("1 (2)", "1 (2)\n"),
            ("3 ###", "3 ###\n"),
            ("o  (o)", "o  (o)\n"),
            ("1, 2 or 3", "1, 2 or 3\n"),
        ] {
            assert_eq!(super::outputs(cell).right.concat(), right);
        }
    }
}
