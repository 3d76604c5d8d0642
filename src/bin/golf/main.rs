//! The judge: checks golfed answers against the references, and helps to write shorter ones.

mod answer;
mod arguments;
mod commands;
mod console;
mod judge;
mod link;
mod minify;
mod puzzles;
mod report;
mod token;
mod variants;

use arguments::Arguments;
use std::process::ExitCode;

const HELP: &str = "\
Judges code golf answers against readable references.

Usage:
  golf check [PUZZLE...] [--deep]          judge the answers in ./golf/, else the built-in ones
  golf try PUZZLE [OPTIONS] FILE.rs        judge a Rust answer; NAME.closure.rs is a closure
  golf try PUZZLE [OPTIONS] -- COMMAND...  judge an answer in any language
  golf cases PUZZLE --out DIR [--deep] [--seed N]
                                           write the cases as NAME.in and NAME.out
  golf minify FILE                         print FILE without comments and needless spaces
  golf shave PUZZLE [FILE]                 list shorter variants that still pass
  golf submit PUZZLE [FILE] [--raw]        judge, then print a post; --raw: the bare source

Options of try:
  --deep             the long suite
  --lenient          as golf sites judge: ignore trailing white space, stderr and the exit
                     status; for card, also upper case and counting from 0
  --watch            judge again on every save, the last failing case first
  --seed N           draw other cases
  --timeout SECONDS  the time for one case (default 10)
  --edition YEAR     the Rust edition (default 2024)

Answers run with your rights: this is no sandbox.
Exit status: 0 passed, 1 the answer failed, 2 bad usage, input or set-up.
";

/// How a command ended, once it ran to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Passed,
    Failed,
}

/// Why a command could not run to its end.
#[derive(Debug)]
enum Stop {
    /// Bad usage, bad input or a broken set-up.
    Error(String),
    /// A signal came, or the result is no longer wanted.
    Cancelled,
}

type Result<T> = std::result::Result<T, Stop>;

impl Status {
    fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

impl Stop {
    fn usage(cause: impl std::fmt::Display) -> Self {
        Self::Error(format!("{cause}; see `golf --help`"))
    }

    /// For `map_err`: says what could not be done, and to what.
    fn cannot(verb: &str, what: impl std::fmt::Debug) -> impl FnOnce(std::io::Error) -> Self {
        move |error| Self::Error(format!("cannot {verb} {what:?}: {error}"))
    }
}

fn main() -> ExitCode {
    let ended = run(Arguments::from_env());
    // Everything is cleaned up by now, so a signal that was held back may take effect.
    judge::sys::die_if_signalled();
    match ended {
        Ok(Status::Passed) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(stop) => {
            if let Stop::Error(cause) = stop {
                console::note(&format!("golf: {cause}"));
            }
            ExitCode::from(2)
        }
    }
}

fn run(mut arguments: Arguments) -> Result<Status> {
    if arguments.flag("--help") || arguments.flag("-h") {
        console::print(&format!("{HELP}Puzzles: {}.\n", puzzles::names()))?;
        return Ok(Status::Passed);
    }
    if arguments.flag("--version") {
        console::say(concat!("golf ", env!("CARGO_PKG_VERSION")))?;
        return Ok(Status::Passed);
    }
    let command = arguments.subcommand().ok_or(Stop::usage("name a command, such as `check`"))?;
    match command.to_str() {
        Some("check") => commands::check::run(arguments),
        Some("try") => commands::attempt::run(arguments),
        Some("cases") => commands::cases::run(arguments),
        Some("minify") => commands::minify::run(arguments),
        Some("shave") => commands::shave::run(arguments),
        Some("submit") => commands::submit::run(arguments),
        _ => Err(Stop::usage(format!("unknown command {command:?}"))),
    }
}
