//! Why a run fails.

use super::run::{End, Run};
use crate::puzzles::Case;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    WrongOutput,
    /// The right output, but something on stderr beside it.
    WroteToStderr,
    Crashed(ExitStatus),
    /// With the limit that it passed.
    TooSlow(Duration),
    TooMuchMemory(u64),
    TooMuchOutput,
}

impl Fault {
    /// What is most wrong with a run that failed.
    pub fn of(run: &Run, case: &Case) -> Self {
        match run.end {
            End::OutOfTime(limit) => Self::TooSlow(limit),
            End::OutOfMemory(limit) => Self::TooMuchMemory(limit),
            End::Flooded => Self::TooMuchOutput,
            End::Exited(status) if !status.success() => Self::Crashed(status),
            End::Exited(_) if case.accepts(&run.stdout) => Self::WroteToStderr,
            End::Exited(_) => Self::WrongOutput,
        }
    }

    pub fn is_slow(self) -> bool {
        matches!(self, Self::TooSlow(_))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::WrongOutput | Self::WroteToStderr => "wrong output",
            Self::Crashed(_) => "crashed",
            Self::TooSlow(_) => "too slow",
            Self::TooMuchMemory(_) => "too much memory",
            Self::TooMuchOutput => "too much output",
        }
    }
}
