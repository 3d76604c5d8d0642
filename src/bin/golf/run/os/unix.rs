//! Process groups and pipes on Linux and macOS.

use super::Exit;
use super::kernel;
use std::ffi::{c_int, c_long, c_short};
use std::os::fd::AsRawFd;
use std::os::unix::{fs::DirBuilderExt, process::CommandExt, process::ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{io, path::Path, time::Duration};

const SIGKILL: c_int = 9;
const SIGSEGV: c_int = 11;
const POLLIN: c_short = 1;
const WNOHANG: c_int = 1;
pub const MEASURES_MEMORY: bool = true;

/// C's `nfds_t`.
#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    /// Two `struct timeval`s. On macOS their second field is an `int` with padding.
    times: [c_long; 4],
    /// In bytes on macOS, and in KiB elsewhere.
    peak_memory: c_long,
    counters: [c_long; 13],
}

/// C's `struct pollfd`.
#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Usage) -> c_int;
}

/// A process, and those that it starts.
pub struct ProcessGroup {
    pub leader: Child,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { leader: kernel::spawn(command.process_group(0))? })
    }

    pub fn kill(&self) {
        kill(-(self.leader.id() as c_int), SIGKILL);
    }

    /// How the leader ended, if it has. After that, it must not be killed or waited for again.
    pub fn try_wait(&mut self) -> io::Result<Option<Exit>> {
        wait_with(&self.leader, WNOHANG)
    }
}

/// Blocks until `child` has ended.
pub fn wait(child: &Child) -> io::Result<Exit> {
    wait_with(child, 0)?.ok_or(io::ErrorKind::WouldBlock.into())
}

fn wait_with(child: &Child, options: c_int) -> io::Result<Option<Exit>> {
    let (mut status, mut usage) = (0, Usage::default());
    match wait4(child.id() as c_int, &mut status, options, &mut usage) {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => {
            let unit = if cfg!(target_vendor = "apple") { 1 } else { 1_024 };
            let peak_memory = Some(usage.peak_memory as u64 * unit);
            Ok(Some(Exit { status: ExitStatus::from_raw(status), peak_memory }))
        }
    }
}

/// Waits up to `timeout` for the leader's stdout or stderr, and says which can be read.
pub fn readable(leader: &Child, timeout: Duration) -> [bool; 2] {
    let stdout = leader.stdout.as_ref().map(AsRawFd::as_raw_fd);
    let stderr = leader.stderr.as_ref().map(AsRawFd::as_raw_fd);
    let mut fds =
        [stdout, stderr].map(|fd| PollFd { fd: fd.unwrap_or(-1), events: POLLIN, revents: 0 });
    // SAFETY: the pointer and the count describe one live array.
    unsafe { poll(fds.as_mut_ptr(), fds.len() as PollCount, timeout.as_millis() as c_int) };
    fds.map(|fd| fd.revents != 0)
}

pub fn create_private_dir(path: &Path) -> io::Result<()> {
    std::fs::DirBuilder::new().mode(0o700).create(path)
}

pub fn is_segmentation_fault(status: ExitStatus) -> bool {
    status.signal() == Some(SIGSEGV)
}
