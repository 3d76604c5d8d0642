//! The layouts with a case on each line: `2 --> 4`, `2 | 4`, or only `[4, 4]  8`.

use super::cells::{alternatives, is_values};
use super::header::{drop_headers, names_both_sides};
use super::skipping::{has_comment_mark, is_ruler};
use super::table::{Row, Table, drop_commas, hold_values};
use super::{Line, NO_CASES, Reading, join_open_brackets, names_output, refuse, words};
use crate::value::{Value, leading_values, values};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    /// Any number of this character, and then `>`.
    Arrow(char),
    Symbols(&'static [char]),
    Tabs,
    /// A sign with space around it.
    Sign(&'static str),
    /// Two spaces or more, under a header that names the input and the output.
    Gap,
    /// The space before the last of several values.
    LastValue,
}

use Separator::{Arrow, Gap, LastValue, Sign, Symbols, Tabs};

/// The plainest come first. Tabs may just be aligning an arrow.
const SEPARATORS: [Separator; 14] = [
    Arrow('-'),
    Arrow('='),
    Symbols(&['→', '⟶', '↦', '⇒', '⟹', '➞', '➔']),
    Arrow('—'),
    Tabs,
    Sign("|"),
    Sign("=="),
    Sign("="),
    Sign(":"),
    Sign(">"),
    Sign("—"),
    Sign("–"),
    Gap,
    LastValue,
];

/// Of the separators in one line, so that time does not grow with the square of its length.
const MOST_TRIED: usize = 16;
/// A line that starts like this shows how a program is run, which is more than its input.
const PROMPTS: [&str; 3] = ["./", "$ ", ">>> "];

const TWICE: &str = "has the list's separator twice, as if it had three columns";

pub fn read(lines: &[Line]) -> Reading<Table> {
    let score = |separator: &Separator| {
        let counts: Vec<usize> =
            lines.iter().map(|line| separator.find(&line.text).len()).collect();
        let once = counts.iter().filter(|&&count| count == 1).count();
        let at_all = counts.iter().filter(|&&count| count > 0).count();
        let is_header =
            |line: &Line| matches!(row(Gap, line), Ok(Some(row)) if names_both_sides(&row));
        match separator {
            Gap if !lines.iter().any(is_header) => (0, 0),
            Gap | LastValue => (once * separator.weight(), once),
            _ => (at_all * separator.weight(), once),
        }
    };
    // `max_by_key` takes the last of equals.
    let best = SEPARATORS.into_iter().rev().max_by_key(score).expect("there are some");
    read_with(best, lines).or_else(|refusal| {
        let joined = join_next_lines(best, &join_open_brackets(lines));
        if joined.len() < lines.len() { read_with(best, &joined) } else { Err(refusal) }
    })
}

/// Whether the line has a separator that is hardly ever anything else.
pub fn has_arrow(line: &Line) -> bool {
    SEPARATORS
        .iter()
        .any(|arrow| matches!(arrow, Arrow(_) | Symbols(_)) && !arrow.find(&line.text).is_empty())
}

/// The rows that each separator would make of the line.
pub fn other_rows(line: &Line) -> impl Iterator<Item = Row> {
    SEPARATORS.into_iter().filter_map(|separator| row(separator, line).ok()?)
}

fn read_with(separator: Separator, lines: &[Line]) -> Reading<Table> {
    let mut table =
        Table { is_doubtful: matches!(separator, Sign(_) | Gap | LastValue), ..Table::default() };
    // `# -> 1` is a case, but `# 2 -> 1` among values is a comment.
    let unmarked = lines.iter().filter(|line| !has_comment_mark(&line.text));
    let rows: Vec<Row> = unmarked.flat_map(|line| row(separator, line).ok()?).collect();
    let without_header = if rows.len() > 1 { &rows[1..] } else { &rows };
    let has_value_inputs = hold_values(without_header.iter())[0];
    for line in lines {
        let found = row(separator, line);
        let is_remark = has_comment_mark(&line.text)
            && has_value_inputs
            && !matches!(&found, Ok(Some(row)) if !row.input.contains(' '));
        if is_remark || (is_ruler(&line.text) && table.is_doubtful && table.rows.len() < 2) {
            table.strays.push(line.clone());
        } else if let Some(row) = found? {
            table.rows.push(row);
        } else if has_arrow(line) && (!table.is_doubtful || !table.rows.is_empty()) {
            return refuse(line.number, "lacks the list's separator, and has another");
        } else {
            table.strays.push(line.clone());
        }
    }
    if let ([], Some(first)) = (&table.rows[..], lines.first()) {
        return refuse(first.number, NO_CASES);
    }
    drop_headers(&mut table, lines)?;
    drop_commas(table.rows.iter_mut().map(|row| (row.line, &mut row.output)).collect())?;
    if separator == LastValue {
        check_columns(&table, lines)?;
    }
    table.checked()
}

/// `None` if the line lacks the separator.
fn row(separator: Separator, line: &Line) -> Reading<Option<Row>> {
    let mut text = line.text.as_str();
    if separator == Sign("|") {
        // A Markdown table has a bar at each end too.
        text =
            text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text);
    }
    let places = separator.find(text);
    let sides = |place: &Range<usize>| [text[..place.start].trim(), text[place.end..].trim()];
    let is_one_line = !text.contains('\n');
    // Any other separator must be within a string or a comment.
    let fits = |(index, [input, output]): &(usize, [&str; 2])| {
        let is_column =
            |row: &str| matches!(separator, Tabs | Gap) && !separator.find(row).is_empty();
        (places.len() == 1 && is_one_line)
            || ((*index == 0 && is_one_line) || values(input).is_some())
                && alternatives(output).is_some_and(|(found, _)| !is_column(found[0]))
    };
    match places.iter().take(MOST_TRIED).map(sides).enumerate().find(fits) {
        Some((_, ["", ""])) if matches!(separator, Sign(_)) => Ok(None),
        Some((_, [_, output]))
            if separator == Sign("|") && output.contains('|') && !is_values(output) =>
        {
            refuse(line.number, TWICE)
        }
        Some((_, [input, _]))
            if separator == Sign(":") && matches!(Value::parse(input), Some(Value::Truth(_))) =>
        {
            refuse(line.number, "could hold one input or several")
        }
        Some((_, [input, output])) => Ok(Some(Row::new(line.number, input, output))),
        None if places.is_empty() => Ok(None),
        None if places.len() == 1 => {
            refuse(line.number, "leaves a bracket open, and is no list of values")
        }
        None => refuse(line.number, TWICE),
    }
}

