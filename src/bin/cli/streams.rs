//! Standard input, output and error.

use super::Status;
use super::error::{Error, Result};
use std::ffi::OsStr;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs::File, path::Path};

pub type Output = BufWriter<StdoutLock<'static>>;

static STDOUT_CLOSED: AtomicBool = AtomicBool::new(false);

/// The file at `path`; for none or `-`, standard input. On a terminal, it first says
/// what input is `expected`.
pub fn open(path: Option<&OsStr>, expected: &str) -> Result<Box<dyn Read>> {
    let Some(path) = path.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            warn(&format!("waiting for {expected}; end with {end}"));
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let is_folder = Path::new(path).is_dir();
    let opened = if is_folder { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(Box::new(opened.map_err(Error::cannot("read", path))?))
}

/// Calls `write` with buffered standard output. A closed pipe, as with `| head`, is no error.
pub fn write_out(write: impl FnOnce(&mut Output) -> Result<()>) -> Result<Status> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out);
    // Answers that came before an error are still printed, ahead of its message.
    let flushed = out.flush().map_err(Error::from);
    match written.and(flushed) {
        Err(Error::Cancelled) => STDOUT_CLOSED.store(true, Relaxed),
        result => result?,
    }
    Ok(Status::Done)
}

pub fn print(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<Status> {
    write_out(|out| Ok(out.write_all(text.as_ref())?))
}

pub fn print_line(line: &str) -> Result<Status> {
    print(&format!("{line}\n"))
}

/// Whether a write has found that nothing reads standard output any more.
pub fn stdout_is_closed() -> bool {
    STDOUT_CLOSED.load(Relaxed)
}

/// Prints a line on stderr, after the program's name.
pub fn warn(message: &str) {
    note(&format!("{}: {message}", env!("CARGO_BIN_NAME")));
}

/// Prints a line on stderr.
pub fn note(line: &str) {
    // If stderr is closed, the error cannot be reported anywhere.
    let _ = writeln!(io::stderr(), "{line}");
}
