//! Other systems go without the guarantees of `linux.rs`.

use std::process::{Child, Command};
use std::{io, sync::Mutex};

/// One at a time: on macOS a process can inherit the pipes that another thread is setting up.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _turn = SPAWNING.lock();
    command.spawn()
}

pub fn resident(_process: u32) -> u64 {
    0
}

/// With no way to tell its size, the judge counts as large.
#[cfg(unix)]
pub fn own_program_if_large() -> Option<std::path::PathBuf> {
    std::env::current_exe().ok()
}

pub fn leaving_no_orphans<T>(work: impl FnOnce() -> T) -> T {
    work()
}
