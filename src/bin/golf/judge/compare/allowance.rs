//! The ways in which a run that passes may depart from the exact output.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Allowance {
    // These need no flag.
    Noise,
    Truthiness,
    Characters,
    Lines,
    Wrapped,
    WordByWord,
    Checker,
    // These need `--lenient`.
    NoFinalNewline,
    TrailingSpace,
    LetterCase,
    Notation,
    Quotes,
    Booleans,
    Stderr,
    ExitStatus,
    // These have flags of their own.
    Tolerance,
    Order,
}

/// The allowances that a run needs. It is empty for an exact result.
pub type Needed = BTreeSet<Allowance>;

/// A set of allowances, with a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Denied(u32);

impl Denied {
    /// Those that need no flag and are not among the `used`. `--lenient` gives some of them too.
    pub fn all_but(used: &Needed, lenient: bool) -> Self {
        use Allowance::*;
        let customs = [Truthiness, Characters, Stderr].into_iter().filter(|_| !lenient);
        let all = [Noise, Lines, Wrapped, WordByWord, Checker].into_iter().chain(customs);
        Self(
            all.filter(|allowance| !used.contains(allowance))
                .map(|allowance| 1 << allowance as u32)
                .sum(),
        )
    }

    pub fn has_any(self, needed: &Needed) -> bool {
        needed.iter().any(|&allowance| self.0 >> allowance as u32 & 1 == 1)
    }
}

/// Adds an allowance to a comparison, if that succeeded.
pub fn with(allowance: Allowance, needed: Option<Needed>) -> Option<Needed> {
    needed.map(|needed| needed.into_iter().chain([allowance]).collect())
}

impl Allowance {
    /// What the answer does, as in "it prints upper case".
    pub fn clause(self) -> &'static str {
        match self {
            Self::Noise => "is off by the noise of floats",
            Self::Truthiness => "gives a truthy or falsy value that is no boolean",
            Self::Characters => "gives a string as its characters",
            Self::Lines => "gives a text as its lines",
            Self::Wrapped => "wraps a value in `Some` or `Ok`",
            Self::WordByWord => "matches only word by word, as the package compares",
            Self::Checker => "gives a result that only the checker accepted",
            Self::NoFinalNewline => "prints no final newline",
            Self::TrailingSpace => "differs in trailing white space",
            Self::LetterCase => "prints upper case",
            Self::Notation => "gives the value in another notation",
            Self::Quotes => "gives a number as a string, or the reverse",
            Self::Booleans => "gives 1 and 0 for true and false, or the reverse",
            Self::Stderr => "writes to standard error",
            Self::ExitStatus => "exits with an error",
            Self::Tolerance => "is only within the tolerance",
            Self::Order => "gives the items in another order",
        }
    }
}
