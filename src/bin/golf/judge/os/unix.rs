//! Process groups and pipes on Linux and macOS.

use super::kernel;
use std::ffi::{c_int, c_short, c_ulong};
use std::os::fd::AsRawFd;
use std::os::unix::{fs::DirBuilderExt, process::CommandExt};
use std::process::{Child, Command};
use std::{io, path::Path, time::Duration};

const SIGKILL: c_int = 9;
const POLLIN: c_short = 1;

#[repr(C)]
struct PollFd {
    fd: c_int,
    wanted: c_short,
    happened: c_short,
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: c_ulong, milliseconds: c_int) -> c_int;
}

/// A process, and those that it starts.
pub struct Group {
    pub leader: Child,
}

impl Group {
    pub fn spawn(command: &mut Command, memory: Option<u64>) -> io::Result<Self> {
        Ok(Self { leader: kernel::spawn(command.process_group(0), memory)? })
    }

    pub fn kill(&self) {
        kill(-(self.leader.id() as c_int), SIGKILL);
    }
}

/// Waits up to `patience` for the leader's stdout or stderr, and says which will not block.
pub fn readable(leader: &Child, patience: Duration) -> [bool; 2] {
    let stdout = leader.stdout.as_ref().map(AsRawFd::as_raw_fd);
    let stderr = leader.stderr.as_ref().map(AsRawFd::as_raw_fd);
    let mut fds =
        [stdout, stderr].map(|fd| PollFd { fd: fd.unwrap_or(-1), wanted: POLLIN, happened: 0 });
    // SAFETY: the pointer and the count describe one live array.
    unsafe { poll(fds.as_mut_ptr(), fds.len() as c_ulong, patience.as_millis() as c_int) };
    fds.map(|fd| fd.happened != 0)
}

pub fn make_private_folder(path: &Path) -> io::Result<()> {
    std::fs::DirBuilder::new().mode(0o700).create(path)
}