/// Joins each line that starts with the separator to the line before it, if that has none.
fn join_next_lines(separator: Separator, lines: &[Line]) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    for line in lines {
        let starts_line =
            separator.find(line.text.trim()).first().is_some_and(|place| place.start == 0);
        let is_input = |last: &Line| {
            separator.find(&last.text).is_empty()
                && !PROMPTS.iter().any(|&prompt| last.text.starts_with(prompt))
        };
        match joined.last_mut() {
            Some(last) if starts_line && !line.follows_blank && is_input(last) => {
                last.text += &format!(" {}", line.text);
            }
            _ => joined.push(line.clone()),
        }
    }
    joined
}

/// With several values before the last, a row could as well be a picture or have two outputs.
fn check_columns(table: &Table, lines: &[Line]) -> Reading<()> {
    let Some(first) = table.rows.first() else { return Ok(()) };
    let count = |row: &Row| leading_values(&row.input).len();
    let header =
        table.strays.iter().rfind(|line| line.number < first.line && !is_ruler(&line.text));
    let names: Vec<&str> = header.map_or(Vec::new(), |line| line.text.split_whitespace().collect());
    let is_output =
        |name: &&str| name.contains('(') || words(name).iter().any(|word| names_output(word));
    let names_one_output = match &names[..] {
        [inputs @ .., last] if inputs.len() >= 2 => Some(
            !inputs.iter().any(is_output)
                && (is_output(last) || last.len() > 1 && inputs.iter().all(|name| name.len() == 1)),
        ),
        _ => None,
    };
    let mut lines = lines.iter();
    for row in table.rows.iter().filter(|row| count(row) > 1) {
        let line = lines.find(|line| line.number == row.line).expect("a row is made of a line");
        let is_set_off = line.text.trim_start()[row.input.len()..].starts_with("  ");
        let is_plain_row = count(row) == count(first)
            && !row.input.contains("  ")
            && (count(row) == 2 || row.input.contains(['[', '(', '"', ',']));
        if !names_one_output.unwrap_or(is_set_off || is_plain_row) {
            return refuse(
                row.line,
                "has three columns or more, and which are the output is unclear",
            );
        }
    }
    Ok(())
}

