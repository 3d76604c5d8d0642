//! Waits for an answer's files to be saved.

use super::job::Job;
use crate::cli::{Result, Stop, note};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(50);

/// Each file's time and size, or `None` while an editor has moved one away to save it.
type Stamps = Option<Vec<(SystemTime, u64)>>;

pub struct Watch {
    files: Vec<PathBuf>,
    judged: Stamps,
}

impl Watch {
    /// Watches the answer's file, or those among a command's words.
    pub fn new(job: &Job) -> Result<Self> {
        let words = job.command.iter().flatten().map(PathBuf::from);
        let files: Vec<PathBuf> =
            words.chain(job.file.clone()).filter(|path| path.is_file()).collect();
        if files.is_empty() {
            return Err(Stop::usage("--watch needs a file, or one among the command's words"));
        }
        let mut watch = Self { files, judged: None };
        watch.judged = watch.stamps();
        Ok(watch)
    }

    /// Waits until the files have changed and then kept still, so as not to judge half a save.
    pub fn wait_for_a_save(&mut self) {
        note("waiting for a save; Ctrl-C ends\n");
        loop {
            let before = self.stamps();
            thread::sleep(INTERVAL);
            if before.is_some() && before != self.judged && before == self.stamps() {
                self.judged = before;
                return;
            }
        }
    }

    fn stamps(&self) -> Stamps {
        let stamp = |file: &PathBuf| {
            let metadata = file.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        self.files.iter().map(stamp).collect()
    }
}
