//! An answer to be judged: a source file with its language and size, or else a command.

mod form;
mod language;
mod markers;
mod source;

pub use form::{Form, including};
pub use language::{DEFAULT_EDITION, Language};
pub use source::{Source, utf8};

use std::ffi::OsString;

pub enum Answer {
    File(Source),
    Command(Vec<OsString>),
}

impl Answer {
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::File(source) => Some(source),
            Self::Command(_) => None,
        }
    }
}
