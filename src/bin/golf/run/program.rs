//! Turns an answer into a command that can be run, with its language's compiler or interpreter.

use super::TempDir;
use super::process::{self, Cancel, Ending, Limits, MB, Output};
use super::tools::{advise_to_install, check_toolchain, run_tool, tool_version};
use crate::answer::{Answer, Form, Kind, Language, Toolchain};
use crate::cli::{Error, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

/// The memory limit for a source file, if the caller sets none.
const DEFAULT_MEMORY_LIMIT: u64 = 1_024 * MB;

/// A program, or the compiler's error output.
pub type Compiled = std::result::Result<Program, String>;

/// An answer that is ready to run.
#[derive(Clone)]
pub struct Program {
    pub form: Form,
    /// The executable and its first arguments.
    command: Vec<OsString>,
    /// An environment variable to set, and its value.
    variable: Option<(&'static str, String)>,
    /// `None` for a command that the user gave.
    build: Option<Arc<Build>>,
}

/// How a source file was built.
struct Build {
    toolchain: Toolchain,
    source: PathBuf,
    /// It holds the executable, and is deleted with the program.
    work_dir: TempDir,
    /// Folders that earlier runs left empty. Reusing one is much quicker than making one.
    empty_dirs: Mutex<Vec<TempDir>>,
}

pub struct CompileError {
    /// The compiler's name and version.
    pub compiler: String,
    /// The compiler's error output.
    pub message: String,
}

impl Program {
    /// The outer error is a broken set-up, and the inner one is the answer's own.
    pub fn build(answer: &Answer) -> Result<std::result::Result<Self, CompileError>> {
        let (source, toolchain) = match answer {
            Answer::File(source, toolchain) => (source, toolchain),
            Answer::Command(words, _) => {
                return Ok(Ok(Self {
                    form: Form::Program,
                    command: words.clone(),
                    variable: None,
                    build: None,
                }));
            }
        };
        let name = source.path.file_name().unwrap_or_default();
        let mut messages: Vec<String> = Vec::new();
        for &form in source.forms() {
            let text = source.program_text(form.wrapper(false)).joined();
            match Self::build_text(name, &text, toolchain)? {
                Ok(program) => return Ok(Ok(Self { form, ..program })),
                Err(message) => messages.push(source.restore_line_numbers(form, &message)),
            }
        }
        check_toolchain(toolchain)?;
        // A closure type that the author did not intend adds errors, so show the shortest output.
        let message = messages.into_iter().min_by_key(String::len).unwrap_or_default();
        Ok(Err(CompileError { compiler: tool_version(toolchain)?, message }))
    }

    /// Saves `text` as a temporary file called `name`, and builds that.
    pub fn build_text(name: &OsStr, text: &[u8], toolchain: &Toolchain) -> Result<Compiled> {
        let work_dir = TempDir::new()?;
        let source_dir = work_dir.path().join("source");
        std::fs::create_dir(&source_dir).map_err(Error::cannot("make", &source_dir))?;
        let source = work_dir.write(source_dir.join(name), text)?;
        Build::new(toolchain, source, work_dir).compile()
    }

    /// Builds a file where it is, so that it finds the headers or modules beside it. A syntax
    /// error in an interpreted file counts as a compile error.
    pub fn build_file(path: &Path, toolchain: &Toolchain) -> Result<Compiled> {
        let source = std::path::absolute(path).map_err(Error::cannot("read", path))?;
        let build = Build::new(toolchain, source, TempDir::new()?);
        match build.syntax_error()? {
            Some(message) => Ok(Err(message)),
            None => build.compile(),
        }
    }

    /// Runs the program once. Each run of a source file gets its own empty folder, and a command
    /// runs in the user's.
    pub fn run(
        &self,
        arguments: &[&OsStr],
        stdin: Arc<str>,
        mut limits: Limits,
        cancel: Cancel,
    ) -> Result<Output> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(arguments).envs(self.variable.clone());
        let Some(build) = &self.build else {
            return process::run(command, stdin, limits, cancel);
        };
        limits.memory = limits.memory.or(Some(DEFAULT_MEMORY_LIMIT));
        let output = build.in_empty_dir(|dir| {
            command.current_dir(dir).env("RUST_BACKTRACE", "0");
            process::run(command, stdin, limits, cancel)
        })?;
        let language = build.toolchain.language;
        if language.is_compiled() {
            return output;
        }
        let mut output = output.map_err(|error| advise_to_install(language, error))?;
        output.stderr = without_warnings(&output.stderr, &build.source);
        Ok(output)
    }

    /// The same program, started by a shell that first raises the limit on its stack size.
    pub fn with_large_stack(&self) -> Self {
        let script = r#"{ ulimit -s 262144 || ulimit -s 65000; } 2>/dev/null; exec "$0" "$@""#;
        let shell = ["sh", "-c", script].map(OsString::from);
        Self { command: [&shell[..], &self.command].concat(), ..self.clone() }
    }

    /// The same program, run with an environment variable set.
    pub fn with_variable(&self, name: &'static str, value: String) -> Self {
        Self { variable: Some((name, value)), ..self.clone() }
    }

    /// Whether this is a command that the user gave, and not a source file that was built here.
    pub fn is_command(&self) -> bool {
        self.build.is_none()
    }

    /// Fails if the program needs an interpreter, and that cannot even run an empty file.
    pub fn check_interpreter(&self) -> Result<()> {
        match &self.build {
            Some(build) if !build.toolchain.language.is_compiled() => {
                check_toolchain(&build.toolchain)
            }
            _ => Ok(()),
        }
    }
}

impl Build {
    fn new(toolchain: &Toolchain, source: PathBuf, work_dir: TempDir) -> Self {
        Self { toolchain: toolchain.clone(), source, work_dir, empty_dirs: Mutex::default() }
    }

    /// Calls `work` with an empty folder that no other run is using.
    fn in_empty_dir<T>(&self, work: impl FnOnce(&Path) -> T) -> Result<T> {
        let reused = self.empty_dirs.lock().expect("no thread panics").pop();
        let dir = reused.map_or_else(TempDir::new, Ok)?;
        let result = work(dir.path());
        if dir.path().read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            self.empty_dirs.lock().expect("no thread panics").push(dir);
        }
        Ok(result)
    }

    fn compile(self) -> Result<Compiled> {
        let Toolchain { language, program, flags, libraries, .. } = &self.toolchain;
        let mut words = vec![program.clone()];
        words.extend(language.no_warnings.iter().map(OsString::from));
        words.extend(flags.iter().map(OsString::from));
        words.push(self.source.clone().into());
        if !language.is_compiled() {
            return Ok(Ok(self.into_program(words)));
        }

        let executable =
            self.work_dir.path().join("answer").with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(program);
        command.args(&words[1..]).args(*libraries).arg("-o").arg(&executable);
        if *language == Language::RUST {
            let mut hide_dir = OsString::from("--remap-path-prefix=");
            hide_dir.extend([self.source_dir().as_os_str(), "=".as_ref()]);
            command.args(["--crate-name=answer", "--diagnostic-width=96"]).arg(hide_dir);
            // Linking is quicker without debug information.
            command.arg("-Cstrip=debuginfo");
        }
        Ok(match self.error_output_of(command)? {
            Some(message) => Err(message),
            None if !executable.exists() => Err("the compiler made no executable".to_owned()),
            None => Ok(self.into_program(vec![executable.into()])),
        })
    }

    fn syntax_error(&self) -> Result<Option<String>> {
        let Kind::Interpreted { syntax_check } = self.toolchain.language.kind else {
            return Ok(None);
        };
        let mut command = Command::new(&self.toolchain.program);
        command.args(syntax_check).arg(&self.source);
        self.error_output_of(command)
    }

    /// Runs the compiler. If it fails, returns what it printed, with only the source's file name.
    fn error_output_of(&self, mut command: Command) -> Result<Option<String>> {
        command.env("TMPDIR", self.work_dir.path());
        let output = run_tool(self.toolchain.language, command)?;
        if let Ending::Timeout(limit) = output.ending {
            return Ok(Some(format!("it was still compiling after {limit:?}")));
        }
        let prefix = format!("{}{}", self.source_dir().display(), std::path::MAIN_SEPARATOR);
        let message = String::from_utf8_lossy(&output.stderr).replace(&prefix, "");
        Ok((!output.succeeded()).then_some(message))
    }

    fn source_dir(&self) -> &Path {
        self.source.parent().unwrap_or(&self.source)
    }

    fn into_program(self, command: Vec<OsString>) -> Program {
        Program { form: Form::Program, command, variable: None, build: Some(Arc::new(self)) }
    }
}

/// Removes an interpreter's warnings about `source` from its stderr. Python, Ruby and Bash start
/// each with the file's path, and may go on in indented lines.
fn without_warnings(stderr: &[u8], source: &Path) -> Vec<u8> {
    let mut kept: Vec<u8> = Vec::new();
    let mut is_warning = false;
    for line in stderr.split_inclusive(|&byte| byte == b'\n') {
        if let Some(message) = line.strip_prefix(source.as_os_str().as_encoded_bytes()) {
            let message = String::from_utf8_lossy(message).to_lowercase();
            is_warning = message.contains("warning: ") && !message.contains("userwarning: ");
        } else {
            is_warning &= line.starts_with(b"  ");
        }
        if !is_warning {
            kept.extend(line);
        }
    }
    kept
}
