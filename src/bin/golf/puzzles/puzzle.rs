//! All that the judge knows of a puzzle.

use super::built_in::BuiltIn;
use super::case::{Case, Inputs, Origin, Output, Reference};
use super::rng::Rng;
use super::suite::{Depth, Suite};
use golf_receipts::{InputError, mahjong::Rules};
use std::borrow::Cow;
use std::sync::OnceLock;

pub struct Puzzle {
    pub name: &'static str,
    /// Our answers, the whole program first.
    pub answers: &'static [BuiltIn],
    /// The input that a posted answer is set up to run, if not the first case's.
    pub example: Option<&'static str>,
    /// From `src/reference/`.
    pub reference: Reference,
    /// A user's text as well-formed input.
    pub tidy: fn(&[u8]) -> Result<String, InputError>,
    /// The quick suite, the most telling first; what the deep suite adds; and the fresh cases.
    pub quick: fn(&mut Rng) -> Inputs,
    pub deep: fn(&mut Rng) -> Inputs,
    pub fresh: fn(&mut Rng) -> Inputs,
    /// What one line of output answers for, and how many an input holds.
    pub item: &'static str,
    pub items: fn(&str) -> usize,
    /// Simpler inputs to try, the boldest first, given the first line of output that was wrong.
    pub smaller: fn(input: &str, line: usize) -> Vec<String>,
    /// Why a line of output should be what it is, given what was printed in its place.
    pub explain: fn(input: &str, Rules, line: usize, actual: &str) -> Vec<String>,
    /// Whether [`Rules`] make a difference.
    pub has_readings: bool,
    /// Whether the challenge takes upper case.
    pub any_case: bool,
    /// If the challenge takes closures and counting from 0: an input, counted from 0.
    pub from_zero: Option<fn(&str) -> String>,
}

impl Puzzle {
    /// A puzzle of which nothing is known, such as a folder's. The others fill in what they know.
    pub const BLANK: Self = Self {
        name: "a folder",
        answers: &[],
        example: None,
        reference: |_, _| unreachable!("a blank puzzle makes no cases"),
        tidy: |_| unreachable!("a blank puzzle reads no input"),
        quick: |_| Vec::new(),
        deep: |_| Vec::new(),
        fresh: |_| Vec::new(),
        item: "case",
        items: |_| 1,
        smaller: |_, _| Vec::new(),
        explain: |_, _, _, _| Vec::new(),
        has_readings: false,
        any_case: false,
        from_zero: None,
    };

    pub fn cases(&self, suite: Suite, rules: Rules) -> Vec<Case> {
        let parts: &[fn(&mut Rng) -> Inputs] = match suite.depth {
            Depth::Quick => &[self.quick],
            Depth::Deep => &[self.quick, self.deep],
            Depth::Fresh => &[self.fresh],
        };
        let mut rng = Rng::new(suite.seed);
        let inputs = parts.iter().flat_map(|part| part(&mut rng));
        let numbered = inputs.zip(1..).map(|((class, input), number)| Case {
            origin: Origin::Suite(suite, number),
            ..self.case(class, input, rules)
        });
        numbered.collect()
    }

    pub fn case(&self, class: &str, input: String, rules: Rules) -> Case {
        let output = Output::Solved(self.reference, rules, OnceLock::new());
        let items = (self.items)(&input);
        Case { class: class.to_owned(), origin: Origin::Nowhere, input, items, output }
    }

    /// Every choice of rules that the puzzle can be judged by, ours first.
    pub fn readings(&self) -> Vec<Rules> {
        let mut readings = vec![Rules::PUZZLE; 3];
        readings[1].distinct_pairs = true;
        readings[2].all_green = false;
        readings.push(Rules::RIICHI);
        if self.has_readings { readings } else { vec![Rules::PUZZLE] }
    }

    /// An input as a program is given it.
    pub fn as_given<'a>(&self, input: &'a str, from_zero: bool) -> Cow<'a, str> {
        self.from_zero.filter(|_| from_zero).map_or(input.into(), |shift| shift(input).into())
    }
}
