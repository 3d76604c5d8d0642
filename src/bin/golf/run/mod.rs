//! Builds one program and runs it under limits. Nothing here knows about puzzles or verdicts.
//!
//! [`Program`] turns a source file into a command, `tools` calls compilers, `process` runs a
//! command, and `os` holds the system calls. This file has the helpers for temporary folders,
//! threads and cleaning up.

mod os;
mod process;
mod program;
mod tools;

pub use os::launcher::act_as_launcher_if_asked;
pub use os::{MEASURES_MEMORY, interrupted, kill_orphans_after};
pub use process::{Cancel, Ending, Limits, MB, NEVER_CANCEL, Output};
pub use program::{CompileError, Program};
pub use tools::{check_toolchain, tool_version};

use crate::cli::{Error, Result};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io, thread};

/// Runs `work`, which may start programs. Ctrl-C makes those fail with [`Error::Cancelled`], and
/// ends the process only after `work` has returned and so removed its temporary files.
pub fn with_cleanup<T>(work: impl FnOnce() -> T) -> T {
    os::defer_interrupts(|| kill_orphans_after(work))
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work` with each item and its index, on several threads that take the items in order.
/// Returns the results in the order of the items.
pub fn run_in_parallel<T: Sync, U: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(usize, &T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let next_index = AtomicUsize::new(0);
    let results: Mutex<Vec<(usize, Result<U>)>> = Mutex::default();
    let worker = || {
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(index, item);
            if result.is_err() {
                next_index.store(items.len(), Relaxed);
            }
            results.lock().expect("no thread panics").push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(worker);
        }
    });
    let mut results = results.into_inner().expect("no thread panics");
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// A new private folder, which is deleted when the value is dropped.
pub struct TempDir(PathBuf);

impl TempDir {
    pub fn new() -> Result<Self> {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let parent = Self::parent();
        loop {
            let name = format!("golf-{}-{}", std::process::id(), NEXT.fetch_add(1, Relaxed));
            let path = parent.join(name);
            match os::create_private_dir(&path) {
                Ok(()) => return Ok(Self(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(Error::cannot("make a folder in", parent)(error)),
            }
        }
    }

    /// The system's temporary folder. An empty `TMPDIR` means the same as none.
    fn parent() -> PathBuf {
        std::path::absolute(std::env::temp_dir()).unwrap_or_else(|_| "/tmp".into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a file in the folder, and returns its path.
    pub fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.0.join(name);
        fs::write(&path, bytes).map_err(Error::cannot("write", &path))?;
        Ok(path)
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
