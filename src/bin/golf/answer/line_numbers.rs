//! The judge runs a file without its marker lines, and a closure inside a wrapper. This turns the
//! line numbers in error messages back into those of the user's file.

use super::form::Form;
use super::source::Source;
use std::ops::Range;

impl Source {
    /// Rewrites the line numbers in a compiler's or interpreter's `message`, so that they are the
    /// file's. It knows them by the file name before them, or by a `|` after them.
    pub fn restore_line_numbers(&self, form: Form, message: &str) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let mut restored = String::new();
        let mut is_about_file = false;
        for line in message.split_inclusive('\n') {
            // What comes before the first mention of the file is the program's own output.
            is_about_file |= line.contains(&*name);
            let Some(digits) = line_number_in(line, &name).filter(|_| is_about_file) else {
                restored += line;
                continue;
            };
            let number = line[digits.clone()].parse().map_or(0, |n| self.line_in_file(form, n));
            let (before, after) = (&line[..digits.start], &line[digits.end..]);
            restored += &format!("{before}{number}{after}");
        }
        restored
    }

    /// For a line of the program that was run, the number of that line in the file.
    fn line_in_file(&self, form: Form, line: usize) -> usize {
        let text = self.program_text(form.wrapper(false));
        let line_count =
            |part: &[u8]| part.split(|&byte| byte == b'\n').count() - usize::from(part.is_empty());
        let (header_lines, code_lines) = (line_count(&text.header), line_count(&text.code));
        let [begin, end] = self.marker_lines().unwrap_or([0, code_lines]);
        if line <= header_lines {
            line.saturating_sub(usize::from(form != Form::Program)).max(1)
        } else if line <= header_lines + code_lines {
            begin + line - header_lines
        } else {
            end + line - header_lines - code_lines
        }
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
