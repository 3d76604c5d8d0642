//! Calls a language's compiler or interpreter on a source file, and checks that the tool works.

use super::process::{self, Ending, Limits, NEVER_CANCEL, Output};
use super::{Program, TempDir};
use crate::answer::{Kind, Language, Toolchain};
use crate::cli::{Error, Result};
use crate::text::lines;
use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

const TOOL_LIMITS: Limits = Limits::of(Duration::from_secs(60), 1 << 24);

pub enum Built {
    Program(Program),
    /// The compiler's error output.
    Rejected(String),
}

/// A source file and its toolchain.
pub struct Build {
    pub toolchain: Toolchain,
    source: PathBuf,
    /// It holds the executable, and is deleted with the program.
    pub work_dir: TempDir,
    /// What the interpreter says about the source without running it.
    warnings: OnceLock<Vec<u8>>,
}

/// Saves `text` as a temporary file called `name`, and builds that.
pub fn build_text(name: &OsStr, text: &[u8], toolchain: &Toolchain) -> Result<Built> {
    let work_dir = TempDir::new()?;
    let source_dir = work_dir.path().join("source");
    std::fs::create_dir(&source_dir).map_err(Error::cannot("make", &source_dir))?;
    let source = work_dir.write(source_dir.join(name), text)?;
    Build::new(toolchain, source, work_dir).compile()
}

/// Builds a file where it is, so that it finds the headers or modules beside it. An interpreted
/// file is rejected if it has a syntax error.
pub fn build_file(path: &Path, toolchain: &Toolchain) -> Result<Built> {
    let source = std::path::absolute(path).map_err(Error::cannot("read", path))?;
    let build = Build::new(toolchain, source, TempDir::new()?);
    match build.check_syntax()? {
        Some(output) if !output.succeeded() => Ok(build.rejected(&output)),
        _ => build.compile(),
    }
}

impl Build {
    fn new(toolchain: &Toolchain, source: PathBuf, work_dir: TempDir) -> Self {
        Self { toolchain: toolchain.clone(), source, work_dir, warnings: OnceLock::new() }
    }

    fn compile(self) -> Result<Built> {
        let mut words = self.toolchain.command(Some(&self.source));
        if !self.toolchain.language.is_compiled() {
            return Ok(Built::Program(Program::new(words, Some(self))));
        }
        let executable =
            self.work_dir.path().join("answer").with_extension(std::env::consts::EXE_EXTENSION);
        words.extend(["-o".into(), executable.clone().into()]);
        if self.toolchain.language == Language::RUST {
            // The first makes it as if compiled in its folder. The second makes linking quicker.
            words.push(format!("--remap-path-prefix={}=", self.source_dir().display()).into());
            words.extend(["-Cstrip=debuginfo", "--diagnostic-width=96"].map(OsString::from));
        }
        let output = self.run_tool(&words)?;
        Ok(match output.succeeded() && executable.exists() {
            true => Built::Program(Program::new(vec![executable.into()], Some(self))),
            false => self.rejected(&output),
        })
    }

    /// `None` for a compiled language.
    fn check_syntax(&self) -> Result<Option<Output>> {
        let Kind::Interpreted { syntax_check } = self.toolchain.language.kind else {
            return Ok(None);
        };
        self.run_tool(&self.toolchain.with_flags(syntax_check).command(Some(&self.source)))
            .map(Some)
    }

    fn run_tool(&self, words: &[OsString]) -> Result<Output> {
        let mut command = process::command(words);
        command.env("TMPDIR", self.work_dir.path());
        if !self.toolchain.language.is_compiled() {
            command.current_dir(self.work_dir.path());
        }
        run_tool(self.toolchain.language, command)
    }

    fn rejected(&self, output: &Output) -> Built {
        Built::Rejected(match output.ending {
            Ending::Timeout(limit) => format!("it was still compiling after {limit:?}"),
            _ if output.succeeded() => "the compiler made no executable".to_owned(),
            _ => self.without_source_dir(&output.stderr),
        })
    }

    /// A run's `stderr` without the interpreter's warnings about the source.
    pub fn without_warnings(&self, stderr: Vec<u8>) -> Vec<u8> {
        if stderr.is_empty() || self.toolchain.language.is_compiled() {
            return stderr;
        }
        // Perl's warnings look like a program's own, but a syntax check prints only the former.
        let warnings = self.warnings.get_or_init(|| match self.check_syntax() {
            Ok(Some(output)) if output.succeeded() => output.stderr,
            _ => Vec::new(),
        });
        let path = self.source.to_string_lossy();
        let mut kept: Vec<u8> = Vec::new();
        let mut is_warning = false;
        for line in lines(&stderr) {
            // The other languages start a warning with its place, and may go on in more lines.
            let text = String::from_utf8_lossy(line);
            if text.starts_with(&*path) || text.starts_with("(node:") {
                let text = text.to_lowercase();
                is_warning = text.contains("warning: ") && !text.contains("userwarning: ");
            } else {
                is_warning &= text.starts_with("  ") || text.starts_with("(Use `node");
            }
            if !is_warning && !lines(warnings).any(|warning| warning == line) {
                kept.extend(line);
            }
        }
        self.without_source_dir(&kept).into()
    }

    fn without_source_dir(&self, message: &[u8]) -> String {
        let prefix = format!("{}{MAIN_SEPARATOR}", self.source_dir().display());
        String::from_utf8_lossy(message).replace(&prefix, "")
    }

    fn source_dir(&self) -> &Path {
        self.source.parent().unwrap_or(&self.source)
    }
}

/// Fails unless an empty program builds and runs, so that no answer is blamed for the set-up.
pub fn check_toolchain(toolchain: &Toolchain) -> Result<()> {
    let language = toolchain.language;
    let code = match language.kind {
        Kind::Compiled { empty_program, .. } => empty_program,
        Kind::Interpreted { .. } => "",
    };
    // The user's own flags are part of the answer, so they are left out.
    let mut plain = Toolchain::new(language, toolchain.edition);
    plain.program = toolchain.program.clone();
    let name = format!("empty.{}", language.extensions[0]);
    let message = match build_text(name.as_ref(), code.as_bytes(), &plain)? {
        Built::Rejected(message) => message,
        Built::Program(program) => match program.run(&[], b"", TOOL_LIMITS, NEVER_CANCEL)? {
            output if output.succeeded() => return Ok(()),
            output => String::from_utf8_lossy(&output.stderr).into_owned(),
        },
    };
    Err(Error::new(format!(
        "{} does not work here, even on an empty program: {:?}; check how it is installed, \
         and the free space in {:?}",
        toolchain.program.display(),
        message.lines().next().unwrap_or_default(),
        TempDir::parent(),
    )))
}

/// The tool's name and version number, such as `rustc 1.89.0`.
pub fn tool_version(toolchain: &Toolchain) -> Result<String> {
    let command = process::command(&[toolchain.program.clone(), "--version".into()]);
    let printed = run_tool(toolchain.language, command)?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    let mut numbers = printed.split(|c: char| !c.is_ascii_digit() && c != '.');
    let version = numbers.find(|number| number.trim_matches('.').contains('.'));
    Ok(format!("{} {}", toolchain.language.tool, version.unwrap_or("of an unknown version")))
}

fn run_tool(language: &Language, command: Command) -> Result<Output> {
    process::run(command, None, TOOL_LIMITS, NEVER_CANCEL, None)
        .map_err(|error| advise_to_install(language, error))
}

pub fn advise_to_install(language: &Language, error: Error) -> Error {
    error.with_advice(format!("{} answers need {} on the PATH", language.name, language.tool))
}
