//! Turns an answer into a command that can be run, with its language's compiler or interpreter.

use super::TempDir;
use super::process::{self, Cancel, Ending, Limits, MB, NEVER_CANCEL, Output};
use crate::answer::{Answer, Form, Language, Source, including};
use crate::cli::{Error, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), output: 1 << 24, memory: None };
/// The memory limit for a source file, if the caller sets none.
const DEFAULT_MEMORY_LIMIT: u64 = 1_024 * MB;

/// An answer that is ready to run.
pub struct Program {
    pub form: Form,
    /// The executable and its first arguments.
    command: Vec<OsString>,
    /// `None` for a command that the user gave.
    build: Option<Build>,
}

/// Where and how a source file was built.
struct Build {
    language: &'static Language,
    work_dir: TempDir,
}

pub struct CompileError {
    /// The compiler's name and version.
    pub compiler: String,
    /// The compiler's error output.
    pub message: String,
}

impl Program {
    /// The outer error is a broken set-up, and the inner one is the answer's own.
    pub fn build(answer: &Answer, edition: u16) -> Result<std::result::Result<Self, CompileError>> {
        let source = match answer {
            Answer::File(source) => source,
            Answer::Command(words) => {
                return Ok(Ok(Self { form: Form::Program, command: words.clone(), build: None }));
            }
        };
        let mut messages: Vec<String> = Vec::new();
        for &form in source.forms() {
            match Self::compile(source, form, edition)? {
                Ok(program) => return Ok(Ok(program)),
                Err(message) => messages.push(message),
            }
        }
        check_toolchain(source.language, edition)?;
        // A closure type that the author did not intend adds errors, so show the shortest output.
        let message = messages.into_iter().min_by_key(String::len).unwrap_or_default();
        Ok(Err(CompileError { compiler: tool_version(source.language)?, message }))
    }

    /// Compiles a copy of `source`, so that a later save cannot change what is being judged.
    /// The inner error is the compiler's error output.
    pub fn compile(
        source: &Source,
        form: Form,
        edition: u16,
    ) -> Result<std::result::Result<Self, String>> {
        let (language, work_dir) = (source.language, TempDir::new()?);
        let source_dir = work_dir.path().join("source");
        std::fs::create_dir(&source_dir).map_err(Error::cannot("make", &source_dir))?;
        let name = Path::new(source.path.file_name().unwrap_or_default());
        let mut file = work_dir.write(source_dir.join(name), &source.bytes)?;
        let Some(compiler) = &language.compiler else {
            let command = vec![language.program(), file.into()];
            return Ok(Ok(Self { form, command, build: Some(Build { language, work_dir }) }));
        };
        if form != Form::Program {
            let main = including(name, form.frame());
            file = work_dir.write(source_dir.join("main.rs"), main.as_bytes())?;
        }

        let executable =
            work_dir.path().join("answer").with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(language.program());
        command.arg(file).args(language.flags(edition)).arg(compiler.no_warnings);
        command.arg("-o").arg(&executable).env("TMPDIR", work_dir.path());
        if language == Language::RUST {
            let mut hide_dir = OsString::from("--remap-path-prefix=");
            hide_dir.extend([source_dir.as_os_str(), "=".as_ref()]);
            command.args(["--crate-name=answer", "--diagnostic-width=96"]).arg(hide_dir);
            // Linking is quicker without debug information.
            command.arg("-Cstrip=debuginfo");
        }
        let output = run_tool(language, command)?;
        if output.succeeded() && executable.exists() {
            let command = vec![executable.into()];
            return Ok(Ok(Self { form, command, build: Some(Build { language, work_dir }) }));
        }
        if let Ending::Timeout(limit) = output.ending {
            return Ok(Err(format!("it was still compiling after {limit:?}")));
        }
        let in_source_dir = format!("{}{}", source_dir.display(), std::path::MAIN_SEPARATOR);
        Ok(Err(String::from_utf8_lossy(&output.stderr).replace(&in_source_dir, "")))
    }

    /// Runs the program once. A source file runs in a temporary folder, a command in the user's.
    pub fn run(
        &self,
        arguments: &[&str],
        stdin: Arc<str>,
        mut limits: Limits,
        cancel: Cancel,
    ) -> Result<Output> {
        let mut command = self.command();
        command.args(arguments);
        if let Some(build) = &self.build {
            command.current_dir(build.work_dir.path()).env("RUST_BACKTRACE", "0");
            limits.memory = limits.memory.or(Some(DEFAULT_MEMORY_LIMIT));
        }
        let output = process::run_measured(command, stdin, limits, cancel);
        match self.interpreted_language() {
            Some(language) => output.map_err(|error| advise_to_install(language, error)),
            None => output,
        }
    }

    /// Whether this is a command that the user gave, and not a source file that was built here.
    pub fn is_command(&self) -> bool {
        self.build.is_none()
    }

    /// Fails if the program needs an interpreter, and that cannot even run an empty file.
    pub fn check_interpreter(&self, edition: u16) -> Result<()> {
        self.interpreted_language().map_or(Ok(()), |language| check_toolchain(language, edition))
    }

    fn interpreted_language(&self) -> Option<&'static Language> {
        let language = self.build.as_ref()?.language;
        language.compiler.is_none().then_some(language)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command
    }
}

/// Fails unless an empty program builds and runs, so that no answer is blamed for the set-up.
fn check_toolchain(language: &Language, edition: u16) -> Result<()> {
    let code = language.compiler.as_ref().map_or("", |compiler| compiler.empty_program);
    let empty = Source::new(format!("empty.{}", language.extension), code);
    let message = match Program::compile(&empty, Form::Program, edition)? {
        Err(message) => message,
        Ok(program) => {
            let output = run_tool(language, program.command())?;
            if output.succeeded() {
                return Ok(());
            }
            String::from_utf8_lossy(&output.stderr).into_owned()
        }
    };
    Err(Error::new(format!(
        "{} does not work here, even on an empty program: {:?}; check how it is installed, \
         and the free space in {:?}",
        language.program().display(),
        message.lines().next().unwrap_or_default(),
        TempDir::parent(),
    )))
}

/// Such as `rustc 1.89.0 (29483883e 2025-08-04)`.
fn tool_version(language: &Language) -> Result<String> {
    let mut command = Command::new(language.program());
    command.arg("--version");
    let printed = String::from_utf8_lossy(&run_tool(language, command)?.stdout).into_owned();
    Ok(printed.lines().next().unwrap_or(language.tool).to_owned())
}

fn run_tool(language: &Language, command: Command) -> Result<Output> {
    let output = process::run(command, "".into(), COMPILER_LIMITS, NEVER_CANCEL);
    output.map_err(|error| advise_to_install(language, error))
}

fn advise_to_install(language: &Language, error: Error) -> Error {
    error.with_advice(format!("{} answers need {} on the PATH", language.name, language.tool))
}
