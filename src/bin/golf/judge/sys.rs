//! The few libc calls that std lacks. This is the project's only `unsafe` code.
//!
//! The memory cap and the hold on processes that leave their group work on Linux only.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_short, c_ulong};
use std::os::fd::RawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

const HANG_UP_INTERRUPT_QUIT_TERMINATE: [c_int; 4] = [1, 2, 3, 15];
const SIGKILL: c_int = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_CORE: c_int = 4;
const RLIMIT_AS: c_int = 9;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
pub const READABLE: c_short = 1;
pub const WRITABLE: c_short = 4;

/// C's `struct pollfd`: the descriptor, the events asked for, and those that came.
#[repr(C)]
struct PollFd(c_int, c_short, c_short);

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn setrlimit(resource: c_int, soft_and_hard: *const [c_ulong; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    fn poll(fds: *mut PollFd, count: c_ulong, milliseconds: c_int) -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
}

static SIGNAL: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C and its kin only set [`signalled`], and orphans become our children.
pub fn take_charge() {
    extern "C" fn remember(number: c_int) {
        SIGNAL.store(number, Relaxed);
    }
    for number in HANG_UP_INTERRUPT_QUIT_TERMINATE {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            // `nohup` asks for a hang-up to stay ignored.
            if signal(number, remember as *const () as usize) == SIG_IGN && number == 1 {
                signal(number, SIG_IGN);
            }
        }
    }
    set_process_option(PR_SET_CHILD_SUBREAPER, 1);
}

#[cfg(target_os = "linux")]
fn set_process_option(option: c_int, value: c_ulong) {
    // SAFETY: both options that we set take one integer.
    unsafe { prctl(option, value) };
}

#[cfg(not(target_os = "linux"))]
fn set_process_option(_: c_int, _: c_ulong) {}

pub fn signalled() -> bool {
    SIGNAL.load(Relaxed) != 0
}

/// Dies of the remembered signal, so that the shell or `make` stops as well.
pub fn die_if_signalled() {
    if signalled() {
        // SAFETY: this restores the default action.
        unsafe { signal(SIGNAL.load(Relaxed), SIG_DFL) };
        raise(SIGNAL.load(Relaxed));
    }
}

/// Makes the process lead a group, dump no core, die if we do, and map at most `memory` bytes.
pub fn confine(command: &mut Command, memory: Option<c_ulong>) {
    // SAFETY: between fork and exec this makes only system calls, with pointers to live arrays.
    unsafe {
        command.process_group(0).pre_exec(move || {
            set_process_option(PR_SET_PDEATHSIG, SIGKILL as c_ulong);
            setrlimit(RLIMIT_CORE, &[0; 2]);
            if let Some(bytes) = memory.filter(|_| cfg!(target_os = "linux")) {
                setrlimit(RLIMIT_AS, &[bytes; 2]);
            }
            Ok(())
        });
    }
}

pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

/// Our child processes, adopted ones too.
pub fn children() -> Vec<c_int> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("children")));
    lists.collect::<String>().split_whitespace().flat_map(str::parse).collect()
}

/// Kills and reaps every child but the `spared`. Call it only while no run is under way.
pub fn kill_orphans(spared: &[c_int]) {
    loop {
        let mut reaped = false;
        let orphans = children().into_iter().filter(|child| !spared.contains(child));
        for child in orphans.filter(|&child| kill(child, SIGKILL) == 0) {
            // SAFETY: a null status pointer is allowed.
            reaped |= unsafe { waitpid(child, std::ptr::null_mut(), 0) } == child;
        }
        // Those that were reaped may have left orphans of their own.
        if !reaped {
            return;
        }
    }
}

/// Waits up to `milliseconds` for any of the pipes, and says which will not block.
pub fn ready(pipes: [(Option<RawFd>, c_short); 3], milliseconds: c_int) -> [bool; 3] {
    let mut fds = pipes.map(|(fd, events)| PollFd(fd.unwrap_or(-1), events, 0));
    // SAFETY: the pointer and the count describe one live array.
    unsafe { poll(fds.as_mut_ptr(), fds.len() as c_ulong, milliseconds) };
    fds.map(|PollFd(_, _, events)| events != 0)
}
