//! A private folder for one answer's files, which goes when the answer has been judged.

use super::os;
use crate::cli::{Result, Stop};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let temp = std::env::temp_dir();
        // An empty TMPDIR means the same as none.
        let temp = if temp.as_os_str().is_empty() { "/tmp".into() } else { temp };
        let temp = std::path::absolute(&temp).unwrap_or(temp);
        loop {
            let path =
                temp.join(format!("golf-{}-{}", std::process::id(), NEXT.fetch_add(1, Relaxed)));
            match os::make_private_folder(&path) {
                Ok(()) => return Ok(Self(path)),
                Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(Stop::cannot("make a folder in", temp)(error)),
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}
