//! Fallbacks for the functions of `linux.rs`, on systems that lack those features.

use std::process::{Child, Command};
use std::{io, sync::Mutex};

/// Takes a lock, since on macOS a process can inherit the pipes that another thread is setting up.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _guard = SPAWNING.lock();
    command.spawn()
}

pub fn resident_bytes(_process: u32) -> u64 {
    0
}

/// The judge's memory use is unknown here, so it is assumed to be large.
pub fn inherited_bytes() -> u64 {
    u64::MAX
}

#[cfg(unix)]
pub use std::env::current_exe as own_executable;

pub fn kill_orphans_after<T>(work: impl FnOnce() -> T) -> T {
    work()
}
