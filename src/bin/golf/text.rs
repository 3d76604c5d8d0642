//! Reads the user's files. No other file of the judge knows of byte order marks, UTF-16 or CR.

use crate::cli::{Error, Result};
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The most bytes of a case's input or output, or of a list of cases.
pub const LARGEST_CASE_FILE: usize = 256 << 20;

const BOM: &str = "\u{FEFF}";

/// The bytes of a file, which may have at most `limit`.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(Error::cannot("read", path))?;
    let size = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    read(file, size, limit, path)
}

/// The same for a stream, whose `size` may be unknown.
pub fn read(reader: impl Read, size: Option<u64>, limit: usize, name: &Path) -> Result<Vec<u8>> {
    let too_large =
        || Error::new(format!("{}: too large; the limit is {} MB", name.display(), limit >> 20));
    if size > Some(limit as u64) {
        return Err(too_large());
    }
    let mut bytes: Vec<u8> = Vec::new();
    // A buffer that grew by doubling would need twice the limit.
    let _ = bytes.try_reserve_exact(size.map_or(limit, |size| size as usize) + 1);
    reader.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(Error::cannot("read", name))?;
    bytes.shrink_to_fit();
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// UTF-8, or UTF-16 with a byte order mark, as text with LF line ends. A lone CR ends a line only
/// in a text that has no LF. `name` says in an error what was being read.
pub fn decode(bytes: &[u8], name: impl Display) -> Result<String> {
    let mut utf8: Vec<u8> = Vec::with_capacity(bytes.len());
    golf_receipts::as_utf8(bytes)
        .and_then(|mut reader| reader.read_to_end(&mut utf8))
        .map_err(Error::cannot("read", name.to_string()))?;
    let text = String::from_utf8(utf8).map_err(|error| {
        let line = lines(&error.as_bytes()[..=error.utf8_error().valid_up_to()]).count();
        Error::new(format!("{name}: line {line}: not UTF-8; save the file as UTF-8"))
    })?;
    if !text.starts_with(BOM) && !text.contains('\r') {
        return Ok(text);
    }
    let line_end = if text.contains('\n') { "\r\n" } else { "\r" };
    Ok(text.trim_start_matches(BOM).replace(line_end, "\n"))
}

/// A UTF-8 source as an editor shows it: with no byte order mark, with LF if all its line ends are
/// CRLF, and without one final line end. Any other source stays as it is. The second value is the
/// end of a shell pipeline that makes the first two changes.
pub fn as_in_editor(source: &[u8]) -> (Vec<u8>, String) {
    let Ok(text) = str::from_utf8(source) else { return (source.to_vec(), String::new()) };
    let (mut text, mut filter) = match text.strip_prefix(BOM) {
        Some(rest) => (rest.to_owned(), " | tail -c +4".to_owned()),
        None => (text.to_owned(), String::new()),
    };
    if text.contains('\n') && text.matches('\n').count() == text.matches("\r\n").count() {
        text = text.replace("\r\n", "\n");
        filter += r#" | sed "s/$(printf '\r')\$//""#;
        return (text.strip_suffix('\n').unwrap_or(&text).into(), filter);
    }
    (without_line_end(text.as_bytes()).to_vec(), filter)
}

/// The lines of a text, each with its line end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

pub fn without_line_end(text: &[u8]) -> &[u8] {
    text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text)
}

/// A line of a source in any encoding, as far as it is visible.
pub fn visible(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches(BOM).trim().to_owned()
}

/// The kinds of bytes in `code` that are invisible or would not survive a paste.
pub fn hidden_bytes(code: &[u8]) -> Vec<&'static str> {
    let is_control = |byte: &u8| byte.is_ascii_control() && !b"\n\r".contains(byte);
    let checks = [
        (code.starts_with(BOM.as_bytes()), "a byte order mark (BOM)"),
        (code.contains(&b'\r'), "a carriage return (CR)"),
        (code.ends_with(b"\n"), "a final newline"),
        (code.iter().any(is_control), "a tab or another control byte"),
    ];
    checks.into_iter().filter_map(|(found, what)| found.then_some(what)).collect()
}
