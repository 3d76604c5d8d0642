//! Standard input, output and error.

use super::status::Status;
use super::stop::{Result, Stop};
use std::ffi::OsStr;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, StdoutLock, Write};
use std::{fs::File, path::Path};

pub type Output = BufWriter<StdoutLock<'static>>;

/// The file at `path`; for none or `-`, standard input. A terminal is told what is `awaited`.
pub fn open(path: Option<&OsStr>, awaited: &str) -> Result<Box<dyn Read>> {
    let Some(path) = path.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(&format!("waiting for {awaited}; end with {end}"));
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let is_folder = Path::new(path).is_dir();
    let opened = if is_folder { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(Box::new(opened.map_err(Stop::cannot("read", path))?))
}

/// Lets `write` print. A reader that has seen enough and closes the pipe is no error.
pub fn write_out(write: impl FnOnce(&mut Output) -> Result<()>) -> Result<Status> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out);
    // Answers that were due before an error still go out, and ahead of it.
    let flushed = out.flush().map_err(Stop::from);
    match written.and(flushed) {
        Ok(()) | Err(Stop::Cancelled) => Ok(Status::Done),
        Err(error) => Err(error),
    }
}

/// A line on stderr, after the program's name.
pub fn tell(message: &str) {
    note(&format!("{}: {message}", env!("CARGO_BIN_NAME")));
}

pub fn note(line: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}
