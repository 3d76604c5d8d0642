//! An answer's source file: its header, the code that counts, and its footer.

use super::function::{EXTENSIONS, Function};
use super::language::Language;
use super::markers::{self, BEGIN, END};
use crate::cli::{Error, Result};
use crate::console::count;
use crate::text;
use std::fmt::Display;
use std::path::PathBuf;

/// The most bytes of a source file.
const LARGEST_SOURCE: usize = 16 << 20;

#[derive(Clone, Default)]
pub struct Source {
    pub path: PathBuf,
    /// All of the file is `code`, until markers split off a header and a footer.
    pub text: ProgramText,
    /// The numbers of the two marker lines, which are in none of the three parts.
    pub marker_lines: Option<[usize; 2]>,
    /// The end of a shell pipeline that undoes how an editor saved the file.
    pub shell_filter: String,
    /// `--type`, for a function.
    pub declared_type: Option<String>,
    /// Whether it is one of our answers that is embedded in the judge, so that `path` is no file.
    pub is_built_in: bool,
}

/// A program in three parts, as an Attempt This Online link has them. Only `code` counts.
#[derive(Clone, Default)]
pub struct ProgramText {
    pub header: Vec<u8>,
    pub code: Vec<u8>,
    pub footer: Vec<u8>,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        let text = ProgramText { code: bytes.into(), ..ProgramText::default() };
        Self { path: path.into(), text, ..Self::default() }
    }

    /// The file byte for byte.
    pub fn read(path: impl Into<PathBuf>) -> Result<Self> {
        let path: PathBuf = path.into();
        let bytes = text::read_file(&path, LARGEST_SOURCE)?;
        Ok(Self::new(path, bytes))
    }

    /// The file as the golfer sees it in an editor, split at its markers.
    pub fn in_language(mut self, language: &Language) -> Result<Self> {
        (self.text.code, self.shell_filter) = text::as_in_editor(&self.text.code);
        self.split_at_markers(Some(language))
    }

    pub fn split_at_markers(mut self, language: Option<&Language>) -> Result<Self> {
        self.marker_lines =
            markers::find(&self.text.code, language).map_err(|cause| self.error(cause))?;
        if let Some([begin, end]) = self.marker_lines {
            let lines: Vec<&[u8]> = text::lines(&self.text.code).collect();
            let [header, code, footer] =
                [&lines[..begin - 1], &lines[begin..end - 1], &lines[end..]]
                    .map(|lines| text::without_line_end(&lines.concat()).to_vec());
            self.text = ProgramText { header, code, footer };
        }
        Ok(self)
    }

    pub fn name(&self) -> String {
        let origin = if self.is_built_in { "the built-in " } else { "" };
        format!("{origin}{}", self.path.display())
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(format!("{}: {cause}", self.name()))
    }

    /// The language that the name gives. Names such as `a`, `a.txt` and `a.rs.bak` mean Rust.
    pub fn language(&self) -> Option<&'static Language> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let extensions: Vec<&str> = name.trim_start_matches('.').split('.').skip(1).collect();
        let is_neutral = |&last: &&str| last == "txt" || !last.contains(char::is_alphabetic);
        let could_be_rust = extensions.last().is_none_or(is_neutral)
            || extensions.iter().any(|e| e.trim_end_matches('~') == "rs");
        Language::of(&self.path).or(could_be_rust.then_some(Language::RUST))
    }

    pub fn is_function(&self) -> bool {
        let name = self.path.to_string_lossy();
        name.rsplit_once(".closure.").is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
    }

    /// The part that is counted.
    pub fn code(&self) -> &[u8] {
        &self.text.code
    }

    /// The same as text. It is an error if it is not UTF-8.
    pub fn code_text(&self) -> Result<String> {
        text::decode(self.code(), self.name())
    }

    /// The program that the judge builds. It calls the code if that is a Rust `function`.
    pub fn program(&self, function: Option<&Function>) -> Vec<u8> {
        self.text.inside(function.map(Function::wrapper).unwrap_or_default()).joined()
    }

    /// The same file around other code.
    pub fn with_code(&self, code: &str) -> Self {
        let mut source = self.clone();
        source.text.code = code.into();
        source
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
        let hidden = text::hidden_bytes(self.code()).into_iter();
        let mut notes: Vec<String> =
            hidden.map(|what| format!("note: the count includes {what}")).collect();
        if self.marker_lines.is_none() && !markers::marker_lines(self.code()).is_empty() {
            notes.push(format!("note: all is counted, since `{END}` does not follow `{BEGIN}`"));
        }
        notes
    }
}

impl ProgramText {
    /// The same with more lines before the header and after the footer.
    pub fn inside(&self, [before, after]: [String; 2]) -> Self {
        Self {
            header: join_lines(&[before.as_bytes(), &self.header]),
            code: self.code.clone(),
            footer: join_lines(&[&self.footer, after.as_bytes()]),
        }
    }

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
