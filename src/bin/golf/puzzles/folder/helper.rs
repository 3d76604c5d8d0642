//! The optional programs of a puzzle folder: its reference, its generator and its checker.

use crate::answer::{DEFAULT_EDITION, Kind, Language, Toolchain};
use crate::cli::{Error, Result};
use crate::puzzles::{Case, Generator, Reference, Suite};
use crate::run::{Built, Ending, Limits, NEVER_CANCEL, Output, Program, TempDir};
use crate::run::{build_file, check_toolchain, cores, run_in_parallel};
use crate::text::{self, LARGEST_CASE_FILE};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// The file names of the programs, without an extension.
pub const NAMES: [&str; 3] = ["reference", "generator", "checker"];

/// How many cases the generator makes at a time, and in all without and with `--deep`.
const BATCH_SIZE: u64 = 20;
const QUICK_CASES: u64 = 100;
const DEEP_CASES: u64 = 1_000;

/// With this exit status, a checker that uses testlib says that the set-up is wrong.
const TESTLIB_FAIL: i32 = 3;
const JUNK: &[u8] = b"-987654321 junk\nthat no checker should accept\n";

pub fn reference(reference: Arc<Helper>) -> Reference {
    Box::new(move |name, input| reference.answer(name, input))
}

pub fn generator(generator: Arc<Helper>, reference: Option<Arc<Helper>>) -> Generator {
    let path = generator.path.clone();
    let make_case = move |seed: u64| {
        let name = format!("generated from seed {seed}");
        let input = generator.stdout(&format!("seed {seed}"), &[seed.to_string().as_ref()], "")?;
        let input = text::decode(&input, &name)?;
        reference.as_ref().ok_or_else(|| super::no_reference(&name))?.answer(&name, &input)
    };
    let batch = move |suite: Suite, batch: u64| {
        let first_seed = suite.first_seed().wrapping_add(batch * BATCH_SIZE);
        run_in_parallel(0..BATCH_SIZE, cores(), |_, n| make_case(first_seed.wrapping_add(n)))
    };
    let batch_count = |suite: Suite| match suite.deep {
        _ if suite.flags().is_empty() => 0,
        true => DEEP_CASES / BATCH_SIZE,
        false => QUICK_CASES / BATCH_SIZE,
    };
    Generator { path, batch: Box::new(batch), batch_count }
}

/// A checker's decision on an output.
pub struct Check {
    pub is_accepted: bool,
    /// What the checker printed.
    pub message: String,
}

/// A folder's `checker.EXT`.
pub struct Checker(pub(super) Arc<Helper>);

impl Checker {
    /// Decides on an output that is not the expected one.
    pub fn check(&self, case: &Case, actual: &[u8]) -> Result<Check> {
        let output = self.run(case, actual)?;
        if output.exit_code().is_none() {
            return Err(self.0.failure(&format!("{:?}", case.name), &output));
        }
        let message = [&output.stdout[..], &output.stderr].concat();
        let message = String::from_utf8_lossy(&message).into_owned();
        Ok(Check { is_accepted: output.succeeded(), message })
    }

    /// Fails if the checker does not build, or if it rejects neither an empty output nor junk.
    pub fn test(&self, cases: &[Case]) -> Result<()> {
        // Where no output is expected, a sound checker may not read the output at all.
        let case = cases.iter().max_by_key(|case| case.expected().len()).expect("there is a case");
        if self.run(case, b"")?.succeeded() && self.run(case, JUNK)?.succeeded() {
            return Err(Error::new(format!(
                "{} accepts both an empty output and junk for {:?}; it is called as `checker \
                 INPUT ACTUAL EXPECTED`, and must exit with status 1 to reject",
                self.0.path.display(),
                case.name
            )));
        }
        Ok(())
    }

    fn run(&self, case: &Case, actual: &[u8]) -> Result<Output> {
        let dir = TempDir::new()?;
        let paths = [
            dir.write("input", case.input.as_bytes())?,
            dir.write("actual", actual)?,
            dir.write("expected", case.expected().as_bytes())?,
        ];
        let output = self.0.run(&paths.each_ref().map(|path| path.as_os_str()), "")?;
        match output.exit_code() {
            Some(TESTLIB_FAIL) => Err(self.0.failure(&format!("{:?}", case.name), &output)),
            _ => Ok(output),
        }
    }
}

/// One of the programs. It is built when it is first run, and any failure is a broken set-up.
pub struct Helper {
    /// The file's name, and its whole path.
    pub file: PathBuf,
    path: PathBuf,
    toolchain: Toolchain,
    timeout: Duration,
    program: OnceLock<Result<Program>>,
}

impl Helper {
    /// Looks for `name.EXT` among the folder's `files`, which are relative to `root`.
    pub fn find(
        name: &str,
        root: &Path,
        files: &[PathBuf],
        timeout: Duration,
    ) -> Result<Option<Arc<Self>>> {
        let named = files.iter().filter(|file| is_named(file, name));
        let mut found = named.filter_map(|file| Some((file.clone(), Language::of(file)?)));
        let Some((file, language)) = found.next() else { return Ok(None) };
        let path = root.join(&file);
        if let Some((other, _)) = found.next() {
            return Err(Error::new(format!(
                "keep one {name} of {path:?} and {:?}",
                root.join(other)
            )));
        }
        let mut toolchain = Toolchain::new(language, DEFAULT_EDITION);
        if let Kind::Compiled { helper_flags, .. } = language.kind {
            toolchain = toolchain.with_flags(helper_flags).quiet();
        }
        Ok(Some(Arc::new(Self { file, path, toolchain, timeout, program: OnceLock::new() })))
    }

    /// The case whose output is what this program prints for `input`.
    fn answer(&self, name: &str, input: &str) -> Result<Case> {
        let output = self.stdout(&format!("{name:?}"), &[], input)?;
        Ok(Case::new(name, input, super::outputs(output, &self.path)?))
    }

    /// What the program prints. It must exit with status 0. `subject` names the run in an error.
    fn stdout(&self, subject: &str, arguments: &[&OsStr], stdin: &str) -> Result<Vec<u8>> {
        let output = self.run(arguments, stdin)?;
        if output.succeeded() { Ok(output.stdout) } else { Err(self.failure(subject, &output)) }
    }

    fn run(&self, arguments: &[&OsStr], stdin: &str) -> Result<Output> {
        let program = self.program.get_or_init(|| self.build()).as_ref().map_err(Error::clone)?;
        program.run(
            arguments,
            stdin.as_bytes(),
            Limits::of(self.timeout, LARGEST_CASE_FILE),
            NEVER_CANCEL,
        )
    }

    fn build(&self) -> Result<Program> {
        match build_file(&self.path, &self.toolchain)? {
            Built::Program(program) => Ok(program),
            Built::Rejected(message) => {
                check_toolchain(&self.toolchain)?;
                let lines: Vec<&str> = message.lines().take(20).collect();
                let (path, message) = (self.path.display(), lines.join("\n"));
                Err(Error::new(format!("{path}: does not compile:\n{message:.2000}")))
            }
        }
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

/// Whether `file` has the name of one of the programs, whatever its extension.
pub fn is_helper(file: &Path) -> bool {
    NAMES.iter().any(|name| is_named(file, name))
}

/// Whether `file` is `name.EXT`, at the top of the folder.
fn is_named(file: &Path, name: &str) -> bool {
    file.extension().is_some() && file.with_extension("") == Path::new(name)
}
