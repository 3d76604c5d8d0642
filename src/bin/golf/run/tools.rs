//! Calls a language's compiler or interpreter, and checks that it is installed and works.

use super::process::{self, Limits, NEVER_CANCEL, Output};
use super::{Program, TempDir};
use crate::answer::{Kind, Language, Toolchain};
use crate::cli::{Error, Result};
use std::process::Command;
use std::time::Duration;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), output: 1 << 24, memory: None, measures_memory: false };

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
    let message = match Program::build_text(name.as_ref(), code.as_bytes(), &plain)? {
        Err(message) => message,
        Ok(program) => {
            let output = program.run(&[], "".into(), COMPILER_LIMITS, NEVER_CANCEL)?;
            if output.succeeded() {
                return Ok(());
            }
            String::from_utf8_lossy(&output.stderr).into_owned()
        }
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
    let mut command = Command::new(&toolchain.program);
    command.arg("--version");
    let printed = run_tool(toolchain.language, command)?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    let mut numbers = printed.split(|c: char| !c.is_ascii_digit() && c != '.');
    let version = numbers.find(|number| number.trim_matches('.').contains('.'));
    Ok(format!("{} {}", toolchain.language.tool, version.unwrap_or("of an unknown version")))
}

pub fn run_tool(language: &Language, command: Command) -> Result<Output> {
    let output = process::run(command, "".into(), COMPILER_LIMITS, NEVER_CANCEL);
    output.map_err(|error| advise_to_install(language, error))
}

pub fn advise_to_install(language: &Language, error: Error) -> Error {
    error.with_advice(format!("{} answers need {} on the PATH", language.name, language.tool))
}
