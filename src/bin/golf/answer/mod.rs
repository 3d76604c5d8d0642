//! An answer to be judged: a header, the code that counts and a footer, with a way to run them.
//!
//! A whole program has no header or footer. `markers` split off those that the user wrote, and
//! `function` writes them for a function. `ways` lists how an answer may take its input.

mod command;
mod function;
mod language;
mod line_numbers;
mod markers;
mod source;
mod toolchain;
mod way;
mod ways;

pub use command::without_local_paths;
pub use function::arguments::without_decoration;
pub use function::{Delivery, END_OF_CALL, Function, Returned, Shape, Style, Type, script_harness};
pub use language::{Kind, Language};
pub use source::{ProgramText, Source};
pub use toolchain::{DEFAULT_EDITION, Toolchain};
pub use way::{Place, Terms, Way};
pub use ways::{Challenge, ways};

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
        let text = String::from_utf8_lossy(source.code());
        let could_be_rust = (text.contains("fn") && text.contains("main")) || text.starts_with('|');
        let is_known = could_be_rust || Language::of(&source.path).is_some();
        let Some(language) = source.language().filter(|_| is_known) else {
            return Err(source.error(format!(
                "its extension is none of {}; say how to run it, with `FILE -- COMMAND...`",
                Language::extensions()
            )));
        };
        Ok(Self::File(source.in_language(language)?, Toolchain::new(language, edition)))
    }

    /// For `FILE -- COMMAND...` and `-- COMMAND...`. If the command is only a known tool, flags and
    /// the file, the judge builds and runs the file itself, with those flags.
    pub fn from_command(source: Option<Source>, words: &[OsString], edition: u16) -> Result<Self> {
        let Some(source) = source else {
            command::refuse_compiler(words)?;
            return Ok(Self::Command(words.to_vec(), None));
        };
        if let Some(toolchain) = command::as_toolchain(words, &source.path, edition) {
            return Ok(Self::File(source.in_language(toolchain.language)?, toolchain));
        }
        command::refuse_compiler(words)?;
        if !command::names_file(words, &source.path) {
            let file = &source.path;
            return Err(Error::usage(format!(
                "the command must name {file:?}, the file that is counted"
            )));
        }
        let language = Language::of(&source.path);
        Ok(Self::Command(words.to_vec(), Some(source.split_at_markers(language)?)))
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
