//! What only Linux offers: reading a running process's memory use, and adopting orphans.

use std::ffi::{c_int, c_ulong};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::{fmt::Display, fs, io, path::PathBuf};

const SIGKILL: c_int = 9;
const RLIMIT_CORE: c_int = 4;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    /// `rlim_t` has 32 or 64 bits, and zeros mean the same in both.
    fn setrlimit(resource: c_int, soft_and_hard: *const [u64; 2]) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
}

/// Starts a process that dumps no core, and is killed if the judge dies.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    // SAFETY: between fork and exec this makes only system calls, with pointers to live arrays.
    unsafe {
        command.pre_exec(move || {
            prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong);
            setrlimit(RLIMIT_CORE, &[0; 2]);
            Ok(())
        });
    }
    command.spawn()
}

/// The resident bytes of a process or of a descendant, whichever has most.
pub fn resident_bytes(process: u32) -> u64 {
    let descendants = children(process).into_iter().map(|child| resident_bytes(child as u32));
    descendants.fold(size(process, "VmRSS:"), u64::max)
}

/// The resident bytes that a child of the judge has until it starts its own program.
pub fn inherited_bytes() -> u64 {
    size("self", "RssAnon:")
}

pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// A size from `/proc/PID/status`, in bytes.
fn size(process: impl Display, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kib = status.split_whitespace().skip_while(|&word| word != field).nth(1);
    kib.and_then(|kib| kib.parse::<u64>().ok()).unwrap_or(0) * 1_024
}

/// Runs `work`, then kills every process that it started and that left its process group.
pub fn kill_orphans_after<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: this option takes one integer. It makes orphans our children.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    // A shell may start us with children of its own, as in `golf check > >(tee log)`.
    let inherited = children("self");
    let done = work();
    // A killed orphan may leave orphans of its own, so repeat until none is found.
    loop {
        let mut orphans = children("self").into_iter().filter(|child| !inherited.contains(child));
        if !orphans.any(kill_and_reap) {
            return done;
        }
    }
}

fn kill_and_reap(child: c_int) -> bool {
    // SAFETY: a null status pointer is allowed.
    kill(child, SIGKILL) == 0 && unsafe { waitpid(child, std::ptr::null_mut(), 0) } == child
}

fn children(process: impl Display) -> Vec<c_int> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    lists.collect::<String>().split_whitespace().flat_map(str::parse).collect()
}
