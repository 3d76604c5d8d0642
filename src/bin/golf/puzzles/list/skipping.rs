//! Which lines outside the rows are skipped. Any other could be a case, and so refuses the list.

use super::cells::is_values;
use super::separator::{has_arrow, other_rows};
use super::table::{Table, hold_values};
use super::{Line, Reading, names_output, open_brackets, refuse, words};

/// What the cells of a column are like.
struct Column {
    holds_values: bool,
    has_space: bool,
    has_sentence: bool,
}

impl Column {
    /// `see below` is prose under numbers, but could be a cell under words. `see the rules` could
    /// be one only if a cell has a space, and `See the rules` only if a cell is a sentence too.
    fn could_hold(&self, text: &str) -> bool {
        let is_short = text.split_whitespace().nth(2).is_none();
        !self.holds_values
            && (is_short || (self.has_space && (self.has_sentence || !is_sentence(text))))
    }
}

pub fn check_strays(table: &Table) -> Reading<()> {
    let are_values = hold_values(table.rows.iter());
    let [inputs, outputs] = [0, 1].map(|side| {
        let cells = || table.rows.iter().flat_map(|row| row.sides()[side].lines());
        Column {
            holds_values: are_values[side],
            has_space: cells().any(|cell| cell.contains(' ')),
            has_sentence: cells().any(is_sentence),
        }
    });
    let first = table.rows.first().map_or(usize::MAX, |row| row.line);
    let last = table.rows.last().map_or(0, |row| row.line);
    for (index, line) in table.strays.iter().enumerate() {
        let (text, is_above) = (line.text.trim(), line.number < first);
        let previous =
            table.strays[..index].last().filter(|previous| previous.number + 1 == line.number);
        let is_below_case = !is_above && !line.follows_blank && previous.is_none();
        let can_skip = if has_comment_mark(text) && is_below_case {
            is_comment(text) || has_arrow(line)
        } else if has_comment_mark(text) {
            is_above || outputs.holds_values || text.contains(char::is_alphanumeric)
        } else if is_ruler(text) {
            !is_below_case || outputs.holds_values
        } else if is_heading(text) {
            true
        } else if is_case_in_another_layout(line, previous, &inputs) {
            return refuse(
                line.number,
                "lacks the list's separator, but would be a case with another",
            );
        } else {
            let starts_with_word =
                text.trim_start_matches(['*', '_', '(']).starts_with(char::is_alphabetic);
            let is_words = starts_with_word && !is_values(text) && open_brackets(text) <= 0;
            let ends_no_case =
                !outputs.could_hold(text) && (line.number > last || is_sentence(text));
            is_words
                && (is_above || (!inputs.could_hold(text) && (line.follows_blank || ends_no_case)))
        };
        if !can_skip {
            return refuse(
                line.number,
                "lacks the list's layout, but could be a case or part of one",
            );
        }
    }
    Ok(())
}

/// Under values, such a line needs a value for its output, or a `previous` line like it.
fn is_case_in_another_layout(line: &Line, previous: Option<&Line>, inputs: &Column) -> bool {
    let rows = |line: &Line| {
        other_rows(line)
            .filter(|row| !words(&row.output).iter().any(|word| names_output(word)))
            .collect::<Vec<_>>()
    };
    let pieces: Vec<&str> = line.text.split_whitespace().collect();
    let ends_in_value =
        matches!(pieces[..], [_, .., last] if is_values(last) && !last.starts_with('('));
    let is_text_row = |line: &Line| {
        !line.text.starts_with(' ') && rows(line).iter().any(|row| !is_sentence(&row.output))
    };
    (ends_in_value && (pieces.len() == 2 || !inputs.holds_values))
        || rows(line).iter().any(|row| is_values(&row.output))
        || (is_text_row(line) && (!inputs.holds_values || previous.is_some_and(is_text_row)))
}

pub fn has_comment_mark(text: &str) -> bool {
    text.trim_start().starts_with("//") || text.trim_start().starts_with('#')
}

/// A comment's mark, a space and a word.
pub fn is_comment(text: &str) -> bool {
    let rest = text.trim_start().trim_start_matches(['/', '#']);
    has_comment_mark(text)
        && rest.starts_with(' ')
        && rest.trim_start().starts_with(char::is_alphabetic)
}

/// Such as `-----+-----`.
pub fn is_ruler(text: &str) -> bool {
    ["---", "===", "___", "***", "~~~"].iter().any(|run| text.contains(run))
        && text.chars().all(|c| c.is_whitespace() || "-=_*~+|:".contains(c))
}

/// Words that end in a colon, or a numbered title.
pub fn is_heading(text: &str) -> bool {
    (text.trim_end_matches(['*', ' ']).ends_with(':') && text.contains(char::is_alphabetic))
        || is_numbered_title(text)
}

pub fn is_numbered_title(text: &str) -> bool {
    text.trim_end_matches([':', ' ']).ends_with(|c: char| c.is_ascii_digit())
        && text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
            == 1
        && matches!(&*words(text).join(" "), "test" | "test case" | "example" | "oeis" | "oeis a")
}

pub fn is_sentence(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && has_several_words(text)
}

/// Three or more.
pub fn has_several_words(text: &str) -> bool {
    text.split(' ').filter(|word| word.contains(char::is_alphabetic)).nth(2).is_some()
}

/// Fails if the last of a picture's `lines` is a sentence or a long ruler, and no other is.
pub fn check_picture(lines: &[&Line]) -> Reading<()> {
    let [others @ .., last] = lines else { return Ok(()) };
    let is_prose = is_sentence(&last.text)
        && others
            .iter()
            .all(|line| !line.text.contains(char::is_lowercase) || words(&line.text).len() < 2);
    let is_underline = is_ruler(&last.text)
        && others.iter().all(|line| line.text.len() < last.text.len() && !is_ruler(&line.text));
    if !others.is_empty() && (is_prose || is_underline) {
        return refuse(last.number, "could be no part of the picture above it");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::{lines, read_table};

    #[test]
    fn a_line_is_skipped_only_if_it_can_be_no_case() {
        // Each line stands below a list of values, and then below one of words.
        for (line, is_skipped) in [
            ("# odd", [true, true]),
            ("# #", [false, false]),
            ("\n###", [true, false]),
            ("-----", [true, false]),
            ("Example 2", [true, true]),
            ("see below", [true, false]),
            ("Shortest code wins.", [true, true]),
            ("x 6", [false, false]),
            ("x y | 6", [false, false]),
            ("\nx  y\nz  w", [false, false]),
            ("7", [false, false]),
        ] {
            let read = ["1 -> 2", "a -> b"]
                .map(|list| read_table(&lines(&format!("{list}\n{line}"))).is_ok());
            assert_eq!(read, is_skipped, "{line}");
        }
    }
}
