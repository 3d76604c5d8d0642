//! Shortens a program's input or output for a report, and escapes what would be invisible.

use crate::console::count;
use crate::text::lines;

/// The most characters of a line that are shown. The longest mah-jong hand fits.
const LINE_WIDTH: usize = 220;
/// The most bytes of a line, and the most lines, that a comparison shows.
const COMPARED_WIDTH: usize = 80;
const COMPARED_LINES: usize = 3;

/// Up to `most` lines, and a note of how many more there are.
pub fn first_lines(text: &str, most: usize) -> Vec<String> {
    let mut lines = text.trim_matches('\n').lines();
    let mut shown: Vec<String> = lines.by_ref().take(most).map(shorten).collect();
    shown.extend(more_lines(lines.count()));
    shown
}

/// The first three lines, or if the line at `index` comes later, the first and that one.
pub fn first_lines_with(text: &str, index: usize) -> Vec<String> {
    match text.lines().nth(index).filter(|_| index >= 3) {
        Some(line) => {
            [first_lines(text, 1), vec![format!("line {}: {}", index + 1, shorten(line))]].concat()
        }
        None => first_lines(text, 3),
    }
}

/// Like [`first_lines`], and then the last line, which is where Python names an error.
pub fn first_lines_and_last(text: &str, most: usize) -> Vec<String> {
    let mut lines = text.trim_matches('\n').lines();
    let last = lines.next_back().map(shorten);
    let mut shown: Vec<String> = lines.by_ref().take(most).map(shorten).collect();
    shown.extend(more_lines(lines.count()).into_iter().chain(last));
    shown
}

fn shorten(line: &str) -> String {
    let mut shown = String::new();
    for (i, c) in line.chars().enumerate() {
        if i == LINE_WIDTH {
            return shown + "...";
        } else if c.is_control() {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A few lines of both outputs in quotes, from index `line` on. If that line is long, both are cut
/// to the same columns around the first difference.
pub fn compare(line: usize, expected: &[u8], actual: &[u8]) -> [Vec<String>; 2] {
    let [a, b] = [expected, actual].map(|text| lines(text).nth(line).unwrap_or_default());
    let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let column = if common < COMPARED_WIDTH * 3 / 4 { 0 } else { common - COMPARED_WIDTH / 4 };
    let is_numbered = line > 0 || lines(expected).nth(1).is_some();

    [expected, actual].map(|text| {
        let mut rest = lines(text).skip(line);
        let first = rest.next().map_or("nothing".to_owned(), |first| in_quotes(first, column));
        let mut shown = vec![first];
        shown.extend(rest.by_ref().take(COMPARED_LINES - 1).map(|next| in_quotes(next, 0)));
        if is_numbered {
            for (text, number) in shown.iter_mut().zip(line + 1..) {
                text.insert_str(0, &format!("line {number}: "));
            }
        }
        shown.extend(more_lines(rest.count()));
        shown
    })
}

fn in_quotes(line: &[u8], start: usize) -> String {
    let end = line.len().min(start + COMPARED_WIDTH);
    let before = if start > 0 { "..." } else { "" };
    let after = if end < line.len() { "..." } else { "" };
    format!("{before}\"{}\"{after}", line[start..end].escape_ascii())
}

fn more_lines(number: usize) -> Option<String> {
    (number > 0).then(|| format!("... and {}", count(number, "more line")))
}
