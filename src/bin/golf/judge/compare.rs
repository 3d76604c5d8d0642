//! Compares an output with the expected one. All ways to do that are in [`compare`]. If it finds
//! them different, `runner` asks the puzzle's checker, if there is one.

use super::by_value;
use crate::answer::Returned;
use crate::puzzles::{Case, Puzzle, WordRules};
use crate::text::lines;
use crate::value::Column;

pub enum Comparison {
    /// With no allowances if it is exactly the expected output.
    Equal(Vec<Allowance>),
    Different,
}

/// A way in which a run that passes may depart from the exact output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Allowance {
    NoFinalNewline,
    /// These four always need `--lenient`.
    TrailingSpace,
    LetterCase,
    Stderr,
    ExitStatus,
    /// These come from comparing by value.
    Notation,
    Brackets,
    Quotes,
    NumberForm,
    /// With the number of decimal places.
    LastPlace(i32),
    Truthiness,
    Characters,
    Lines,
    Wrapped,
    /// The puzzle's own rules allow these two.
    WordByWord,
    Checker,
}

impl Allowance {
    /// What the answer does, as in "it prints upper case".
    pub fn clause(self) -> String {
        let clause = match self {
            Self::LastPlace(places) => {
                return format!("is off by up to one in the last of {places} decimal places");
            }
            Self::Notation => "prints the value in another notation",
            Self::Brackets => "gives a list or tuple in other brackets",
            Self::Quotes => "gives a value that is equal but for quotes",
            Self::NumberForm => "gives a number in another form, such as 6.0 for 6",
            Self::Truthiness => "gives a truthy or falsy value that is no boolean",
            Self::Characters => "gives a string as its characters",
            Self::Lines => "gives a text as its lines",
            Self::Wrapped => "wraps a value in `Some` or `Ok`",
            Self::NoFinalNewline => "prints no final newline",
            Self::TrailingSpace => "differs in trailing white space",
            Self::LetterCase => "prints upper case",
            Self::Stderr => "writes to standard error",
            Self::ExitStatus => "exits with an error",
            Self::WordByWord => "matches only word by word, as the package compares",
            Self::Checker => "prints an output that only the checker accepted",
        };
        clause.to_owned()
    }
}

/// What is compared with the expected output, and how.
pub struct Actual<'a> {
    pub stdout: &'a [u8],
    pub is_function: bool,
    /// A function's result, unless it printed that.
    pub returned: Option<&'a Returned>,
    /// What the expected outputs are like, if they can be compared by value.
    pub column: Option<Column>,
}

/// Tries the strictest ways first, each against all of the case's right outputs.
pub fn compare(case: &Case, actual: &Actual, puzzle: &Puzzle) -> Comparison {
    let Actual { stdout: actual, is_function, returned, column } = *actual;
    let by_value = |expected: &str| match returned {
        Some(returned) => by_value::returned(expected, returned, column?),
        None => by_value::printed(expected, actual, column?),
    };
    let exactly = |expected: &str| (expected.as_bytes() == actual).then(Vec::new);
    let by_words = |expected: &str| {
        has_same_words(expected.as_bytes(), actual, case.word_rules.or(puzzle.word_rules)?)
            .then(|| vec![Allowance::WordByWord])
    };
    let trimmed = |expected: &str| but_for_trailing_space(expected.as_bytes(), actual);
    let but_for_newline =
        |expected: &str| trimmed(expected).filter(|needed| needed == &[Allowance::NoFinalNewline]);
    let in_any_case = |expected: &str| {
        let texts = puzzle.built_in.allows_any_letter_case.then_some([expected.as_bytes(), actual]);
        let [expected, actual] = texts?.map(<[u8]>::to_ascii_lowercase);
        Some([vec![Allowance::LetterCase], but_for_trailing_space(&expected, &actual)?].concat())
    };
    let ways: &[Way] = match returned {
        // As text, a string with quotes in it would equal the string without them.
        Some(_) if column.is_some_and(|column| column.holds_values) => &[&by_value, &by_words],
        Some(_) => &[&exactly, &by_words, &by_value, &trimmed, &in_any_case],
        None if is_function => {
            &[&exactly, &by_words, &but_for_newline, &by_value, &trimmed, &in_any_case]
        }
        None => &[&exactly, &by_words, &trimmed, &by_value, &in_any_case],
    };
    let outputs = || case.outputs().right.iter().chain(&case.outputs().spellings);
    let found = ways.iter().find_map(|way| outputs().find_map(|output| way(output)));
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
            || rules.tolerance.is_some_and(|tolerance| {
                tolerance
                    .accepts(&String::from_utf8_lossy(expected), &String::from_utf8_lossy(actual))
            })
    };
    let [mut expected, mut actual] = [expected, actual].map(|text| {
        let runs = text.chunk_by(|a, b| is_space(a) == is_space(b));
        runs.filter(move |run| rules.is_space_sensitive || !is_space(&run[0]))
    });
    expected.all(|word| actual.next().is_some_and(|other| is_same(word, other)))
        && actual.next().is_none()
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
