//! What the four binaries share: arguments, input and output, and how to stop with a status.
#![allow(dead_code, unused_imports, reason = "each binary uses its own part")]

mod arguments;
mod rules;
mod status;
mod stop;
mod streams;

pub use arguments::Arguments;
pub use rules::{flags_for, take_rules};
pub use status::Status;
pub use stop::{Result, Stop};
pub use streams::{Output, note, open, tell, write_out};

use std::io::Write;
use std::process::ExitCode;

/// Handles `--help` and `--version`, or does the `work` and reports what stopped it.
pub fn run(help: &str, work: fn(Arguments) -> Result<Status>) -> ExitCode {
    match help_or_work(help, work) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(Stop::Cancelled) => ExitCode::from(2),
        Err(Stop::Error(cause)) => {
            tell(&cause);
            ExitCode::from(2)
        }
    }
}

fn help_or_work(help: &str, work: fn(Arguments) -> Result<Status>) -> Result<Status> {
    let mut arguments = Arguments::from_env();
    if arguments.flag("--help") || arguments.flag("-h") {
        write_out(|out| Ok(out.write_all(help.as_bytes())?))
    } else if arguments.flag("--version") {
        let version = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"));
        write_out(|out| Ok(writeln!(out, "{version}")?))
    } else {
        work(arguments)
    }
}
