//! What the four binaries share: arguments, input and output, errors and exit status.
#![allow(dead_code, unused_imports, reason = "each binary uses its own part")]

mod arguments;
mod error;
mod rules;
mod streams;

pub use arguments::Arguments;
pub use error::{Error, Result};
pub use rules::{flags_for, take_rules};
pub use streams::{Output, note, open, print, print_line, stdout_is_closed, warn, write_out};

use std::process::ExitCode;

/// The result of a command that ran without an [`Error`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Exit status 0.
    Done,
    /// Exit status 1: an answer failed.
    Failed,
}

impl Status {
    pub fn of(passed: bool) -> Self {
        if passed { Self::Done } else { Self::Failed }
    }
}

/// Handles `--help` and `--version`, or else runs `work` and prints its error.
pub fn run(help: &str, work: fn(Arguments) -> Result<Status>) -> ExitCode {
    match help_or_work(help, work) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(Error::Cancelled) => ExitCode::from(2),
        Err(Error::Message(cause)) => {
            warn(&cause);
            ExitCode::from(2)
        }
    }
}

fn help_or_work(help: &str, work: fn(Arguments) -> Result<Status>) -> Result<Status> {
    let mut arguments = Arguments::from_env();
    if arguments.flag("--help") || arguments.flag("-h") {
        print(help)
    } else if arguments.flag("--version") {
        print_line(concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION")))
    } else {
        work(arguments)
    }
}
