//! Waits for the answer's files or the puzzle's files to be saved.

use super::job::Job;
use crate::cli::{Error, Result, note};
use crate::run::interrupted;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Each file's path, modification time and size. A missing file is left out.
type Stamps = Vec<(PathBuf, SystemTime, u64)>;

#[derive(PartialEq)]
struct Snapshot {
    answer: Stamps,
    puzzle: Stamps,
}

pub struct Watcher {
    answer_files: Vec<PathBuf>,
    last_judged: Snapshot,
}

impl Watcher {
    /// The answer's files are its FILE, and the files among its command's words.
    pub fn new(job: &Job) -> Result<Self> {
        let words = job.command.iter().flatten().map(PathBuf::from);
        let answer_files: Vec<PathBuf> =
            words.chain(job.file.clone()).filter(|path| path.is_file()).collect();
        if answer_files.is_empty() {
            return Err(Error::usage("--watch needs a file, or one among the command's words"));
        }
        Ok(Self { last_judged: snapshot(&answer_files, job), answer_files })
    }

    /// Waits until files have changed and then stopped changing, so that the save is complete.
    /// Returns whether any of the puzzle's files changed.
    pub fn wait_for_a_save(&mut self, job: &Job) -> Result<bool> {
        note("waiting for a save; Ctrl-C ends\n");
        let mut previous: Option<Snapshot> = None;
        while !interrupted() {
            let started = Instant::now();
            let now = snapshot(&self.answer_files, job);
            // An editor may remove the file for a moment while it saves.
            let is_complete = now.answer.len() == self.answer_files.len();
            if is_complete && now != self.last_judged && previous.as_ref() == Some(&now) {
                let has_puzzle_changed = now.puzzle != self.last_judged.puzzle;
                self.last_judged = now;
                return Ok(has_puzzle_changed);
            }
            previous = Some(now);
            // A large folder is polled less often, so that waiting takes little processor time.
            thread::sleep(POLL_INTERVAL.max(started.elapsed() * 4));
        }
        Err(Error::Cancelled)
    }
}

fn snapshot(answer_files: &[PathBuf], job: &Job) -> Snapshot {
    Snapshot { answer: stamps(answer_files), puzzle: stamps(&job.puzzle.files()) }
}

fn stamps(files: &[PathBuf]) -> Stamps {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((file.clone(), metadata.modified().ok()?, metadata.len()))
    };
    files.iter().filter_map(stamp).collect()
}
