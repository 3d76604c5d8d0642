//! Other systems go without the guarantees of `linux.rs`.

use std::process::{Child, Command};
use std::{io, sync::Mutex};

/// One at a time: on macOS a process can inherit the pipes that another thread is setting up.
pub fn spawn(command: &mut Command, _memory: Option<u64>) -> io::Result<Child> {
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _turn = SPAWNING.lock();
    command.spawn()
}

pub fn leaving_no_orphans<T>(work: impl FnOnce() -> T) -> T {
    work()
}
