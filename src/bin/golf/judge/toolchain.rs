//! Turns a file into a command, with its language's compiler or interpreter.

use super::run::{End, Limits, Run, run};
use super::scratch::Scratch;
use crate::answer::{Form, Language, Source};
use crate::cli::{Result, Stop};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, process::Command, time::Duration};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 24, memory: None };

pub enum Compiled {
    Command(Vec<OsString>),
    /// What the compiler had against the source.
    Refused(String),
}

/// Builds a copy, so that the bytes that are judged are the bytes that were counted.
pub fn build(source: &Source, form: Form, edition: u16, home: &Scratch) -> Result<Compiled> {
    let folder = home.0.join("source");
    fs::create_dir_all(&folder).map_err(Stop::cannot("make", &folder))?;
    let name = Path::new(source.path.file_name().unwrap_or_default());
    let mut root = write(folder.join(name), &source.bytes)?;
    let language = source.language;
    let Some(compiler) = &language.compiler else {
        return Ok(Compiled::Command(vec![language.program(), root.into()]));
    };
    if form != Form::Program {
        root = write(folder.join("main.rs"), including(name, form.frame()).as_bytes())?;
    }

    let program = home.0.join("answer").with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = Command::new(language.program());
    command.arg(root).args(language.flags(edition)).arg(compiler.no_warnings);
    command.arg("-o").arg(&program).env("TMPDIR", &home.0);
    if language == Language::RUST {
        let mut hide_folder = OsString::from("--remap-path-prefix=");
        hide_folder.extend([folder.as_os_str(), "=".as_ref()]);
        command.args(["--crate-name=answer", "--diagnostic-width=96"]).arg(hide_folder);
        // Nobody will debug this copy, and it links sooner.
        command.arg("-Cstrip=debuginfo");
    }
    let run = run_tool(language, command)?;
    let in_folder = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    Ok(match run.end {
        End::Exited(status) if status.success() && program.exists() => {
            Compiled::Command(vec![program.into()])
        }
        End::OutOfTime(limit) => {
            Compiled::Refused(format!("it was still compiling after {limit:?}"))
        }
        _ => Compiled::Refused(String::from_utf8_lossy(&run.stderr).replace(&in_folder, "")),
    })
}

/// A program around the closure in `file`. Including it keeps the line numbers in rustc's errors.
pub fn including(file: &Path, frame: [String; 2]) -> String {
    frame.join(&format!("include!({:?})", file.to_string_lossy()))
}

/// Fails unless an empty program builds and runs, so that no answer is blamed for the set-up.
pub fn check_set_up(language: &Language, edition: u16) -> Result<()> {
    let code = language.compiler.as_ref().map_or("", |compiler| compiler.empty_program);
    let (empty, home) =
        (Source::new(format!("empty.{}", language.extension), code), Scratch::new()?);
    let message = match build(&empty, Form::Program, edition, &home)? {
        Compiled::Refused(message) => message,
        Compiled::Command(words) => {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            match run_tool(language, command)? {
                Run { end: End::Exited(status), .. } if status.success() => return Ok(()),
                run => String::from_utf8_lossy(&run.stderr).into_owned(),
            }
        }
    };
    let (tool, cause) = (language.program(), message.lines().next().unwrap_or_default());
    Err(Stop::Error(format!(
        "{} does not work here, even on an empty program: {cause:?}; check how it is installed, \
         and the free space in {:?}",
        tool.display(),
        home.0.parent().unwrap_or(&home.0),
    )))
}

/// Such as `rustc 1.89.0 (29483883e 2025-08-04)`.
pub fn version(language: &Language) -> Result<String> {
    let mut command = Command::new(language.program());
    command.arg("--version");
    let printed = String::from_utf8_lossy(&run_tool(language, command)?.stdout).into_owned();
    Ok(printed.lines().next().unwrap_or(language.tool).to_owned())
}

fn run_tool(language: &Language, command: Command) -> Result<Run> {
    run(command, &[], LIMITS, &|| false).map_err(|stop| needs_tool(language, stop))
}

/// Adds what to install to the news that a program could not be run.
pub fn needs_tool(Language { name, tool, .. }: &Language, stop: Stop) -> Stop {
    match stop {
        Stop::Error(cause) => {
            Stop::Error(format!("{cause}; {name} answers need {tool} on the PATH"))
        }
        Stop::Cancelled => Stop::Cancelled,
    }
}

fn write(path: PathBuf, bytes: &[u8]) -> Result<PathBuf> {
    fs::write(&path, bytes).map_err(Stop::cannot("write", &path))?;
    Ok(path)
}
