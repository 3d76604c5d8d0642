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
//! | [`text`], [`value`] | Reads the user's files; reads values such as `[1, 2]` |
//! | [`cli`], [`console`], [`rng`] | Errors, arguments and output; formatting; seeded random numbers |
//!
//! The tests in `tests/judge` have the same folders.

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
mod text;
mod value;

#[path = "../cli/mod.rs"]
mod cli;

use cli::{Arguments, Error, Result, Status};
use std::process::ExitCode;

const HELP: &str = "\
Judges code golf answers, for three built-in puzzles or any challenge whose cases you bring.

Usage:
  golf try PUZZLE [OPTIONS] ANSWER         judge an answer and give its size
  golf submit PUZZLE [OPTIONS] [ANSWER]    judge, then print a post
  golf shave PUZZLE [OPTIONS] [FILE]       search for a shorter Rust answer
  golf minify FILE [--edition YEAR]        print Rust without comments and needless spaces
  golf check [PUZZLE...]                   judge our answers; takes --deep and --timeout
  golf cases PUZZLE [--out DIR | NUMBER]   print the cases as read, write them as files, or print
                                           one input; takes --layout, --deep, --seed, and
                                           mahjong's flags

PUZZLE is one of:
  {puzzles}
  a folder            of pairs such as 1.in and 1.out, 1.in and 1.ans, or in/1.txt and out/1.txt,
                      at any depth; it may hold cases.txt, reference.EXT, generator.EXT and
                      checker.EXT, or be a Kattis package
  a file              that lists cases as a challenge does, such as `[1, 2] -> 3` on each line
ANSWER is one of:
  FILE                ending in {extensions}
  NAME.closure.EXT    a function in .rs, .py or .js; the judge writes the code that calls it
  FILE -- COMMAND...  any language: FILE is counted, and COMMAND runs it
  -- COMMAND...       any program, with no size and no post

Comment lines that hold `golf: begin` and `golf: end` mark the part of FILE that counts.
With no ANSWER, ours is meant; `closure` is our closure for card.

Options of try, submit and shave:
  --layout NAME      the list is `blocks`, each an input above its output; the terms of a
                     `sequence`; or the whole `output` of a challenge with no input
  --deep             many more cases
  --seed N           generate other cases
  --for SECONDS      after the suite, new cases until one fails or the time is up
  --tolerance E      also take a number that is within E, absolute or relative
  --any-order        also take the items of a list, or the lines of a text, in another order
  --any-values       take any fixed results that stand one for one for the expected ones
  --lenient          as golf sites judge: ignore trailing white space, stderr and the exit
                     status; take a value in another notation, 1 for true, and the like
  --type TYPE        how a function takes its input, in Rust's notation: 'fn(&[i32])->i32'
  --argv             give each line of the input as an argument
  --distinct-pairs, --no-all-green
                     other rules for mahjong; see `mahjong --help`
  --timeout SECONDS  the time for one case, or for each 1,000 hands (default 10)
  --memory MB        fail above this peak resident size
  --edition YEAR     the Rust edition (default 2024)
Options of try:
  --input FILE       judge only this input; - is standard input
  --watch            judge again on every save, the last failing case first
Options of shave:
  --guess            also try rewrites that can change what a program means; that is the
                     default for a built-in puzzle. --deep finds longer formulas
Options of submit:
  --was 154,140      earlier scores, struck out
  --raw              print the bare source

Answers run with your rights: this is no sandbox.
Exit status: 0 passed, 1 the answer failed, 2 bad usage, input or set-up.
";

fn main() -> ExitCode {
    run::act_as_launcher_if_asked();
    let help = HELP
        .replace("{puzzles}", &puzzles::built_in_names())
        .replace("{extensions}", &answer::Language::extensions());
    cli::run(&help, run_command)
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
