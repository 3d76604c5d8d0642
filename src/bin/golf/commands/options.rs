//! The options and operands that several commands share.

use crate::cli::{Arguments, Result, Stop};
use crate::puzzles::{self, PUZZLES, Puzzle, Suite};
use std::ffi::OsString;

pub fn suite(arguments: &mut Arguments) -> Result<Suite> {
    let seed = arguments.parsed("--seed", "a whole number", |_| true)?;
    Ok(Suite { deep: arguments.flag("--deep"), seed: seed.unwrap_or(Suite::QUICK.seed) })
}

pub fn puzzle(name: Option<OsString>) -> Result<&'static Puzzle> {
    let names = puzzles::names();
    let name = name.ok_or_else(|| Stop::usage(format!("name a puzzle: {names}")))?;
    let puzzle = PUZZLES.iter().copied().find(|puzzle| name == puzzle.name);
    puzzle.ok_or_else(|| Stop::Error(format!("unknown puzzle {name:?}; there are {names}")))
}
