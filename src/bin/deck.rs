//! Says whether 52 cards make a complete deck. The solution is in `src/reference/deck.rs`.

mod cli;

use cli::{Arguments, Result, Status};
use golf_receipts::deck::Deck;
use std::{io::Write, process::ExitCode};

const HELP: &str = "\
Prints YES if 52 cards make a complete deck, else NO.

Usage: deck [--explain] [FILE]

  --explain  also list the missing cards, and the doubled ones with their lines

FILE, or else standard input, holds 52 lines such as `Ace of Spades` or `10 of Clubs`.
Exit status: 0 done (also for NO), 2 bad usage or input.
";

fn main() -> ExitCode {
    cli::run(HELP, solve)
}

fn solve(mut arguments: Arguments) -> Result<Status> {
    let explain = arguments.flag("--explain");
    let path = arguments.operands(1)?.next();
    let deck = Deck::read(cli::open(path.as_deref(), "52 lines such as `Ace of Spades`")?)?;
    cli::write_out(|out| {
        writeln!(out, "{deck}")?;
        if explain {
            for line in deck.explain() {
                writeln!(out, "  {line}")?;
            }
        }
        Ok(())
    })
}
