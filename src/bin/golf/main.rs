//! The judge: checks golfed answers against the references, and helps to write shorter ones.
//!
//! Every expected output comes from the readable solutions in `src/reference/`.

mod answer;
mod commands;
mod console;
mod judge;
mod post;
mod puzzles;
mod report;
mod rust;

#[path = "../cli/mod.rs"]
mod cli;
// Compiled in again, so that the library need not make it public.
#[path = "../../reference/mod.rs"]
mod reference;

use cli::{Arguments, Result, Status, Stop};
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

fn main() -> ExitCode {
    let status = cli::run(&format!("{HELP}Puzzles: {}.\n", puzzles::names()), run);
    // Everything is cleaned up by now, so an interrupt that was held back may take effect.
    judge::os::die_if_interrupted();
    status
}

fn run(mut arguments: Arguments) -> Result<Status> {
    let command = arguments.first_word().ok_or(Stop::usage("name a command, such as `check`"))?;
    match command.to_str() {
        Some("check") => commands::check::run(arguments),
        Some("try") => commands::r#try::run(arguments),
        Some("cases") => commands::cases::run(arguments),
        Some("minify") => commands::minify::run(arguments),
        Some("shave") => commands::shave::run(arguments),
        Some("submit") => commands::submit::run(arguments),
        _ => Err(Stop::usage(format!("unknown command {command:?}"))),
    }
}
