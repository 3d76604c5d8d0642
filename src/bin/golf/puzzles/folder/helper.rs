//! The optional programs of a puzzle folder: its reference, its generator and its checker.

use crate::answer::{DEFAULT_EDITION, Language, Toolchain};
use crate::cli::{Error, Result};
use crate::puzzles::case::{LARGEST_CASE_FILE, decode};
use crate::run::{Ending, Limits, NEVER_CANCEL, Output, Program, check_toolchain};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// The file names of the programs, without an extension.
pub const NAMES: [&str; 3] = ["reference", "generator", "checker"];

/// Folders that predate these languages may hold such a file beside the reference that they use.
const LOW_PRIORITY_EXTENSIONS: [&str; 3] = ["cpp", "cc", "rb"];

/// One of the programs. It is built when it is first run, and any failure is a broken set-up.
pub struct Helper {
    pub path: PathBuf,
    pub toolchain: Toolchain,
    /// Other files that could be this program. It is an error to run it while there are any.
    rivals: Vec<PathBuf>,
    timeout: Duration,
    program: OnceLock<Result<Program>>,
}

impl Helper {
    /// Looks for `name.EXT` among the folder's `files`, which are relative to `root`.
    pub fn find(name: &str, root: &Path, files: &[PathBuf], timeout: Duration) -> Option<Self> {
        let is_match = |file: &&PathBuf| is_named(file, name) && Language::of(file).is_some();
        let mut paths: Vec<PathBuf> = files.iter().filter(is_match).map(|f| root.join(f)).collect();
        let is_preferred = |path: &PathBuf| {
            !LOW_PRIORITY_EXTENSIONS.iter().any(|&low| path.extension() == Some(low.as_ref()))
        };
        if paths.iter().any(is_preferred) {
            paths.retain(is_preferred);
        }
        paths.sort();
        let path = paths.pop()?;
        let toolchain = Toolchain::new(Language::of(&path)?, DEFAULT_EDITION);
        Some(Self { path, toolchain, rivals: paths, timeout, program: OnceLock::new() })
    }

    /// What the program prints. It must exit with status 0. `subject` names the run in an error.
    pub fn stdout(&self, subject: &str, arguments: &[&OsStr], stdin: &str) -> Result<String> {
        let output = self.run(subject, arguments, stdin)?;
        if !output.succeeded() {
            return Err(self.failure(subject, &output));
        }
        decode(&output.stdout[..], format!("the output of {} on {subject}", self.path.display()))
    }

    /// Runs the program, which may exit with any status, but must not hang or die of a signal.
    pub fn run(&self, subject: &str, arguments: &[&OsStr], stdin: &str) -> Result<Output> {
        let program = self.program.get_or_init(|| self.build()).as_ref().map_err(Error::clone)?;
        let limits = Limits {
            time: self.timeout,
            output: LARGEST_CASE_FILE,
            memory: None,
            measures_memory: false,
        };
        let output = program.run(arguments, stdin.into(), limits, NEVER_CANCEL)?;
        match output.ending {
            Ending::Exited(status) if status.code().is_some() => Ok(output),
            _ => Err(self.failure(subject, &output)),
        }
    }

    fn build(&self) -> Result<Program> {
        if let Some(rival) = self.rivals.first() {
            let (path, name) = (&self.path, self.path.file_stem().unwrap_or_default().display());
            return Err(Error::new(format!("keep one {name} of {rival:?} and {path:?}")));
        }
        Program::build_file(&self.path, &self.toolchain)?.or_else(|message| {
            check_toolchain(&self.toolchain)?;
            let excerpt = format!("{:.300}", cause_of_compile_error(&message));
            Err(Error::new(format!("{}: does not compile: {excerpt:?}", self.path.display())))
        })
    }

    fn failure(&self, subject: &str, output: &Output) -> Error {
        let mut cause = match output.ending {
            Ending::Exited(status) => status.to_string(),
            Ending::Timeout(limit) => format!("still running after {limit:?}"),
            Ending::MemoryLimit(_) => "too much memory".to_owned(),
            Ending::OutputLimit => "too much output".to_owned(),
        };
        let stderr = String::from_utf8_lossy(&output.stderr);
        if let Some(last_line) = stderr.lines().rfind(|line| !line.trim().is_empty()) {
            cause += &format!(", saying {:?}", format!("{last_line:.200}"));
        }
        Error::new(format!("{} fails on {subject}: {cause}", self.path.display()))
    }
}

/// Whether `file` is `name.EXT`, at the top of the folder.
pub fn is_named(file: &Path, name: &str) -> bool {
    file.extension().is_some() && file.with_extension("") == Path::new(name)
}

/// The lines of a compiler's output that give the first error and its place, as one line.
fn cause_of_compile_error(message: &str) -> String {
    let is_telling = |line: &&str| {
        line.to_lowercase().contains("error") || line.contains("--> ") || line.contains("\", line ")
    };
    let lines = message.lines().map(str::trim);
    // Python's traceback ends with the file's place and error, and a compiler's starts with them.
    let mut telling: Vec<&str> = lines.clone().filter(is_telling).collect();
    if message.starts_with("Traceback") {
        telling.drain(..telling.len().saturating_sub(2));
    }
    let chosen = if telling.is_empty() { lines.collect() } else { telling };
    chosen[..chosen.len().min(2)].join(" ")
}
