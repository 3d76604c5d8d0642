//! What is judged: a file, or a command.

mod source;

pub use source::{CLOSURE_TYPE, Source, closure_frame, is_closure};

use std::ffi::OsString;

pub enum Answer {
    Rust(Source),
    Command(Vec<OsString>),
}

impl Answer {
    pub fn is_closure(&self) -> bool {
        matches!(self, Self::Rust(source) if source.is_closure())
    }
}
