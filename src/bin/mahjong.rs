//! Lists the waits of mah-jong hands. It answers from the table in `src/mahjong/fast/`.

mod cli;

use cli::{Arguments, Error, Output, Result, Status};
use golf_receipts::mahjong::{self, Hand, Rules, Tile};
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::{path::Path, process::ExitCode};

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

fn solve(mut arguments: Arguments) -> Result<Status> {
    let explain = arguments.flag("--explain");
    let rules = cli::take_rules(&mut arguments);
    let hand = arguments.value("--hand")?;
    let paths: Vec<OsString> = arguments.operands(usize::MAX)?.collect();

    cli::write_out(|out| match (hand, &paths[..]) {
        (Some(hand), paths) if paths.len() < 2 && paths.iter().all(|path| path == "-") => {
            Ok(answer(hand.to_string_lossy().parse()?, rules, explain, out)?)
        }
        (Some(_), paths) => {
            Err(Error::usage(format!("--hand takes one quoted hand, and no file: {paths:?}")))
        }
        (None, [path, ..]) if could_be_a_hand(path) => Err(Error::usage(format!(
            "cannot read {path:?}: there is no such file; a hand goes after --hand, in quotes"
        ))),
        (None, [_, extra, ..]) => Err(Error::usage(format!("unexpected argument {extra:?}"))),
        (None, paths) => answer_file(paths.first().map(AsRef::as_ref), rules, explain, out),
    })
}

fn could_be_a_hand(word: &OsStr) -> bool {
    !Path::new(word).exists() && !word.to_string_lossy().contains(['.', '/', '\\', '-'])
}

fn answer_file(path: Option<&OsStr>, rules: Rules, explain: bool, out: &mut Output) -> Result<()> {
    let input = cli::open(path, "hands, one a line, such as 2233345m345p123s")?;
    let is_interactive = io::stdout().is_terminal();
    for hand in mahjong::hands(input)? {
        answer(hand?, rules, explain, out)?;
        if is_interactive {
            out.flush()?;
        }
    }
    Ok(())
}

fn answer(hand: Hand, rules: Rules, explain: bool, out: &mut Output) -> io::Result<()> {
    mahjong::waits(hand, rules).write_line(out)?;
    if explain {
        for line in
            Tile::ALL.into_iter().filter_map(|tile| mahjong::explain(hand, tile, rules)).flatten()
        {
            writeln!(out, "  {line}")?;
        }
    }
    Ok(())
}
