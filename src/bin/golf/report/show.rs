//! Makes a program's text fit to show: short, with nothing invisible, and harmless to a terminal.

use crate::console::count;
use crate::judge::lines;

/// Room for the longest hand.
const LINE_WIDTH: usize = 220;
const COMPARED_WIDTH: usize = 80;
const FOLLOWING_LINES: usize = 2;

/// Up to `most` lines, and a note of how many more there are.
pub fn first_lines(text: &str, most: usize) -> Vec<String> {
    let text = text.trim_matches('\n');
    let shown = text.lines().take(most).map(|line| {
        let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
        let cut = if line.chars().count() > LINE_WIDTH { "..." } else { "" };
        line.chars().take(LINE_WIDTH).map(escape).collect::<String>() + cut
    });
    shown.chain(more(text.lines().skip(most).count())).collect()
}

/// Both outputs from their first differing `line` on, in quotes. The first lines are cut to the
/// same stretch around their difference. What follows shows a line that is merely out of place.
pub fn from_line(line: usize, expected: &[u8], actual: &[u8]) -> [Vec<String>; 2] {
    let [a, b] = [expected, actual].map(|text| lines(text).nth(line).unwrap_or_default());
    let alike = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = if alike < COMPARED_WIDTH * 3 / 4 { 0 } else { alike - COMPARED_WIDTH / 4 };
    let is_numbered = line > 0 || lines(expected).count() > 1;
    [expected, actual].map(|text| {
        let rest: Vec<&[u8]> = lines(text).skip(line).collect();
        let starts = [start].into_iter().chain([0; FOLLOWING_LINES]);
        let mut shown: Vec<String> =
            rest.iter().zip(starts).map(|(line, start)| in_quotes(line, start)).collect();
        if shown.is_empty() {
            shown.push("nothing".to_owned());
        }
        if is_numbered {
            for (text, number) in shown.iter_mut().zip(line + 1..) {
                text.insert_str(0, &format!("line {number}: "));
            }
        }
        shown.extend(more(rest.len().saturating_sub(shown.len())));
        shown
    })
}

fn in_quotes(line: &[u8], start: usize) -> String {
    let end = line.len().min(start + COMPARED_WIDTH);
    let [before, after] = [start > 0, end < line.len()].map(|cut| if cut { "..." } else { "" });
    format!("{before}\"{}\"{after}", line[start..end].escape_ascii())
}

fn more(lines: usize) -> Option<String> {
    (lines > 0).then(|| format!("... and {}", count(lines, "more line")))
}
