//! Lists the waits of mah-jong hands. The solution is in `src/mahjong/mod.rs`.

mod cli;

use cli::{Arguments, Failure, Output};
use golf_receipts::mahjong::{self, Hand, Rules};
use std::io::{self, IsTerminal, Write};
use std::{ffi::OsString, process::ExitCode};

const HELP: &str = "\
Lists the tiles that would make each mah-jong hand a win, or None.

Usage: mahjong [--explain] [--distinct-pairs] [--no-all-green] [FILE | --hand HAND]

  --hand HAND       answer for this one hand, such as 2233345m345p123s
  --explain         show how each wait wins, and how many of that tile are left
  --distinct-pairs  four alike are not two of the seven pairs
  --no-all-green    green tiles do not win by colour alone (both flags: riichi's rules)

FILE, or else standard input, holds an optional count T, then a hand on each line: 13 names
such as `one Dot, east Wind, red Dragon`, or short notation (m Character, s Bamboo, p Dot,
1z to 4z east south west north, 5z white, 6z green, 7z red).
Exit status: 0 done, 2 bad usage or input.
";

fn main() -> ExitCode {
    cli::run(HELP, solve)
}

fn solve(mut arguments: Arguments, out: &mut Output) -> Result<(), Failure> {
    let explain = arguments.flag("--explain");
    let mut rules = Rules::PUZZLE;
    rules.distinct_pairs = arguments.flag("--distinct-pairs");
    rules.all_green = !arguments.flag("--no-all-green");

    match (hand_option(&mut arguments)?, arguments.operand()?) {
        (Some(_), Some(extra)) => {
            Err(Failure::Usage(format!("--hand takes one quoted hand, and no file: {extra:?}")))
        }
        (Some(hand), None) => Ok(answer(hand.to_string_lossy().parse()?, rules, explain, out)?),
        (None, path) => {
            let input = cli::open(path, "hands, one a line, such as 2233345m345p123s")?;
            let watched = io::stdout().is_terminal();
            for hand in mahjong::hands(input)? {
                answer(hand?, rules, explain, out)?;
                if watched {
                    out.flush()?;
                }
            }
            Ok(())
        }
    }
}

fn answer(hand: Hand, rules: Rules, explain: bool, out: &mut Output) -> io::Result<()> {
    let waits = mahjong::waits(hand, rules);
    waits.write_line(out)?;
    if explain {
        for line in waits.tiles().filter_map(|tile| mahjong::explain(hand, tile, rules)).flatten() {
            writeln!(out, "  {line}")?;
        }
    }
    Ok(())
}

/// Takes `--hand HAND` out of the arguments.
fn hand_option(arguments: &mut Arguments) -> Result<Option<OsString>, Failure> {
    let Some(at) = arguments.0.iter().position(|argument| argument == "--hand") else {
        return Ok(None);
    };
    if at + 1 == arguments.0.len() {
        return Err(Failure::Usage("--hand needs a hand".to_owned()));
    }
    Ok(arguments.0.drain(at..at + 2).next_back())
}
