//! The judge: checks golfed answers against the references, and helps to write shorter ones.
//!
//! To follow `golf try card x.rs`, read `commands/try.rs` and then `judge/mod.rs`. Each module
//! imports only from those on the lines below its own:
//!
//! | Module | Job |
//! |---|---|
//! | [`commands`] | Parses the arguments, makes one call, and prints the result |
//! | [`shave`] | Searches for a shorter Rust answer |
//! | [`report`], [`post`] | Shows a verdict on the screen, or an answer as a Markdown post |
//! | [`judge`] | Runs an answer on test cases and reaches a verdict |
//! | [`puzzles`] | Supplies the test cases and their expected output |
//! | [`run`] | Builds a program and runs it under limits |
//! | [`answer`], [`rust`] | A source file and its language; Rust's tokens and the minifier |
//! | [`cli`], [`console`], [`rng`] | Errors and arguments; printing; seeded random numbers |

mod answer;
mod commands;
mod console;
mod judge;
mod post;
mod puzzles;
mod report;
mod rng;
mod run;
mod rust;
mod shave;

#[path = "../cli/mod.rs"]
mod cli;

use cli::{Arguments, Error, Result, Status};
use std::process::ExitCode;

const HELP: &str = "\
Judges code golf answers against readable references.

Usage:
  golf check [PUZZLE...]                   judge our answers; takes --deep and --timeout
  golf try PUZZLE [OPTIONS] FILE           judge a .rs .py .js .pl .sh or .c file
  golf try PUZZLE [OPTIONS] -- COMMAND...  judge anything else
  golf submit PUZZLE [OPTIONS] [FILE]      judge, then print a post
  golf shave PUZZLE [OPTIONS] [FILE]       golf a Rust answer, step by step
  golf minify FILE [--edition YEAR]        print Rust without comments and needless spaces
  golf cases PUZZLE --out DIR | NUMBER     write the cases as files, or print one's input;
                                           takes --deep, --seed and the readings

For try, submit and shave, PUZZLE may be a folder of NAME.in and NAME.out files.
Lines that hold `golf: begin` and `golf: end` mark the part of FILE that counts.
NAME.closure.rs is a closure for card. With no FILE, our program is meant; `closure` is our closure.

Options of try, submit and shave:
  --deep             the long suite
  --seed N           draw other cases
  --for SECONDS      after the suite, fresh cases until one fails or the time is up
  --lenient          as golf sites judge: ignore trailing white space, stderr and the exit
                     status; for card, also upper case and counting from 0
  --argv             give each line of the input as an argument
  --distinct-pairs, --no-all-green
                     other readings of mahjong; see `mahjong --help`
  --timeout SECONDS  the time for one case, or for each 1,000 hands (default 10)
  --memory MB        fail above this peak resident size
  --edition YEAR     the Rust edition (default 2024)
Options of try:
  --input FILE       judge only this input; - is standard input
  --watch            judge again on every save, the last failing case first
Options of submit:
  --was 154,140      earlier scores, struck out
  --raw              print the bare source

Answers run with your rights: this is no sandbox.
Exit status: 0 passed, 1 the answer failed, 2 bad usage, input or set-up.
";

fn main() -> ExitCode {
    run::act_as_launcher_if_asked();
    cli::run(&format!("{HELP}Puzzles: {}.\n", puzzles::built_in_names()), run_command)
}

fn run_command(mut arguments: Arguments) -> Result<Status> {
    let command = arguments.first_word().ok_or(Error::usage("name a command, such as `check`"))?;
    match command.to_str() {
        Some("check") => commands::check::run(arguments),
        Some("try") => commands::r#try::run(arguments),
        Some("cases") => commands::cases::run(arguments),
        Some("minify") => commands::minify::run(arguments),
        Some("shave") => commands::shave::run(arguments),
        Some("submit") => commands::submit::run(arguments),
        _ => Err(Error::usage(format!("unknown command {command:?}"))),
    }
}
