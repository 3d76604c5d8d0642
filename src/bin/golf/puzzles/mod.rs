//! All that the judge knows of a puzzle, and the list of puzzles.

mod card;
mod deck;
mod mahjong;
mod rng;

use crate::arguments::Arguments;
use crate::{Result, Stop};
pub use rng::Rng;
use std::{borrow::Cow, ffi::OsString};

pub const PUZZLES: &[&Puzzle] = &[&card::PUZZLE, &deck::PUZZLE, &mahjong::PUZZLE];

/// The class of a puzzle's published examples.
pub const SAMPLE: &str = "sample";

/// The inputs of some classes, each with the name of its class.
type Inputs = Vec<(&'static str, String)>;

pub struct Puzzle {
    pub name: &'static str,
    /// Our answers, the whole program first.
    pub answers: &'static [BuiltIn],
    /// The input that a posted answer is set up to run.
    pub example: &'static str,
    /// The right output for a well-formed input, from the library.
    reference: fn(&str) -> String,
    /// The quick suite, the most telling first, and what the deep suite adds to it.
    quick: fn(&mut Rng) -> Inputs,
    deep: fn(&mut Rng) -> Inputs,
    /// What one line of output answers for.
    pub item: &'static str,
    /// Simpler inputs to try, the boldest first, given the first line of output that was wrong.
    pub smaller: fn(input: &str, line: usize) -> Vec<String>,
    /// Why a line of output should be what it is, given what was printed in its place.
    pub explain: fn(input: &str, line: usize, actual: &str) -> Vec<String>,
    /// Whether the challenge takes upper case.
    pub any_case: bool,
    /// If the challenge takes closures and counting from 0: an input, counted from 0.
    pub from_zero: Option<fn(&str) -> String>,
}

/// One of the answers in `golf/`, as it was when the judge was built.
pub struct BuiltIn {
    pub file: &'static str,
    pub golfed: &'static str,
    pub explained: &'static str,
}

macro_rules! built_in {
    ($file:literal) => {
        $crate::puzzles::BuiltIn {
            file: $file,
            golfed: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/golf/", $file)),
            explained: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/golf/explained/", $file)),
        }
    };
}

macro_rules! sample {
    ($file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/", $file))
    };
}
use {built_in, sample};

/// Which cases to make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Suite {
    pub deep: bool,
    pub seed: u64,
}

/// What one process is given, and must print.
#[derive(Clone)]
pub struct Case {
    pub class: &'static str,
    /// The stem of its files from `golf cases`. A shrunk case has none.
    pub name: String,
    pub input: String,
    pub expected: String,
    pub items: usize,
}

impl Suite {
    pub const QUICK: Self = Self { deep: false, seed: 0 };

    pub fn from_options(arguments: &mut Arguments) -> Result<Self> {
        let seed = arguments.parsed("--seed", "a whole number", |_| true)?;
        Ok(Self { deep: arguments.flag("--deep"), seed: seed.unwrap_or(Self::QUICK.seed) })
    }
}

impl Puzzle {
    pub fn named(name: Option<OsString>) -> Result<&'static Self> {
        let name = name.ok_or_else(|| Stop::usage(format!("name a puzzle: {}", names())))?;
        let puzzle = PUZZLES.iter().copied().find(|puzzle| name == puzzle.name);
        puzzle.ok_or_else(|| Stop::Error(format!("unknown puzzle {name:?}; there are {}", names())))
    }

    /// The deep suite starts with the quick one.
    pub fn cases(&self, suite: Suite) -> Vec<Case> {
        let mut rng = Rng::new(suite.seed);
        let mut inputs = (self.quick)(&mut rng);
        if suite.deep {
            inputs.extend((self.deep)(&mut rng));
        }
        let named = |(i, (class, input)): (usize, (&'static str, String))| {
            let name = format!("{}-{:04}-{}", self.name, i + 1, class.replace(' ', "-"));
            Case { name, ..self.case(class, input) }
        };
        inputs.into_iter().enumerate().map(named).collect()
    }

    pub fn case(&self, class: &'static str, input: String) -> Case {
        let expected = (self.reference)(&input);
        Case { class, name: String::new(), items: expected.lines().count(), input, expected }
    }

    /// An input as a program is given it.
    pub fn as_given<'a>(&self, input: &'a str, from_zero: bool) -> Cow<'a, str> {
        self.from_zero.filter(|_| from_zero).map_or(input.into(), |shift| shift(input).into())
    }
}

pub fn names() -> String {
    PUZZLES.iter().map(|puzzle| puzzle.name).collect::<Vec<&str>>().join(", ")
}
