//! Compares an output with the expected one. [`compare`] is the only function that decides this.

use crate::puzzles::{Case, Puzzle, WordRules};
use crate::text::lines;

pub enum Comparison {
    /// With no allowances if it is exactly the expected output.
    Equal(Vec<Allowance>),
    Different,
}

/// A way in which a run that passes may depart from the exact output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Allowance {
    NoFinalNewline,
    TrailingSpace,
    LetterCase,
    Stderr,
    ExitStatus,
    /// The puzzle's own rules allow these two.
    WordByWord,
    Checker,
}

impl Allowance {
    /// What the answer does, as in "it prints upper case".
    pub fn clause(self) -> &'static str {
        match self {
            Self::NoFinalNewline => "prints no final newline",
            Self::TrailingSpace => "differs in trailing white space",
            Self::LetterCase => "prints upper case",
            Self::Stderr => "writes to standard error",
            Self::ExitStatus => "exits with an error",
            Self::WordByWord => "matches only word by word, as the package compares",
            Self::Checker => "prints an output that only the checker accepted",
        }
    }
}

/// Tries the strictest ways first, each against all of the case's right outputs.
pub fn compare(case: &Case, actual: &[u8], puzzle: &Puzzle) -> Comparison {
    let exactly = |expected: &str| (expected.as_bytes() == actual).then(Vec::new);
    let by_words = |expected: &str| {
        has_same_words(expected.as_bytes(), actual, puzzle.word_rules?)
            .then(|| vec![Allowance::WordByWord])
    };
    let trimmed = |expected: &str| but_for_trailing_space(expected.as_bytes(), actual);
    let in_any_case = |expected: &str| {
        let texts = puzzle.built_in.allows_any_letter_case.then_some([expected.as_bytes(), actual]);
        let [expected, actual] = texts?.map(<[u8]>::to_ascii_lowercase);
        Some([vec![Allowance::LetterCase], but_for_trailing_space(&expected, &actual)?].concat())
    };
    let ways: [Way; 4] = [&exactly, &by_words, &trimmed, &in_any_case];
    let found = ways.iter().find_map(|way| case.outputs().iter().find_map(|output| way(output)));
    found.map_or(Comparison::Different, Comparison::Equal)
}

/// Gives the allowances with which the output equals an expected one, if it does.
type Way<'a> = &'a dyn Fn(&str) -> Option<Vec<Allowance>>;

fn but_for_trailing_space(expected: &[u8], actual: &[u8]) -> Option<Vec<Allowance>> {
    let trimmed_lines = |text| lines(trim_end(text)).map(trim_end);
    if actual == expected {
        Some(Vec::new())
    } else if expected.strip_suffix(b"\n") == Some(actual) && !actual.ends_with(b"\n") {
        Some(vec![Allowance::NoFinalNewline])
    } else {
        trimmed_lines(actual).eq(trimmed_lines(expected)).then(|| vec![Allowance::TrailingSpace])
    }
}

/// Compares as the default validator of Kattis does.
fn has_same_words(expected: &[u8], actual: &[u8], rules: WordRules) -> bool {
    let is_same = |expected: &[u8], actual: &[u8]| {
        expected == actual
            || (!rules.is_case_sensitive && expected.eq_ignore_ascii_case(actual))
            || is_within_tolerance(expected, actual, rules) == Some(true)
    };
    let [mut expected, mut actual] = [expected, actual].map(|text| {
        let runs = text.chunk_by(|a, b| is_space(a) == is_space(b));
        runs.filter(move |run| rules.is_space_sensitive || !is_space(&run[0]))
    });
    expected.all(|word| actual.next().is_some_and(|other| is_same(word, other)))
        && actual.next().is_none()
}

/// `None` unless both words are finite numbers.
fn is_within_tolerance(expected: &[u8], actual: &[u8], rules: WordRules) -> Option<bool> {
    let number = |word| str::from_utf8(word).ok()?.parse().ok().filter(|n: &f64| n.is_finite());
    let (expected, actual) = (number(expected)?, number(actual)?);
    let relative = rules.relative_tolerance.map(|tolerance| tolerance * expected.abs());
    let mut tolerances = rules.absolute_tolerance.into_iter().chain(relative);
    Some(tolerances.any(|tolerance| (actual - expected).abs() <= tolerance))
}

/// How many lines at the start are equal. If `lenient`, their trailing white space is ignored.
pub fn common_lines(actual: &[u8], expected: &[u8], lenient: bool) -> usize {
    let are_equal = |(a, b): &(&[u8], &[u8])| a == b || (lenient && trim_end(a) == trim_end(b));
    lines(actual).zip(lines(expected)).take_while(are_equal).count()
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !is_space(byte)).map_or(0, |last| last + 1)]
}

/// As on code.golf and Kattis, white space includes the vertical tab.
fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == b'\x0B'
}
