//! The guarantees that only Linux gives: a cap on memory, and no process left behind.

use std::ffi::{c_int, c_ulong};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::{fs, io};

const SIGKILL: c_int = 9;
const RLIMIT_CORE: c_int = 4;
const RLIMIT_AS: c_int = 9;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [c_ulong; 2]) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
}

/// Starts a process that dumps no core, dies if we do, and maps at most `memory` bytes.
pub fn spawn(command: &mut Command, memory: Option<u64>) -> io::Result<Child> {
    // SAFETY: between fork and exec this makes only system calls, with pointers to live arrays.
    unsafe {
        command.pre_exec(move || {
            prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong);
            setrlimit(RLIMIT_CORE, &[0; 2]);
            if let Some(bytes) = memory {
                setrlimit(RLIMIT_AS, &[bytes as c_ulong; 2]);
            }
            Ok(())
        });
    }
    command.spawn()
}

/// Does `work`, then kills every process of its making that slipped out of its group.
pub fn leaving_no_orphans<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: this option takes one integer. It makes orphans our children.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    // A shell may start us with children of its own, as in `golf check > >(tee log)`.
    let inherited = children("self");
    let done = work();
    // Those that are reaped may leave orphans of their own.
    while children("self").into_iter().filter(|child| !inherited.contains(child)).any(reap) {}
    done
}

fn reap(child: c_int) -> bool {
    // SAFETY: a null status pointer is allowed.
    kill(child, SIGKILL) == 0 && unsafe { waitpid(child, std::ptr::null_mut(), 0) } == child
}

fn children(process: impl std::fmt::Display) -> Vec<c_int> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    lists.collect::<String>().split_whitespace().flat_map(str::parse).collect()
}
