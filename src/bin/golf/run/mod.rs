//! Builds one program and runs it under limits. Nothing here knows about puzzles or verdicts.
//!
//! `build` turns a source file into a [`Program`], `process` runs one command, and `os` holds the
//! system calls. This file has the helpers for temporary folders, threads and cleaning up.

mod build;
mod os;
mod process;
mod program;
mod stream;

pub use build::{Built, build_file, build_text, check_toolchain, tool_version};
pub use os::launcher::act_as_launcher_if_asked;
pub use os::{MEASURES_MEMORY, interrupted, kill_orphans_after};
pub use process::{Cancel, Ending, LOCALE, Limits, MB, NEVER_CANCEL, Output};
pub use program::Program;

use crate::cli::{Error, Result};
use crate::rng::hash;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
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
pub fn run_in_parallel<T, U: Send>(
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    threads: usize,
    work: impl Fn(usize, T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let items = Mutex::new(items.into_iter().enumerate());
    let next_item = || items.lock().expect("no thread panics").next();
    let has_failed = AtomicBool::new(false);
    let results: Mutex<Vec<(usize, Result<U>)>> = Mutex::default();
    let worker = || {
        while !has_failed.load(Relaxed)
            && let Some((index, item)) = next_item()
        {
            let result = work(index, item);
            has_failed.fetch_or(result.is_err(), Relaxed);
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

/// Writes a temporary file that outlives the judge. Under `--watch`, a text is kept only once.
pub fn keep(text: &str) -> Result<PathBuf> {
    // A static is never dropped.
    static KEPT: LazyLock<Result<TempDir>> = LazyLock::new(TempDir::new);
    KEPT.as_ref()
        .map_err(Error::clone)?
        .write(format!("{:08x}", hash(text) as u32), text.as_bytes())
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
