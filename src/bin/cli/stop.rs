//! Why a command could not run to its end.

use golf_receipts::InputError;
use std::fmt::{Debug, Display};
use std::io::{self, ErrorKind};

pub type Result<T> = std::result::Result<T, Stop>;

#[derive(Debug)]
pub enum Stop {
    /// Bad usage, bad input or a broken set-up: exit status 2.
    Error(String),
    /// The result is no longer wanted, as after Ctrl-C.
    Cancelled,
}

impl Stop {
    pub fn usage(cause: impl Display) -> Self {
        Self::Error(format!("{cause}; see `{} --help`", env!("CARGO_BIN_NAME")))
    }

    /// For `map_err`: says what could not be done, and to what.
    pub fn cannot(verb: &str, what: impl Debug) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Error(format!("cannot {verb} {what:?}: {error}"))
    }
}

impl From<InputError> for Stop {
    fn from(error: InputError) -> Self {
        Self::Error(error.to_string())
    }
}

/// For writes to standard output. Any other I/O names its file, through [`Stop::cannot`].
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::Cancelled,
            _ => Self::Error(format!("cannot write the output: {error}")),
        }
    }
}
