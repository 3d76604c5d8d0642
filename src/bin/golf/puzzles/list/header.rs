//! Tells a first row that names the columns from a case.

use super::skipping::{is_heading, is_ruler};
use super::table::{Row, Table, hold_values};
use super::{Line, Reading, names_input, names_output, refuse, words};

/// This many rows show what a column is like.
const MANY_ROWS: usize = 3;

/// Such as `Input (n) | Expected output`.
pub fn names_both_sides(row: &Row) -> bool {
    let [left, right] = row.sides().map(words);
    left.iter().any(|word| names_input(word)) && right.iter().any(|word| names_output(word))
}

/// Skips the rows that only name the columns. `lines` are all of the list's.
pub fn drop_headers(table: &mut Table, lines: &[Line]) -> Reading<()> {
    let is_underline = |row: &Row| row.sides().into_iter().all(is_ruler);
    let others =
        table.rows.iter().skip(1).filter(|row| !names_both_sides(row) && !is_underline(row));
    let (are_values, is_above_many) = (hold_values(others.clone()), others.count() >= MANY_ROWS);
    let row = &table.rows[0];
    let [left, right] = row.sides().map(words);

    // The names above rows of values are no row themselves.
    let above = table.strays.iter().filter(|line| line.number < row.line);
    let above = above.map(|line| (line.number, words(&line.text), is_heading(&line.text)));
    let are_variables = |words: &[String]| words.iter().all(|word| word.len() == 1);
    for (line, names, is_heading) in above.chain([(row.line, [&left[..], &right].concat(), false)])
    {
        if let [first, last] | [first, _, last] = &names[..]
            && names_output(first)
            && (names_input(last) || (are_values[1] && !is_heading && are_variables(&names[1..])))
        {
            return refuse(line, "puts the output first, so the two columns must be swapped");
        }
    }
    // In a list of text, `put in -> take out` is a case.
    let starts_with_name =
        left.iter().take(2).any(|word| word.len() > 2 && names_input(word)) || left == ["in"];
    let names_both = names_both_sides(row) && (starts_with_name || table.is_doubtful);
    let names_one =
        left.iter().any(|word| names_input(word)) || right.iter().any(|word| names_output(word));
    let next_line = lines.iter().find(|line| line.number > row.line);
    let stands_apart = is_above_many
        && next_line.is_some_and(|next| next.follows_blank || is_ruler(&next.text))
        && table.rows[2].line == table.rows[1].line + 1;
    // `n -> f(n)`, and above many rows also `a -> b`.
    let uses_variable = right.len() > 1 && left.iter().any(|variable| right.contains(variable));
    let is_formula =
        are_variables(&left) && (uses_variable || (are_variables(&right) && is_above_many));

    let is_header = (left == ["input"] && right == ["output"])
        || (row.is_words()
            && (names_both
                || (are_values.contains(&true) && (names_one || stands_apart))
                || (are_values[0] && is_formula)));
    if !is_header && row.is_words() && are_values == [true, true] && is_above_many {
        return refuse(row.line, "could be a header or a case; if it is a case, move it down");
    }
    let header_rows =
        if is_header { 1 + usize::from(table.rows.get(1).is_some_and(is_underline)) } else { 0 };
    table.skipped.extend(table.rows.drain(..header_rows).map(|row| row.line));
    let is_repeated = |row: &mut Row| are_values[0] && row.is_words() && names_both_sides(row);
    table.skipped.extend(table.rows.extract_if(.., is_repeated).map(|row| row.line));
    Ok(())
}
