//! What judging an answer comes to.

use super::call::Call;
use super::failure::Failure;
use super::pass::Pass;

pub enum Verdict {
    Passed(Pass, Call),
    /// The compiler's name and version, and what it had against the answer.
    DoesNotCompile {
        compiler: String,
        message: String,
    },
    Failed(Box<Failure>),
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Passed(..))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed(..) => "passed",
            Self::DoesNotCompile { .. } => "does not compile",
            Self::Failed(failure) => failure.fault.name(),
        }
    }
}
