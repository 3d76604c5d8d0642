//! Waits for an answer's files to be saved.

use super::job::Job;
use crate::cli::{Error, Result, note};
use crate::run::interrupted;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Each file's modification time and size, or `None` while an editor is replacing one of them.
type Snapshot = Option<Vec<(SystemTime, u64)>>;

pub struct Watcher {
    files: Vec<PathBuf>,
    last_judged: Snapshot,
}

impl Watcher {
    /// Watches the answer's file, or the files among a command's words.
    pub fn new(job: &Job) -> Result<Self> {
        let words = job.command.iter().flatten().map(PathBuf::from);
        let files: Vec<PathBuf> =
            words.chain(job.file.clone()).filter(|path| path.is_file()).collect();
        if files.is_empty() {
            return Err(Error::usage("--watch needs a file, or one among the command's words"));
        }
        Ok(Self { last_judged: snapshot(&files), files })
    }

    /// Waits until the files have changed and then stopped changing, so that the save is complete.
    pub fn wait_for_a_save(&mut self) -> Result<()> {
        note("waiting for a save; Ctrl-C ends\n");
        while !interrupted() {
            let before = snapshot(&self.files);
            thread::sleep(POLL_INTERVAL);
            if before.is_some() && before != self.last_judged && before == snapshot(&self.files) {
                self.last_judged = before;
                return Ok(());
            }
        }
        Err(Error::Cancelled)
    }
}

fn snapshot(files: &[PathBuf]) -> Snapshot {
    let time_and_size = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(time_and_size).collect()
}
