//! A small go-between that starts an answer and measures it.
//!
//! A child's peak size includes what it inherited before `exec`, so a judge that holds a large
//! suite would find its own size in every answer. It starts itself afresh as a launcher, which
//! runs the answer and ends stderr with a line on how that went.

use super::exit::Exit;
use super::family::wait;
use super::kernel;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

/// The launcher's first argument, which also starts its line.
const MARK: &str = "--as-launcher-of-an-answer";

/// The same command through a launcher, if it needs one.
pub fn wrap(command: &Command) -> Option<Command> {
    let mut launcher = Command::new(kernel::own_program_if_large()?);
    launcher.arg(MARK).arg(command.get_program()).args(command.get_args());
    launcher.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        launcher.current_dir(folder);
    }
    Some(launcher)
}

/// Acts as the launcher and exits, if this process was started as one.
pub fn serve_if_asked() {
    let mut words = std::env::args_os().skip(1);
    let (Some(true), Some(program)) = (words.next().map(|word| word == MARK), words.next()) else {
        return;
    };
    let ended =
        kernel::spawn(Command::new(program).args(words)).and_then(|child| wait(&child, true));
    let line = match ended {
        Ok(Some(Exit { status, peak })) => {
            format!("{MARK} {} {}", status.into_raw(), peak.unwrap_or(0))
        }
        Ok(None) => unreachable!("the wait blocks"),
        Err(error) => format!("{MARK} {}", error.raw_os_error().unwrap_or(0)),
    };
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
    std::process::exit(0);
}

/// Takes the launcher's line out of `stderr`. There is none if the launcher was killed.
pub fn unwrap(stderr: &mut Vec<u8>) -> Option<io::Result<Exit>> {
    let start = stderr.windows(MARK.len()).rposition(|window| window == MARK.as_bytes())?;
    let length = stderr[start..].iter().position(|&byte| byte == b'\n')? + 1;
    let line = String::from_utf8(stderr.drain(start..start + length).collect()).ok()?;
    let mut numbers = line.split_whitespace().skip(1);
    let code: i32 = numbers.next()?.parse().ok()?;
    Some(match numbers.next() {
        Some(peak) => Ok(Exit { status: ExitStatus::from_raw(code), peak: peak.parse().ok() }),
        None => Err(io::Error::from_raw_os_error(code)),
    })
}
