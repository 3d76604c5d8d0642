//! Where test cases come from, and what the right output for each is.
//!
//! Every kind of puzzle implements [`Puzzle`], and no caller asks which kind it has. To add a
//! kind, implement the trait's three required methods and create it in [`open`]. To add a built-in
//! puzzle, list it in [`built_in_puzzles`]; `card.rs` is the smallest example.

mod built_in;
mod card;
mod case;
mod deck;
mod folder;
mod list;
mod mahjong;

pub use built_in::{OurAnswer, SAMPLE, refuse_unknown_answer_files};
pub use case::{Case, Origin};
pub use folder::Folder;

use crate::cli::{Error, Result, flags_for};
use golf_receipts::mahjong::Rules;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub trait Puzzle: Sync {
    /// The name for messages.
    fn name(&self) -> &str;

    /// The test suite: at least one case, with those most likely to fail first.
    fn cases(&self, suite: Suite) -> Result<Vec<Case>>;

    /// Makes a case from the user's own input, which `--input` read from `file` or from stdin.
    fn case_from(&self, text: &[u8], file: Option<&Path>) -> Result<Case>;

    /// Whether the puzzle implements [`Self::generate`].
    fn can_generate(&self) -> bool {
        false
    }

    /// One batch of newly generated cases. Each `seed` and `batch` gives other cases.
    fn generate(&self, _seed: u64, _batch: u64) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    /// How many such batches belong to the suite. They are made only once [`Self::cases`] pass.
    fn batches_in(&self, _suite: Suite) -> u64 {
        0
    }

    /// Whether the suite holds every possible input.
    fn is_exhaustive(&self) -> bool {
        false
    }

    /// What the user should know before trusting a pass, such as files or flags that were not used.
    fn notes(&self, _suite: Suite) -> Vec<String> {
        Vec::new()
    }

    /// The files that the puzzle would now be read from, for `--watch`.
    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Decides on an output that is not the expected one. `None` if the puzzle has no checker.
    fn check(&self, _case: &Case, _actual: &[u8]) -> Result<Option<Check>> {
        Ok(None)
    }

    /// About how many bytes a right output can have.
    fn longest_output(&self, case: &Case) -> usize {
        case.expected().len()
    }

    /// Smaller variants of a failing case, the smallest first. `line` is the index of the first
    /// line of output that was wrong.
    fn smaller(&self, _case: &Case, _line: usize) -> Vec<Case> {
        Vec::new()
    }

    /// Sentences that explain the expected output at index `line`, where `actual` was printed.
    fn explain(&self, _case: &Case, _line: usize, _actual: &str) -> Vec<String> {
        Vec::new()
    }

    /// Advice for a failing case that only this puzzle can give. `is_right_for` says whether the
    /// answer's output would have been right for another case.
    fn hint(&self, _case: &Case, _is_right_for: &dyn Fn(&Case) -> bool) -> Option<String> {
        None
    }

    /// The noun for what [`Case::items`] counts.
    fn item_name(&self) -> &'static str {
        "case"
    }

    /// The published example, which a post's link runs.
    fn example(&self) -> Option<Case> {
        None
    }

    /// This project's golfed answers, the whole program first. A puzzle takes closures, of the
    /// types in `answer/form.rs`, if one of these is a closure.
    fn our_answers(&self) -> &'static [OurAnswer] {
        &[]
    }

    /// A sentence for each way in which the user's flags changed the puzzle's rules.
    fn rule_changes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether `--lenient` also ignores letter case.
    fn allows_any_letter_case(&self) -> bool {
        false
    }

    /// The input formats from which a closure, or an answer under `--lenient`, may choose. The
    /// first is the usual one. It is empty if there is no choice.
    fn input_formats(&self) -> &'static [InputFormat] {
        &[]
    }
}

/// Which cases the user asked for.
#[derive(Clone, Copy, Default)]
pub struct Suite {
    /// `--deep`: the quick suite, and then many more cases.
    pub deep: bool,
    /// `--seed`.
    pub seed: Option<u64>,
    pub fresh: Option<Fresh>,
}

