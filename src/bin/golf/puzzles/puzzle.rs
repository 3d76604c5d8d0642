//! All that the judge knows of a puzzle.

use super::built_in::BuiltIn;
use super::case::{Case, Inputs};
use super::rng::Rng;
use super::suite::Suite;
use std::borrow::Cow;

pub struct Puzzle {
    pub name: &'static str,
    /// Our answers, the whole program first.
    pub answers: &'static [BuiltIn],
    /// The input that a posted answer is set up to run.
    pub example: &'static str,
    /// The right output for a well-formed input, from `src/reference/`.
    pub reference: fn(&str) -> String,
    /// The quick suite, the most telling first, and what the deep suite adds to it.
    pub quick: fn(&mut Rng) -> Inputs,
    pub deep: fn(&mut Rng) -> Inputs,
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

impl Puzzle {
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