impl Separator {
    /// What a line with it counts for. The less likely it is there by chance, the more.
    fn weight(self) -> usize {
        match self {
            Arrow(_) | Symbols(_) | Tabs => 4,
            Sign(_) => 3,
            Gap | LastValue => 2,
        }
    }

    fn find(self, text: &str) -> Vec<Range<usize>> {
        let (start, end) = (text.len() - text.trim_start().len(), text.trim_end().len());
        let is_inside = |run: &Range<usize>| run.start > start && run.end < end;
        match self {
            Arrow(shaft) => {
                text.match_indices('>').filter_map(|(at, _)| arrow(text, shaft, at)).collect()
            }
            Symbols(symbols) => {
                text.match_indices(symbols).map(|(at, found)| at..at + found.len()).collect()
            }
            Tabs => {
                // A tab at either end is only space, unless it is the separator beside an empty side.
                let (inside, ends): (Vec<_>, _) = runs(text, '\t').partition(is_inside);
                if inside.is_empty() { ends } else { inside }
            }
            Sign(sign) => {
                let is_space = |c: Option<char>| c.is_none_or(char::is_whitespace);
                let is_spaced = |place: &Range<usize>| {
                    is_space(text[place.end..].chars().next())
                        && (matches!(sign, ":" | "|") || is_space(text[..place.start].chars().next_back()))
                        // A heading ends in a colon.
                        && (sign != ":" || place.end < end)
                };
                text.match_indices(sign)
                    .map(|(at, _)| at..at + sign.len())
                    .filter(is_spaced)
                    .collect()
            }
            Gap => runs(text, ' ').filter(|run| run.len() > 1).filter(is_inside).collect(),
            LastValue => {
                let row = alternatives(text)
                    .map(|(found, _)| found[0])
                    .or_else(|| text.split(" or ").next().filter(|row| row.len() < text.len()));
                let row = row.filter(|row| values(row).is_some()).unwrap_or_default().trim_start();
                match &leading_values(row)[..] {
                    [.., before, last] if row[before.end..last.start].trim().is_empty() => {
                        Vec::from_iter(Some(start + before.end..start + last.start))
                    }
                    _ => Vec::new(),
                }
            }
        }
    }
}

/// The arrow whose `>` is at `head`. In `a-->b` only one dash is the arrow's, since the other could
/// as well be the input's.
fn arrow(text: &str, shaft: char, head: usize) -> Option<Range<usize>> {
    let shortest = text[..head].strip_suffix(shaft)?.len();
    let before = text[..head].trim_end_matches(shaft);
    let is_apart = before
        .ends_with(|c: char| c.is_whitespace() || c.is_ascii_digit() || "])\"".contains(c))
        || (before.is_empty() && text[head + 1..].starts_with(' '));
    Some(if is_apart { before.len() } else { shortest }..head + 1)
}

/// Each run of the character `c`.
fn runs(text: &str, c: char) -> impl Iterator<Item = Range<usize>> {
    let starts =
        text.match_indices(c).map(|(at, _)| at).filter(move |&at| !text[..at].ends_with(c));
    starts.map(move |at| at..text.len() - text[at..].trim_start_matches(c).len())
}
