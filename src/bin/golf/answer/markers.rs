//! The comment lines that hold `golf: begin` and `golf: end`. Only the code between them counts.

use super::language::Language;
use std::ops::Range;

pub const BEGIN: &str = "golf: begin";
pub const END: &str = "golf: end";

/// What starts a comment in common languages, for a file whose language is unknown.
const ANY_COMMENT: &[&str] =
    &["#", "//", "/*", "--", ";", "%", "(*", "{-", "'", "\"", "!", "\\", "⍝", "NB.", "REM", "rem"];
const BLOCK_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("(*", "*)"), ("{-", "-}")];

/// A line of a file.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Where it lies in the file, with its line end.
    pub range: Range<usize>,
    text: String,
}

/// The first line that holds [`BEGIN`], and the first line after it that holds [`END`].
pub fn find(file: &[u8]) -> Option<[Line; 2]> {
    let mut lines = marker_lines(file);
    let begin = lines.find(|line| line.text.contains(BEGIN))?;
    let end = lines.find(|line| line.text.contains(END))?;
    Some([begin, end])
}

/// Every line that holds either marker.
pub fn marker_lines(file: &[u8]) -> impl Iterator<Item = Line> {
    let mut end: usize = 0;
    let lines = file.split_inclusive(|&byte| byte == b'\n').zip(1..).map(move |(bytes, number)| {
        end += bytes.len();
        Line { number, range: end - bytes.len()..end, text: String::from_utf8_lossy(bytes).into() }
    });
    lines.filter(|line| line.text.contains(BEGIN) || line.text.contains(END))
}

/// Fails, naming the line, if a marker shares its line with code or if two parts are marked.
pub fn check(file: &[u8], language: Option<&Language>) -> Result<(), String> {
    let Some([begin, end]) = find(file) else { return Ok(()) };
    let comments = language.map_or(ANY_COMMENT, |language| language.comments);
    for line in marker_lines(file) {
        let (number, is_comment) = (line.number, is_only_a_comment(&line.text, comments));
        if number == begin.number || number == end.number {
            if !is_comment {
                return Err(format!(
                    "line {number}: a marker's line must hold a comment and nothing else; move the \
                     code to a line of its own"
                ));
            }
        } else if is_comment || (number > end.number && find(&file[line.range.start..]).is_some()) {
            return Err(format!(
                "line {number}: a second marked part; only one is allowed, and lines {} and {} \
                 already mark one",
                begin.number, end.number
            ));
        }
    }
    Ok(())
}

fn is_only_a_comment(line: &str, comments: &[&str]) -> bool {
    let line = line.trim_start_matches('\u{FEFF}').trim();
    let Some(&start) = comments.iter().find(|&start| line.starts_with(start)) else { return false };
    let Some((_, end)) = BLOCK_COMMENTS.iter().find(|(block, _)| *block == start) else {
        return true;
    };
    let after = line[start.len()..].split_once(end).map(|(_, after)| after);
    after.is_some_and(|after| after.is_empty() || is_only_a_comment(after, comments))
}
