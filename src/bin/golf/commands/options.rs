//! The options and operands that several commands share.

use crate::answer::DEFAULT_EDITION;
use crate::cli::{Arguments, Result, Stop, flags_for};
use crate::judge::{MB, os};
use crate::puzzles::{self, Depth, PUZZLES, Puzzle};
use golf_receipts::mahjong::Rules;
use std::ffi::{OsStr, OsString};
use std::time::Duration;

pub fn depth(arguments: &mut Arguments) -> Depth {
    if arguments.flag("--deep") { Depth::Deep } else { Depth::Quick }
}

pub fn seed(arguments: &mut Arguments) -> Result<Option<u64>> {
    arguments.parsed("--seed", "a whole number", |_| true)
}

pub fn edition(arguments: &mut Arguments) -> Result<u16> {
    let is_known = |year: &u16| [2015, 2018, 2021, 2024].contains(year);
    let year = arguments.parsed("--edition", "2015, 2018, 2021 or 2024", is_known)?;
    Ok(year.unwrap_or(DEFAULT_EDITION))
}

pub fn seconds(arguments: &mut Arguments, name: &str) -> Result<Option<Duration>> {
    Ok(arguments.parsed(name, "seconds above 0", is_sane)?.map(Duration::from_secs_f64))
}

pub fn memory(arguments: &mut Arguments) -> Result<Option<u64>> {
    let megabytes = arguments.parsed("--memory", "a number of MB above 0", is_sane)?;
    if megabytes.is_some() && !os::MEASURES_MEMORY {
        return Err(Stop::usage("--memory does not work on this system"));
    }
    Ok(megabytes.map(|megabytes| (megabytes * MB as f64) as u64))
}

fn is_sane(&number: &f64) -> bool {
    number > 0.0 && number < 1e9
}

pub fn puzzle_name(operand: Option<OsString>) -> Result<OsString> {
    operand.ok_or_else(|| Stop::usage(format!("name a puzzle: {}", puzzles::names())))
}

pub fn built_in(name: &OsStr) -> Result<&'static Puzzle> {
    let puzzle = PUZZLES.iter().copied().find(|puzzle| name == puzzle.name);
    puzzle.ok_or_else(|| {
        Stop::Error(format!("unknown puzzle {name:?}; there are {}", puzzles::names()))
    })
}

pub fn check_rules(puzzle: &Puzzle, rules: Rules) -> Result<()> {
    match flags_for(rules).first().filter(|_| !puzzle.has_readings) {
        Some(flag) => Err(Stop::usage(format!("{flag} is for mahjong, not for {}", puzzle.name))),
        None => Ok(()),
    }
}
