//! Results go to stdout, notes and progress to stderr. Only a terminal gets colour and progress.

use crate::cli::Result;
use std::ffi::OsStr;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

static STDOUT_CLOSED: AtomicBool = AtomicBool::new(false);

/// A closed pipe is no error, so that the exit status still gives the verdict.
pub fn print(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => STDOUT_CLOSED.store(true, Relaxed),
        written => written?,
    }
    Ok(())
}

pub fn print_line(line: &str) -> Result<()> {
    print(&format!("{line}\n"))
}

/// Whether a write has found that nothing reads standard output any more.
pub fn stdout_is_closed() -> bool {
    STDOUT_CLOSED.load(Relaxed)
}

pub fn green(text: &str) -> String {
    paint(32, text)
}

pub fn red(text: &str) -> String {
    paint(31, text)
}

fn paint(colour: u8, text: &str) -> String {
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if io::stdout().is_terminal() && io::stderr().is_terminal() && !no_colour {
        format!("\x1b[1;{colour}m{text}\x1b[0m")
    } else {
        text.to_owned()
    }
}

/// Clears the screen, if standard output is a terminal.
pub fn clear() -> Result<()> {
    if io::stdout().is_terminal() { print("\x1b[2J\x1b[H") } else { Ok(()) }
}

/// A line such as `judging 12/40`, which is erased when the value is dropped.
pub struct Progress {
    label: String,
    done: AtomicUsize,
    goal: Goal,
}

enum Goal {
    Steps(usize),
    Time(Instant),
}

impl Progress {
    pub fn new(label: &str, steps: usize) -> Self {
        Self { label: label.to_owned(), done: AtomicUsize::new(0), goal: Goal::Steps(steps) }
    }

    pub fn until(label: &str, deadline: Instant) -> Self {
        Self { label: label.to_owned(), done: AtomicUsize::new(0), goal: Goal::Time(deadline) }
    }

    pub fn step(&self) {
        let (label, done) = (&self.label, self.done.fetch_add(1, Relaxed) + 1);
        redraw(&match self.goal {
            Goal::Steps(steps) => format!("{label} {done}/{steps}"),
            Goal::Time(end) => {
                format!("{label} {done}, {} s left", (end - Instant::now()).as_secs())
            }
        });
    }

    /// Shows other text in place of the count.
    pub fn show(&self, text: &str) {
        redraw(text);
    }

    /// Sets the count, and erases the line so that a note can be printed.
    pub fn resume_at(&self, done: usize) {
        self.done.store(done, Relaxed);
        redraw("");
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        redraw("");
    }
}

fn redraw(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r\x1b[K{line}");
    }
}

/// A number with thousands separators, and its noun: `1,000 hands`.
pub fn count(number: usize, noun: &str) -> String {
    let mut digits = number.to_string();
    let mut at = digits.len();
    while at > 3 {
        at -= 3;
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Joins the words as a command for a POSIX shell.
pub fn shell_command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(quote).collect::<Vec<String>>().join(" ")
}

/// Quotes `word`, if need be, so that a POSIX shell reads it as one word.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || "_-+./".contains(c) || (c == '=' && word.starts_with('-'))
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
