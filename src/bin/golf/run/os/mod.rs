//! The system calls that differ between systems. This folder holds all of the project's `unsafe`.
#![allow(unsafe_code)]

mod interrupt;
pub use interrupt::{defer_interrupts, interrupted};

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
pub use family::{
    MEASURES_MEMORY, ProcessGroup, create_private_dir, is_segmentation_fault, readable,
};

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "not_linux.rs")]
mod kernel;
pub use kernel::{inherited_bytes, kill_orphans_after, resident_bytes};

#[cfg(unix)]
pub mod launcher;
#[cfg(windows)]
pub use family::launcher;

/// What `wait` reports of a process that has ended.
#[derive(Clone, Copy)]
pub struct Exit {
    pub status: std::process::ExitStatus,
    /// The most resident bytes of the process, or of a child that it waited for.
    pub peak_memory: Option<u64>,
}
