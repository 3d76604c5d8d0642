//! An answer's source file: the part that counts, its size, and the program that it makes.

use super::form::Form;
use super::language::Language;
use super::markers::{self, BEGIN, END};
use crate::cli::{Error, Result};
use crate::console::count;
use std::fmt::Display;
use std::ops::Range;
use std::path::PathBuf;
use std::str::Utf8Error;

const BOM: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// The whole file.
    pub bytes: Vec<u8>,
    /// Whether it is one of our answers that is embedded in the judge, so that `path` is no file.
    pub is_built_in: bool,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), is_built_in: false }
    }

    pub fn read(path: impl Into<PathBuf>) -> Result<Self> {
        let path: PathBuf = path.into();
        let bytes = std::fs::read(&path).map_err(Error::cannot("read", &path))?;
        Ok(Self::new(path, bytes))
    }

    pub fn name(&self) -> String {
        let origin = if self.is_built_in { "the built-in " } else { "" };
        format!("{origin}{}", self.path.display())
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(format!("{}: {cause}", self.name()))
    }

    /// Whether the name suggests no language but Rust, as `a`, `a.txt`, `v1.2` and `a.rs.bak` do.
    pub fn has_neutral_name(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let extensions: Vec<&str> = name.trim_start_matches('.').split('.').skip(1).collect();
        let is_neutral = |&last: &&str| last == "txt" || !last.contains(char::is_alphabetic);
        extensions.last().is_none_or(is_neutral)
            || extensions.iter().any(|e| e.trim_end_matches('~') == "rs")
    }

    pub fn is_closure(&self) -> bool {
        self.path.as_os_str().as_encoded_bytes().ends_with(b".closure.rs")
    }

    /// The forms that the file may have.
    pub fn forms(&self) -> &'static [Form] {
        if self.is_closure() { Form::CLOSURES } else { &[Form::Program] }
    }

    /// The numbers of the two marker lines, if the file has both.
    pub fn marker_lines(&self) -> Option<[usize; 2]> {
        markers::find(&self.bytes).map(|lines| lines.map(|line| line.number))
    }

    pub fn is_marked(&self) -> bool {
        self.marker_lines().is_some()
    }

    pub fn check_markers(&self, language: Option<&Language>) -> Result<()> {
        markers::check(&self.bytes, language).map_err(|cause| self.error(cause))
    }

    /// The part that is counted.
    pub fn code(&self) -> &[u8] {
        &self.bytes[self.parts().code]
    }

    /// The same as text. It is an error if it is not UTF-8.
    pub fn code_text(&self) -> Result<&str> {
        let code = self.parts().code;
        let text = str::from_utf8(&self.bytes[..code.end]);
        Ok(&text.map_err(|error| not_utf8(&self.bytes, error, self.name()))?[code])
    }

    /// The same file around other code.
    pub fn with_code(&self, code: &str) -> Self {
        let old = self.parts().code;
        let bytes = [&self.bytes[..old.start], code.as_bytes(), &self.bytes[old.end..]].concat();
        Self { bytes, ..self.clone() }
    }

    /// The program that the file makes without its marker lines, inside a closure's `wrapper`.
    pub fn program_text(&self, [before, after]: [String; 2]) -> ProgramText {
        let Parts { header, code, footer } = self.parts();
        let header = join_lines(&[before.as_bytes(), &self.bytes[header]]);
        let footer = join_lines(&[&self.bytes[footer], after.as_bytes()]);
        ProgramText { header, code: self.bytes[code].to_vec(), footer }
    }

    /// Such as `163 bytes (160 characters)`.
    pub fn size(&self) -> String {
        let bytes = count(self.code().len(), "byte");
        match str::from_utf8(self.code()).map(|text| text.chars().count()) {
            Ok(chars) if chars != self.code().len() => {
                format!("{bytes} ({})", count(chars, "character"))
            }
            _ => bytes,
        }
    }

    /// Notes on what is counted that the author may not expect.
    pub fn notes(&self) -> Vec<String> {
        let hidden = hidden_bytes(self.code()).into_iter();
        let mut notes: Vec<String> =
            hidden.map(|what| format!("the count includes {what}")).collect();
        if !self.is_marked() && markers::marker_lines(&self.bytes).next().is_some() {
            notes.push(format!("all is counted, since `{END}` does not follow `{BEGIN}`"));
        }
        if !self.is_marked() && self.code().len() < self.bytes.len() {
            notes.push("a closure's byte order mark (BOM) is not counted or posted".to_owned());
        }
        notes
    }

    /// The kinds of bytes in the whole file that are invisible or would not survive a paste.
    pub fn hidden_bytes(&self) -> Vec<&'static str> {
        hidden_bytes(&self.bytes)
    }

    fn parts(&self) -> Parts {
        // A byte order mark is allowed only at the start of a program, where a closure never is.
        let start = if self.is_closure() && self.bytes.starts_with(BOM) { BOM.len() } else { 0 };
        let Some([begin, end]) = markers::find(&self.bytes) else {
            return Parts { header: 0..0, code: start..self.bytes.len(), footer: 0..0 };
        };
        let without_line_end = |part: Range<usize>| {
            let text = &self.bytes[part.clone()];
            let text = text.strip_suffix(b"\r\n").or(text.strip_suffix(b"\n")).unwrap_or(text);
            part.start..part.start + text.len()
        };
        Parts {
            header: without_line_end(start.min(begin.range.start)..begin.range.start),
            code: without_line_end(begin.range.end..end.range.start),
            footer: without_line_end(end.range.end..self.bytes.len()),
        }
    }
}

/// Where the three parts of a file lie. None includes a marker line, or its own last line end.
struct Parts {
    header: Range<usize>,
    code: Range<usize>,
    footer: Range<usize>,
}

/// A whole program, in the three parts that an Attempt This Online link has.
pub struct ProgramText {
    pub header: Vec<u8>,
    pub code: Vec<u8>,
    pub footer: Vec<u8>,
}

impl ProgramText {
    /// The parts joined as the site joins them. This is what the judge runs.
    pub fn joined(&self) -> Vec<u8> {
        join_lines(&[&self.header, &self.code, &self.footer])
    }
}

/// Joins the parts that are not empty with LF.
fn join_lines(parts: &[&[u8]]) -> Vec<u8> {
    let parts: Vec<&[u8]> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(&b'\n')
}

fn hidden_bytes(code: &[u8]) -> Vec<&'static str> {
    let is_control = |byte: &u8| byte.is_ascii_control() && !b"\n\r".contains(byte);
    let checks = [
        (code.starts_with(BOM), "a byte order mark (BOM)"),
        (code.contains(&b'\r'), "a carriage return (CR)"),
        (code.ends_with(b"\n"), "a final newline"),
        (code.iter().any(is_control), "a tab or another control byte"),
    ];
    checks.into_iter().filter_map(|(found, what)| found.then_some(what)).collect()
}

/// The error for the file called `name`, which gives the line where it stops being UTF-8.
pub fn not_utf8(bytes: &[u8], error: Utf8Error, name: impl Display) -> Error {
    let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
    Error::new(format!("{name}: line {line}: not UTF-8; save the file as UTF-8"))
}
