//! A program that is ready to run: a source file that was built here, or the user's own command.

use super::TempDir;
use super::build::{Build, advise_to_install};
use super::process::{self, AfterCall, Cancel, Limits, MB, Output};
use crate::answer::Toolchain;
use crate::cli::{Error, Result};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::sync::{Arc, Mutex};

/// The memory limit for a source file, if the caller sets none.
const DEFAULT_MEMORY_LIMIT: u64 = 1_024 * MB;

#[derive(Clone)]
pub struct Program {
    /// The executable and its first arguments.
    words: Vec<OsString>,
    /// An environment variable to set, and its value.
    variable: Option<(&'static str, String)>,
    /// `None` for a command that the user gave.
    build: Option<Arc<Build>>,
    /// Folders that earlier runs left empty. Reusing one is much quicker than making one.
    empty_dirs: Arc<Mutex<Vec<TempDir>>>,
}

impl Program {
    pub fn new(words: Vec<OsString>, build: Option<Build>) -> Self {
        Self { words, variable: None, build: build.map(Arc::new), empty_dirs: Arc::default() }
    }

    /// Runs the program once, with a file that holds `stdin` as its standard input. Each run of a
    /// source file gets its own empty folder, and a command runs in the user's.
    pub fn run(
        &self,
        arguments: &[&OsStr],
        stdin: &[u8],
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Output> {
        self.run_with(arguments, stdin, limits, cancel, None)
    }

    /// Runs a harness, and gives the output of each call to `after_call`.
    pub fn run_calls(
        &self,
        stdin: &[u8],
        limits: Limits,
        cancel: Cancel,
        after_call: AfterCall,
    ) -> Result<Output> {
        let mut after_call = |output: Output| after_call(self.without_warnings(output));
        self.run_with(&[], stdin, limits, cancel, Some(&mut after_call))
    }

    fn run_with(
        &self,
        arguments: &[&OsStr],
        stdin: &[u8],
        mut limits: Limits,
        cancel: Cancel,
        after_call: Option<AfterCall>,
    ) -> Result<Output> {
        let reused = self.empty_dirs.lock().expect("no thread panics").pop();
        let dir = reused.map_or_else(TempDir::new, Ok)?;
        let path = dir.write("input", stdin)?;
        let stdin = File::open(&path).map_err(Error::cannot("read", &path))?;
        fs::remove_file(&path).map_err(Error::cannot("remove", &path))?;

        let mut command = process::command(&self.words);
        command.args(arguments).envs(self.variable.clone());
        if self.build.is_some() {
            command.current_dir(dir.path()).env("RUST_BACKTRACE", "0");
            limits.memory = limits.memory.or(Some(DEFAULT_MEMORY_LIMIT));
        }
        let output = process::run(command, Some(stdin), limits, cancel, after_call);
        if dir.path().read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            self.empty_dirs.lock().expect("no thread panics").push(dir);
        }
        let output = output.map_err(|error| match self.interpreter() {
            Some(toolchain) => advise_to_install(toolchain.language, error),
            None => error,
        })?;
        Ok(self.without_warnings(output))
    }

    fn without_warnings(&self, output: Output) -> Output {
        let Some(build) = &self.build else { return output };
        Output { stderr: build.without_warnings(output.stderr), ..output }
    }

    /// For an interpreted file: the interpreter runs the `harness`, with the file as its argument.
    pub fn through(mut self, name: &str, harness: &str) -> Result<Self> {
        if let Some(build) = &self.build {
            let path = build.work_dir.write(name, harness.as_bytes())?;
            self.words.insert(self.words.len() - 1, path.into());
        }
        Ok(self)
    }

    /// The same program, started by a shell that first raises the limit on its stack size.
    pub fn with_large_stack(&self) -> Self {
        let script = r#"{ ulimit -s 262144 || ulimit -s 65000; } 2>/dev/null; exec "$0" "$@""#;
        let shell = ["sh", "-c", script].map(OsString::from);
        Self { words: [&shell[..], &self.words].concat(), ..self.clone() }
    }

    /// The same program, run with an environment variable set.
    pub fn with_variable(&self, name: &'static str, value: String) -> Self {
        Self { variable: Some((name, value)), ..self.clone() }
    }

    /// Whether this is a command that the user gave, and not a source file that was built here.
    pub fn is_command(&self) -> bool {
        self.build.is_none()
    }

    /// `None` unless the program is a source file in an interpreted language.
    pub fn interpreter(&self) -> Option<&Toolchain> {
        Some(&self.build.as_ref()?.toolchain).filter(|toolchain| !toolchain.language.is_compiled())
    }
}
