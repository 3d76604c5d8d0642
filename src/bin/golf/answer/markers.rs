//! The lines that hold `golf: begin` and `golf: end`, between which the answer lies.

use std::ops::Range;

pub const BEGIN: &str = "golf: begin";
pub const END: &str = "golf: end";

/// The three parts of a file. None includes a marker line, or its own last line end.
#[derive(Clone)]
pub struct Parts<T> {
    pub header: T,
    /// The part that is counted.
    pub code: T,
    pub footer: T,
}

/// Where the parts lie, or `None` unless the file has both markers in order.
pub fn find_parts(file: &[u8]) -> Option<Parts<Range<usize>>> {
    let begin = line_with(file, BEGIN, 0)?;
    let end = line_with(file, END, begin.end)?;
    let without_line_end = |part: Range<usize>| {
        let text = &file[part.clone()];
        let text = text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text);
        part.start..part.start + text.len()
    };
    Some(Parts {
        header: without_line_end(0..begin.start),
        code: without_line_end(begin.end..end.start),
        footer: without_line_end(end.end..file.len()),
    })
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
