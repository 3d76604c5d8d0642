//! How a process ended.

use std::process::ExitStatus;

#[derive(Clone, Copy)]
pub struct Exit {
    pub status: ExitStatus,
    /// The most resident bytes of the process, or of a child that it waited for.
    pub peak: Option<u64>,
}
