//! The judge runs a file without its marker lines, and a Rust function between a header and a footer of
//! its own. This makes error messages speak of the user's file again.

use super::function::Function;
use super::language::Language;
use super::source::Source;
use std::ops::Range;

impl Source {
    /// Rewrites the line numbers in a compiler's or interpreter's `message`, and leaves out what it
    /// quotes from the judge's own lines.
    pub fn restore_line_numbers(&self, function: Option<&Function>, message: &str) -> String {
        let header_lines = function
            .filter(|_| self.language() == Some(Language::RUST))
            .map_or(0, |function| function.header.lines().count());
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let own_lines = self.text.joined().split(|&byte| byte == b'\n').count();
        let mut restored = String::new();
        let (mut is_about_file, mut is_about_wrapper) = (false, false);
        for line in message.split_inclusive('\n') {
            // What comes before the first mention of the file is the program's own output.
            is_about_file |= line.contains(&*name);
            let Some(digits) = line_number_in(line, &name).filter(|_| is_about_file) else {
                // Indented lines after a quoted one go on about it.
                is_about_wrapper &= line.starts_with("  ") && !line.trim_start().starts_with("= ");
                restored += if is_about_wrapper { "" } else { line };
                continue;
            };
            let number: usize = line[digits.clone()].parse().unwrap_or(0);
            let number = number.saturating_sub(header_lines);
            let nearest = number.clamp(1, own_lines);
            let (before, after) = (&line[..digits.start], &line[digits.end..]);
            is_about_wrapper = number != nearest && !before.contains("--> ");
            if !is_about_wrapper {
                let after = if number == nearest { after } else { "\n" };
                let width = if before.trim().is_empty() { digits.len() } else { 0 };
                restored += &format!("{before}{:width$}{after}", self.with_marker_lines(nearest));
            }
        }
        restored
    }

    /// For a line that was counted without the marker lines, its number in the file.
    fn with_marker_lines(&self, line: usize) -> usize {
        let markers = self.marker_lines.into_iter().flatten();
        markers.fold(line, |line, marker| line + usize::from(line >= marker))
    }
}

/// The digits in `a.rs:12:5`, `"a.py", line 12` or `12 | code`, if the line has such a number.
fn line_number_in(line: &str, file_name: &str) -> Option<Range<usize>> {
    let after_name = line.split_once(file_name).and_then(|(_, after)| {
        [": line ", "\", line ", " line ", ":"].iter().find_map(|gap| after.strip_prefix(gap))
    });
    let rest = after_name.unwrap_or(line.trim_start());
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_margin = [" |", " ~", " +", " -"].iter().any(|bar| after_digits.starts_with(bar));
    let digits = line.len() - rest.len()..line.len() - after_digits.len();
    (!digits.is_empty() && (after_name.is_some() || is_margin)).then_some(digits)
}
