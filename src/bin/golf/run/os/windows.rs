//! Job objects and pipes on Windows.

use super::Exit;
use super::kernel;
use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::{io, path::Path, thread, time::Duration};

pub const MEASURES_MEMORY: bool = false;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, exit_code: u32) -> i32;
    fn PeekNamedPipe(
        pipe: RawHandle,
        buffer: *mut c_void,
        size: u32,
        read: *mut u32,
        available: *mut u32,
        left: *mut u32,
    ) -> i32;
}

/// A process, and those that it starts.
pub struct ProcessGroup {
    pub leader: Child,
    job: OwnedHandle,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let job = unsafe { CreateJobObjectW(null(), null()) };
        let job = OwnedHandle::try_from(job).map_err(io::Error::other)?;
        let leader = kernel::spawn(command)?;
        // SAFETY: both handles are open.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) };
        Ok(Self { leader, job })
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.leader.try_wait()?.map(|status| Exit { status, peak_memory: None }))
    }
}

/// No memory is measured here, so no launcher is needed.
pub mod launcher {
    use super::{Command, Exit, io};

    pub fn wrap(_: &Command) -> Option<Command> {
        None
    }

    pub fn act_as_launcher_if_asked() {}

    pub fn take_report(_: &mut [u8]) -> Option<io::Result<Exit>> {
        None
    }
}

/// Says which of the leader's stdout and stderr can be read. If neither can, it sleeps briefly.
pub fn readable(leader: &Child, timeout: Duration) -> [bool; 2] {
    let stdout = leader.stdout.as_ref().map(AsRawHandle::as_raw_handle);
    let stderr = leader.stderr.as_ref().map(AsRawHandle::as_raw_handle);
    let ready = [stdout, stderr].map(|pipe| pipe.is_some_and(has_bytes_or_ended));
    if ready == [false; 2] {
        thread::sleep(timeout.min(Duration::from_millis(1)));
    }
    ready
}

fn has_bytes_or_ended(pipe: RawHandle) -> bool {
    let mut available: u32 = 0;
    // SAFETY: the handle is open, and the one pointer that is not null is to a live number.
    let open =
        unsafe { PeekNamedPipe(pipe, null_mut(), 0, null_mut(), &mut available, null_mut()) };
    open == 0 || available > 0
}

/// On Windows the temporary folder is already private to its user.
pub fn create_private_dir(path: &Path) -> io::Result<()> {
    std::fs::create_dir(path)
}

/// Windows has no signals.
pub fn is_segmentation_fault(_status: std::process::ExitStatus) -> bool {
    false
}