impl Suite {
    /// The first seed for generated cases.
    pub fn generator_seed(self) -> u64 {
        self.fresh.map_or(self.seed.unwrap_or(0), |fresh| fresh.seed)
    }

    /// Whether the user gave any flag that asks for more cases.
    pub fn asks_for_more(self) -> bool {
        !self.flags().is_empty()
    }

    /// A note that the user's flags have no effect, for this `reason`. `None` if there are none.
    pub fn adds_nothing(self, reason: &str) -> Option<String> {
        let flags = self.flags();
        let verb = if flags.len() == 1 { "adds" } else { "add" };
        let note = format!("{} {verb} nothing to the cases, since {reason}", flags.join(" and "));
        self.asks_for_more().then_some(note)
    }

    fn flags(self) -> Vec<&'static str> {
        let flags = [
            (self.deep, "--deep"),
            (self.seed.is_some(), "--seed"),
            (self.fresh.is_some(), "--for"),
        ];
        flags.into_iter().filter_map(|(is_given, flag)| is_given.then_some(flag)).collect()
    }
}

/// `--for SECONDS`: runs newly generated cases until one fails or the time is up.
#[derive(Clone, Copy)]
pub struct Fresh {
    pub duration: Duration,
    /// `--seed`, or else a number from the clock.
    pub seed: u64,
}

/// A checker's decision on an output.
pub struct Check {
    pub is_accepted: bool,
    /// What the checker printed.
    pub message: String,
}

/// One of several ways in which a challenge lets an answer take its input.
pub struct InputFormat {
    /// For reports and posts, such as "counting from 0".
    pub name: &'static str,
    /// For hints, such as "it counts from 0".
    pub hint: &'static str,
    /// Rewrites a case's input in this format.
    pub convert: fn(&str) -> String,
}

/// The puzzle that the `PUZZLE` argument names. `rules` are for mah-jong, and `timeout` is for each
/// run of a folder's own programs.
pub fn open(name: &OsStr, rules: Rules, timeout: Duration) -> Result<Box<dyn Puzzle>> {
    let path = Path::new(name);
    let puzzle = match find_built_in(name, rules) {
        Some(puzzle) => puzzle,
        None if path.is_dir() => Box::new(Folder::open(path, timeout)?),
        None if path.exists() => Box::new(list::List::open(path)?),
        None => {
            return Err(Error::new(format!("{}, or a folder or a file of cases", unknown(name))));
        }
    };
    refuse_unused_rules(puzzle, rules)
}

/// Like [`open`], for the commands that take only a built-in puzzle.
pub fn open_built_in(name: &OsStr, rules: Rules) -> Result<Box<dyn Puzzle>> {
    let puzzle = find_built_in(name, rules).ok_or_else(|| Error::new(unknown(name)))?;
    refuse_unused_rules(puzzle, rules)
}

pub fn built_in_puzzles(rules: Rules) -> Vec<Box<dyn Puzzle>> {
    vec![Box::new(card::Card), Box::new(deck::Deck), Box::new(mahjong::Mahjong { rules })]
}

/// Such as `card, deck`.
pub fn built_in_names() -> String {
    let puzzles = built_in_puzzles(Rules::PUZZLE);
    puzzles.iter().map(|puzzle| puzzle.name()).collect::<Vec<&str>>().join(", ")
}

fn find_built_in(name: &OsStr, rules: Rules) -> Option<Box<dyn Puzzle>> {
    built_in_puzzles(rules).into_iter().find(|puzzle| name == puzzle.name())
}

fn unknown(name: &OsStr) -> String {
    format!("unknown puzzle {name:?}; there are {}", built_in_names())
}

/// Fails if the user's flags changed the `rules`, but the puzzle took no notice.
fn refuse_unused_rules(puzzle: Box<dyn Puzzle>, rules: Rules) -> Result<Box<dyn Puzzle>> {
    match flags_for(rules).first() {
        Some(flag) if puzzle.rule_changes().is_empty() => {
            Err(Error::usage(format!("{flag} is for mahjong, not for {}", puzzle.name())))
        }
        _ => Ok(puzzle),
    }
}
