//! An answer to be judged: the file that is counted, and the tool or command that runs it.

mod command;
mod form;
mod language;
mod line_numbers;
mod markers;
mod source;

pub use command::without_local_paths;
pub use form::Form;
pub use language::{DEFAULT_EDITION, Kind, Language, Toolchain};
pub use source::{ProgramText, Source, not_utf8};

use crate::cli::{Error, Result};
use std::ffi::OsString;

pub enum Answer {
    /// A file that the judge builds and runs.
    File(Source, Toolchain),
    /// A command that runs as the user typed it, and the file to count if one was named.
    Command(Vec<OsString>, Option<Source>),
}

impl Answer {
    /// For `FILE`: its extension gives the language.
    pub fn from_file(source: Source, edition: u16) -> Result<Self> {
        // A file with no telling extension is taken for Rust if it looks like a program or closure.
        let text = String::from_utf8_lossy(&source.bytes);
        let could_be_rust = (text.contains("fn") && text.contains("main")) || text.starts_with('|');
        let language = match Language::of(&source.path) {
            Some(language) => language,
            None if source.has_neutral_name() && could_be_rust => Language::RUST,
            None => {
                return Err(source.error(format!(
                    "its extension is none of {}; say how to run it, with `FILE -- COMMAND...`",
                    Language::extensions()
                )));
            }
        };
        source.check_markers(Some(language))?;
        Ok(Self::File(source, Toolchain::new(language, edition)))
    }

    /// For `FILE -- COMMAND...`. If the command is only a known tool, flags and the file, the
    /// judge builds and runs the file itself, with those flags.
    pub fn from_command(source: Source, words: &[OsString], edition: u16) -> Result<Self> {
        if let Some(toolchain) = command::as_toolchain(words, &source.path, edition) {
            source.check_markers(Some(toolchain.language))?;
            return Ok(Self::File(source, toolchain));
        }
        if !words.iter().any(|word| command::names_file(word, &source.path)) {
            let file = &source.path;
            return Err(Error::usage(format!(
                "the command must name {file:?}, the file that is counted"
            )));
        }
        source.check_markers(Language::of(&source.path))?;
        Ok(Self::Command(words.to_vec(), Some(source)))
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::File(source, _) => Some(source),
            Self::Command(_, source) => source.as_ref(),
        }
    }

    pub fn toolchain(&self) -> Option<&Toolchain> {
        match self {
            Self::File(_, toolchain) => Some(toolchain),
            Self::Command(..) => None,
        }
    }

    pub fn is_rust(&self) -> bool {
        self.toolchain().is_some_and(|toolchain| toolchain.language == Language::RUST)
    }
}
