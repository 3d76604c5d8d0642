//! The lines that hold `golf: begin` and `golf: end`, between which the answer lies.

use std::ops::Range;

pub const BEGIN: &str = "golf: begin";
pub const END: &str = "golf: end";

/// The header, the answer and the footer, each less its last line end.
pub fn parts(file: &[u8]) -> Option<[Range<usize>; 3]> {
    let begin = line_with(file, BEGIN, 0)?;
    let end = line_with(file, END, begin.end)?;
    let parts = [0..begin.start, begin.end..end.start, end.end..file.len()];
    Some(parts.map(|part| {
        let text = &file[part.clone()];
        let text = text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text);
        part.start..part.start + text.len()
    }))
}

/// The first line that holds `marker`, with its line end. A line starts at `from`.
pub fn line_with(file: &[u8], marker: &str, from: usize) -> Option<Range<usize>> {
    let mut start = from;
    for line in file[from..].split_inclusive(|&byte| byte == b'\n') {
        if line.windows(marker.len()).any(|window| window == marker.as_bytes()) {
            return Some(start..start + line.len());
        }
        start += line.len();
    }
    None
}
