//! Makes a program's text fit to show: short, with nothing invisible, and harmless to a terminal.

use crate::console::count;

/// Room for the longest hand.
const LINE_WIDTH: usize = 220;
const COMPARED_WIDTH: usize = 80;

/// Up to `most` lines, and a note of how many more there are.
pub fn first_lines(text: &str, most: usize) -> Vec<String> {
    let text = text.trim_matches('\n');
    let shown = text.lines().take(most).map(|line| {
        let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
        let cut = if line.chars().count() > LINE_WIDTH { "..." } else { "" };
        line.chars().take(LINE_WIDTH).map(escape).collect::<String>() + cut
    });
    let more = text.lines().skip(most).count();
    shown.chain((more > 0).then(|| format!("... and {}", count(more, "more line")))).collect()
}

/// Two lines in quotes, cut to the same stretch around their first difference.
pub fn side_by_side(expected: Option<&[u8]>, actual: Option<&[u8]>) -> [String; 2] {
    let pairs = expected.unwrap_or_default().iter().zip(actual.unwrap_or_default());
    let alike = pairs.take_while(|(a, b)| a == b).count();
    let start = if alike < COMPARED_WIDTH * 3 / 4 { 0 } else { alike - COMPARED_WIDTH / 4 };
    [expected, actual].map(|line| {
        let Some(line) = line else { return "nothing".to_owned() };
        let end = line.len().min(start + COMPARED_WIDTH);
        let [before, after] = [start > 0, end < line.len()].map(|cut| if cut { "..." } else { "" });
        format!("{before}\"{}\"{after}", line[start..end].escape_ascii())
    })
}
