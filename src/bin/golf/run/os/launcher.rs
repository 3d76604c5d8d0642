//! A small intermediate process that starts an answer and measures its memory.
//!
//! A child's peak size includes what it inherited before `exec`, so a judge that holds a large
//! suite would measure its own size for every answer. To avoid that, it starts a new copy of
//! itself as a launcher. The launcher runs the answer, and then appends a report to stderr: one
//! line with the answer's exit status and peak memory.

use super::Exit;
use super::family::wait;
use super::kernel;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

/// The launcher's first argument, which also starts its report.
const FLAG: &str = "--as-launcher-of-an-answer";

/// A command that runs `command` through a launcher.
pub fn wrap(command: &Command) -> Option<Command> {
    let mut launcher = Command::new(kernel::own_executable().ok()?);
    launcher.arg(FLAG).arg(command.get_program()).args(command.get_args());
    launcher.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        launcher.current_dir(folder);
    }
    Some(launcher)
}

/// Acts as the launcher and exits, if this process was started as one.
pub fn act_as_launcher_if_asked() {
    let mut words = std::env::args_os().skip(1);
    if words.next().is_none_or(|word| word != FLAG) {
        return;
    }
    let Some(program) = words.next() else { return };
    let ended = kernel::spawn(Command::new(program).args(words)).and_then(|child| wait(&child));
    let line = match ended {
        Ok(Exit { status, peak_memory }) => {
            format!("{FLAG} {} {}", status.into_raw(), peak_memory.unwrap_or(0))
        }
        Err(error) => format!("{FLAG} {}", error.raw_os_error().unwrap_or(0)),
    };
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
    std::process::exit(0);
}

/// Removes the launcher's report from `stderr`. There is none if the launcher was killed.
pub fn take_report(stderr: &mut Vec<u8>) -> Option<io::Result<Exit>> {
    let start = stderr.windows(FLAG.len()).rposition(|window| window == FLAG.as_bytes())?;
    let length = stderr[start..].iter().position(|&byte| byte == b'\n')? + 1;
    let line = String::from_utf8(stderr.drain(start..start + length).collect()).ok()?;
    let mut numbers = line.split_whitespace().skip(1);
    let code: i32 = numbers.next()?.parse().ok()?;
    Some(match numbers.next() {
        Some(peak_memory) => {
            Ok(Exit { status: ExitStatus::from_raw(code), peak_memory: peak_memory.parse().ok() })
        }
        None => Err(io::Error::from_raw_os_error(code)),
    })
}
