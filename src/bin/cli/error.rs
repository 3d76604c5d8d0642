//! The error that ends a command with exit status 2.

use golf_receipts::InputError;
use std::fmt::{Debug, Display};
use std::io::{self, ErrorKind};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    /// Bad usage, bad input or a broken set-up.
    Message(String),
    /// The result is no longer wanted: after Ctrl-C, a closed pipe, or an earlier case's failure.
    Cancelled,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    pub fn usage(cause: impl Display) -> Self {
        Self::new(format!("{cause}; see `{} --help`", env!("CARGO_BIN_NAME")))
    }

    /// For `map_err`: makes a message such as `cannot read "a.rs": Permission denied`.
    pub fn cannot(verb: &str, what: impl Debug) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::new(format!("cannot {verb} {what:?}: {error}"))
    }

    /// Adds advice to the end of the message.
    pub fn with_advice(self, advice: impl Display) -> Self {
        match self {
            Self::Message(message) => Self::new(format!("{message}; {advice}")),
            Self::Cancelled => Self::Cancelled,
        }
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::new(error)
    }
}

/// For writes to standard output. Any other I/O names its file, through [`Error::cannot`].
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::Cancelled,
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}
