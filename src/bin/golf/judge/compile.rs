//! Compiles a Rust answer as code.golf does.

use super::run::{End, Limits, run};
use super::scratch::Scratch;
use crate::answer::{Source, closure_frame};
use crate::cli::{Result, Stop};
use std::ffi::OsString;
use std::path::PathBuf;
use std::{fs, process::Command, time::Duration};

pub const DEFAULT_EDITION: u16 = 2024;
const LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 24, memory: None };

pub enum Compiled {
    Program(PathBuf),
    /// What rustc had against the source.
    Refused(String),
}

pub fn flags(edition: u16) -> [String; 2] {
    [format!("--edition={edition}"), "-O".to_owned()]
}

/// A program around the closure in `file`. Including it keeps the line numbers in rustc's errors.
pub fn closure_program(file: &std::path::Path) -> String {
    closure_frame().join(&format!("include!({:?})", file.to_string_lossy()))
}

/// Compiles a copy, so that the bytes that are judged are the bytes that were counted.
pub fn compile(source: &Source, edition: u16, scratch: &Scratch) -> Result<Compiled> {
    let folder = scratch.0.join("source");
    let name = source.path.file_name().unwrap_or_default().to_string_lossy();
    let mut root = folder.join(&*name);
    fs::create_dir(&folder).map_err(Stop::cannot("make", &folder))?;
    fs::write(&root, &source.bytes).map_err(Stop::cannot("write", &root))?;
    if source.is_closure() {
        root = folder.join("main.rs");
        fs::write(&root, closure_program((*name).as_ref()))
            .map_err(Stop::cannot("write", &root))?;
    }

    let program = scratch.0.join("answer").with_extension(std::env::consts::EXE_EXTENSION);
    let mut hide_folder = OsString::from("--remap-path-prefix=");
    hide_folder.extend([folder.as_os_str(), "=".as_ref()]);
    let mut rustc = Command::new("rustc");
    rustc.args(flags(edition)).args(["--crate-name=answer", "-Awarnings", "--diagnostic-width=96"]);
    rustc.arg(hide_folder).arg(root).arg("-o").arg(&program).env("TMPDIR", &scratch.0);
    let run = run(rustc, &[], LIMITS, &|| false).map_err(|stop| match stop {
        Stop::Error(cause) => Stop::Error(format!("{cause}; Rust answers need rustc on the PATH")),
        cancelled => cancelled,
    })?;

    let message =
        String::from_utf8_lossy(&run.stderr).replace(&format!("{}/", folder.display()), "");
    match run.end {
        End::Exited(status) if status.success() => Ok(Compiled::Program(program)),
        End::Exited(_) if is_the_toolchains_fault(&message) => {
            let first_line = message.lines().next().unwrap_or("it failed without a word");
            Err(Stop::Error(format!("rustc does not work here: {first_line}")))
        }
        End::OutOfTime => {
            Ok(Compiled::Refused(format!("rustc was still running after {:?}", LIMITS.time)))
        }
        _ => Ok(Compiled::Refused(message)),
    }
}

/// Once rustc has read the source, it ends every refusal with "aborting due to".
fn is_the_toolchains_fault(message: &str) -> bool {
    message.starts_with("error: linker `")
        || !["aborting due to", "overflowed its stack", "SIGSEGV", "valid UTF-8"]
            .iter()
            .any(|sign| message.contains(sign))
}
