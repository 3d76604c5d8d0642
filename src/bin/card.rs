//! Names the card at a position. The solution is in `src/reference/card.rs`.

mod cli;

use cli::{Arguments, Result, Status};
use golf_receipts::card::Card;
use std::process::ExitCode;

const HELP: &str = "\
Names the card at a position in a new deck: 30 is the five of spades.

Usage: card [POSITION]

POSITION is 1 to 52. Without it, card reads one from standard input.
Exit status: 0 done, 2 bad usage or input.
";

fn main() -> ExitCode {
    cli::run(HELP, solve)
}

fn solve(arguments: Arguments) -> Result<Status> {
    let card = match arguments.operands(1)?.find(|operand| operand != "-") {
        Some(position) => Card::read(position.as_encoded_bytes())?,
        None => Card::read(cli::open(None, "a position from 1 to 52")?)?,
    };
    cli::print_line(&card.to_string())
}
