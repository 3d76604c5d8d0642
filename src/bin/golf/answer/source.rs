//! An answer's source file: its parts, its size, and the invisible bytes that count.

use super::form::Form;
use super::language::Language;
use super::markers::{self, BEGIN, END, Parts};
use crate::cli::{Error, Result};
use crate::console::count;
use std::fmt::Display;
use std::ops::Range;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// The whole file, which is what runs.
    pub bytes: Vec<u8>,
    pub language: &'static Language,
    pub is_built_in: bool,
}

impl Source {
    /// A file whose extension names no language is taken for Rust.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        let path: PathBuf = path.into();
        let language = Language::of(&path).unwrap_or(Language::RUST);
        Self { path, bytes: bytes.into(), language, is_built_in: false }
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
        Error::Message(format!("{}: {cause}", self.name()))
    }

    pub fn is_closure(&self) -> bool {
        self.path.as_os_str().as_encoded_bytes().ends_with(b".closure.rs")
    }

    /// The forms that the file may have.
    pub fn forms(&self) -> &'static [Form] {
        if self.is_closure() { Form::CLOSURES } else { &[Form::Program] }
    }

    pub fn is_marked(&self) -> bool {
        markers::find_parts(&self.bytes).is_some()
    }

    /// The part that is counted.
    pub fn code(&self) -> &[u8] {
        &self.bytes[self.ranges().code]
    }

    pub fn code_text(&self) -> Result<&str> {
        Ok(self.parts()?.code)
    }

    pub fn parts(&self) -> Result<Parts<&str>> {
        let text = utf8(&self.bytes, self.name())?;
        let Parts { header, code, footer } = self.ranges();
        Ok(Parts { header: &text[header], code: &text[code], footer: &text[footer] })
    }

    /// The same file around other code.
    pub fn with_code(&self, code: &str) -> Self {
        let old = self.ranges().code;
        let bytes = [&self.bytes[..old.start], code.as_bytes(), &self.bytes[old.end..]].concat();
        Self { bytes, ..self.clone() }
    }

    /// Such as `163 bytes (160 characters)`.
    pub fn size(&self) -> String {
        let bytes = count(self.code().len(), "byte");
        match std::str::from_utf8(self.code()).map(|text| text.chars().count()) {
            Ok(chars) if chars != self.code().len() => {
                format!("{bytes} ({})", count(chars, "character"))
            }
            _ => bytes,
        }
    }

    /// Bytes that count towards the score, but are invisible or would not survive a paste.
    pub fn hidden_bytes(&self) -> Vec<&'static str> {
        let code = self.code();
        let is_control = |byte: &u8| byte.is_ascii_control() && !b"\n\r".contains(byte);
        let checks = [
            (code.starts_with("\u{FEFF}".as_bytes()), "a byte order mark (BOM)"),
            (code.contains(&b'\r'), "a carriage return (CR)"),
            (code.ends_with(b"\n"), "a final newline"),
            (code.iter().any(is_control), "a tab or another control byte"),
        ];
        checks.into_iter().filter_map(|(found, what)| found.then_some(what)).collect()
    }

    /// What the count includes that its author may not expect.
    pub fn notes(&self) -> Vec<String> {
        let hidden = self.hidden_bytes().into_iter();
        let mut notes: Vec<String> =
            hidden.map(|what| format!("note: the count includes {what}")).collect();
        let has = |marker: &str| markers::line_with(&self.bytes, marker, 0).is_some();
        if !self.is_marked() && (has(BEGIN) || has(END)) {
            notes.push(format!("note: all is counted, since `{END}` does not follow `{BEGIN}`"));
        }
        notes
    }

    fn ranges(&self) -> Parts<Range<usize>> {
        let whole = Parts { header: 0..0, code: 0..self.bytes.len(), footer: 0..0 };
        markers::find_parts(&self.bytes).unwrap_or(whole)
    }
}

/// The text of the file called `name`, or the line on which it is not UTF-8.
pub fn utf8(bytes: &[u8], name: impl Display) -> Result<&str> {
    std::str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        Error::Message(format!("{name}: line {line}: not UTF-8; save the file as UTF-8"))
    })
}
