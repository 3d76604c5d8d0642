//! What differs between systems. This folder holds all of the project's `unsafe`.
#![allow(unsafe_code)]

mod exit;
mod interrupt;
pub use exit::Exit;
pub use interrupt::{holding_interrupts, interrupted};

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
pub use family::{Group, MEASURES_MEMORY, make_private_folder, readable};

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "not_linux.rs")]
mod kernel;
pub use kernel::{leaving_no_orphans, resident};

#[cfg(unix)]
pub mod launcher;
#[cfg(windows)]
pub use family::launcher;
