//! The comment lines that hold `golf: begin` and `golf: end`. Only the code between them counts.

use super::language::Language;
use crate::text;

pub const BEGIN: &str = "golf: begin";
pub const END: &str = "golf: end";

/// What starts a comment in common languages, for a file whose language is unknown.
const ANY_COMMENT: &[&str] =
    &["#", "//", "/*", "--", ";", "%", "(*", "{-", "'", "\"", "!", "\\", "⍝", "NB.", "REM", "rem"];
const BLOCK_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("(*", "*)"), ("{-", "-}")];

/// Every line that holds either marker, with its number.
pub fn marker_lines(file: &[u8]) -> Vec<(usize, String)> {
    let lines = (1..).zip(text::lines(file).map(text::visible));
    lines.filter(|(_, line)| line.contains(BEGIN) || line.contains(END)).collect()
}

/// The numbers of the two marker lines, if the file has both. Fails, naming the line, if a marker
/// shares its line with code or if two parts are marked.
pub fn find(file: &[u8], language: Option<&Language>) -> Result<Option<[usize; 2]>, String> {
    let lines = marker_lines(file);
    let pair_after = |start: usize| {
        let mut later = lines.iter().filter(|(number, _)| *number > start);
        let begin = later.find(|(_, line)| line.contains(BEGIN))?.0;
        Some([begin, later.find(|(_, line)| line.contains(END))?.0])
    };
    let Some([begin, end]) = pair_after(0) else { return Ok(None) };
    let second_begin = pair_after(end).map(|[begin, _]| begin);
    let comments = language.map_or(ANY_COMMENT, |language| language.comments);
    for (number, line) in &lines {
        let is_comment = is_only_a_comment(line, comments);
        if [begin, end].contains(number) {
            if !is_comment {
                return Err(format!(
                    "line {number}: a marker's line must hold a comment and nothing else; move the \
                     code to a line of its own"
                ));
            }
        } else if is_comment || second_begin == Some(*number) {
            return Err(format!(
                "line {number}: a second marked part; only one is allowed, and lines {begin} and \
                 {end} already mark one"
            ));
        }
    }
    Ok(Some([begin, end]))
}

fn is_only_a_comment(line: &str, comments: &[&str]) -> bool {
    let Some(&start) = comments.iter().find(|&start| line.starts_with(start)) else { return false };
    let Some((_, end)) = BLOCK_COMMENTS.iter().find(|(block, _)| *block == start) else {
        return true;
    };
    let after = line[start.len()..].split_once(end).map(|(_, after)| after.trim());
    after.is_some_and(|after| after.is_empty() || is_only_a_comment(after, comments))
}
