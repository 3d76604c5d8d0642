//! The layout with `Input:` and `Output:` before each side, on its line or above it.

use super::skipping::{check_picture, is_numbered_title};
use super::table::{Row, Table, drop_commas};
use super::{Line, Reading, names_input, names_output, open_brackets, refuse, words};
use crate::value::values;

/// What may stand between an input and an output's label on the same line.
const JOINTS: [&str; 9] = ["-->", "==>", "->", "=>", "→", ";", ",", ".", "|"];

/// One label, and the lines up to the next.
struct Part {
    line: usize,
    is_input: bool,
    /// What follows the label on its line.
    text: String,
    below: Vec<Line>,
}

pub fn are_used(lines: &[Line]) -> bool {
    let (_, parts) = parts(lines);
    let has = |is_input: bool| parts.iter().any(|part| part.is_input == is_input);
    has(true) && has(false)
}

pub fn read(lines: &[Line]) -> Reading<Table> {
    let (strays, parts) = parts(lines);
    let mut table = Table { strays, is_doubtful: true, ..Table::default() };
    let pairs = || parts.chunks(2).filter(|pair| matches!(pair, [a, b] if a.line == b.line));
    let joint = JOINTS.into_iter().find(|&joint| {
        pairs().all(|pair| pair[0].text.ends_with(joint))
            && (joint.len() > 1
                || pairs().nth(1).is_some()
                || pairs().all(|pair| values(pair[0].text.trim_end_matches(joint)).is_some()))
    });
    for pair in parts.chunks(2) {
        let [input @ Part { is_input: true, .. }, output @ Part { is_input: false, .. }] = pair
        else {
            return refuse(pair[0].line, "is not one input followed by one output");
        };
        let ((mut input_text, between), (output_text, after)) = (side(input)?, side(output)?);
        if let Some(stray) = between.first() {
            return refuse(stray.number, "stands between an input and its output");
        }
        if let Some(joint) = joint.filter(|_| input.line == output.line) {
            input_text =
                input_text.strip_suffix(joint).unwrap_or(&input_text).trim_end().to_owned();
        }
        if output_text.is_empty() && lines.last().is_some_and(|last| last.number == output.line) {
            return refuse(output.line, "ends the list, as if it were cut off");
        }
        let (headings, strays): (Vec<Line>, _) = after.into_iter().partition(is_heading);
        table.skipped.extend(headings.iter().map(|line| line.number));
        table.strays.extend(strays);
        table.rows.push(Row::new(input.line, &input_text, &output_text));
    }
    drop_commas(
        table
            .rows
            .iter_mut()
            .filter(|row| !row.output.contains('\n'))
            .map(|row| (row.line, &mut row.output))
            .collect(),
    )?;
    table.checked()
}

/// The text beside the label, or else the paragraph below it. Then the lines that are left.
fn side(part: &Part) -> Reading<(String, Vec<Line>)> {
    let mut lines = Vec::from_iter(Some(part.text.as_str()).filter(|text| !text.is_empty()));
    let mut open = open_brackets(&part.text);
    let mut below = part.below.iter().peekable();
    while let Some(line) = below.next_if(|line| {
        let goes_on = part.text.is_empty() || open > 0 || line.text.trim_start().starts_with("or ");
        !is_heading(line) && (lines.is_empty() || (goes_on && !line.follows_blank))
    }) {
        open += open_brackets(&line.text);
        lines.push(&line.text);
    }
    check_picture(&Vec::from_iter(&part.below[..part.below.len() - below.len()]))?;
    let text = lines.join("\n");
    let is_one_value = lines.len() == 1 && values(&text).is_some();
    Ok((if is_one_value { text.trim().to_owned() } else { text }, below.cloned().collect()))
}

/// Such as `Test case 2` or `Explanation: ...`, but not an output such as `Case #2: yes`.
fn is_heading(line: &Line) -> bool {
    is_numbered_title(&line.text)
        || line.text.split_once(':').is_some_and(|(name, _)| words(name) == ["explanation"])
}

/// The lines above the first label, and the parts. `Input:  Output:` is a header, and has none.
fn parts(lines: &[Line]) -> (Vec<Line>, Vec<Part>) {
    let (mut above, mut parts): (Vec<Line>, Vec<Part>) = Default::default();
    for line in lines {
        let part = |is_input: bool, text: &str| Part {
            line: line.number,
            is_input,
            text: text.trim().to_owned(),
            below: Vec::new(),
        };
        if let Some(rest) = after_label(line.text.trim_end(), names_input) {
            let mut starts = rest.match_indices(char::is_whitespace).map(|(at, _)| at);
            let output = starts.find_map(|at| {
                Some((
                    at,
                    after_label(&rest[at..], names_output).filter(|_| rest[at..].contains(':'))?,
                ))
            });
            match output {
                Some((at, ""))
                    if parts.is_empty() && rest[..at].chars().all(|c| " \t-=>→|".contains(c)) =>
                {
                    above.push(line.clone());
                }
                Some((at, output)) => parts.extend([part(true, &rest[..at]), part(false, output)]),
                None => parts.push(part(true, rest)),
            }
        } else if let Some(rest) = after_label(&line.text, names_output) {
            parts.push(part(false, rest));
        } else {
            parts.last_mut().map_or(&mut above, |last| &mut last.below).push(line.clone());
        }
    }
    (above, parts)
}

/// What follows a label such as `Input:`, `**Output 2:**` or a lone `Sample Input`.
fn after_label(text: &str, is_name: fn(&str) -> bool) -> Option<&str> {
    let end = text.char_indices().take(30).find(|&(_, c)| c == ':').map(|(at, _)| at);
    let (label, rest) = end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]));
    let is_plain = label.len() < 30
        && label.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || "*#".contains(c));
    let is_label = is_plain
        && !label.trim_start().starts_with(|c: char| c.is_ascii_digit())
        && match &words(label)[..] {
            [name] => is_name(name) && (end.is_some() || name.len() > 3),
            [first, name] => matches!(&**first, "sample" | "example" | "expected") && is_name(name),
            _ => false,
        };
    is_label.then(|| if label.contains("**") { rest.trim_start_matches('*') } else { rest })
}
