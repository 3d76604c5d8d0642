//! Compares text with text.

use super::allowance::{Allowance, Needed, with};
use super::{Comparer, order};
use crate::puzzles::WordRules;
use crate::text::lines;
use crate::value::Tolerance;

impl Comparer {
    pub(super) fn text(&self, expected: &[u8], actual: &[u8]) -> Option<Needed> {
        self.in_order(expected, actual)
            .or_else(|| with(Allowance::Order, self.in_any_order(expected, actual)))
    }

    fn in_order(&self, expected: &[u8], actual: &[u8]) -> Option<Needed> {
        if let Some(needed) = self.words(expected, actual) {
            return Some(needed);
        } else if !self.rules.lenient {
            return None;
        }
        let lacks_newline = expected.ends_with(b"\n") && !actual.ends_with(b"\n");
        if lacks_newline && let Some(needed) = self.words(&expected[..expected.len() - 1], actual) {
            return with(Allowance::NoFinalNewline, Some(needed));
        }
        let [mut wanted, mut given] =
            [expected, actual].map(|text| lines(trim_end(text)).map(trim_end));
        let mut needed = Needed::from([Allowance::TrailingSpace]);
        for line in &mut wanted {
            needed.extend(self.words(line, given.next()?)?);
        }
        given.next().is_none().then_some(needed)
    }

    fn in_any_order(&self, expected: &[u8], actual: &[u8]) -> Option<Needed> {
        let texts = self.rules.any_order.then_some([expected, actual])?;
        let ends_alike = expected.ends_with(b"\n") == actual.ends_with(b"\n");
        let [expected, actual] = texts.map(|text| {
            let text = if self.rules.lenient { trim_end(text) } else { text };
            text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n').collect()
        });
        let first_number = |line: &[u8]| {
            let line = str::from_utf8(line).ok().filter(|_| self.rules.tolerance.is_some())?;
            line.split_whitespace().find_map(order::number_key)
        };
        let needed = order::pair_off(
            expected,
            actual,
            |line| (first_number(line), trim_end(line)),
            |a, b| self.in_order(a, b),
        );
        if ends_alike {
            needed
        } else {
            with(Allowance::TrailingSpace, needed.filter(|_| self.rules.lenient))
        }
    }

    /// Compares exactly, or else word by word as far as the puzzle or `--tolerance` allow.
    fn words(&self, expected: &[u8], actual: &[u8]) -> Option<Needed> {
        let exact =
            WordRules { is_case_sensitive: true, is_space_sensitive: true, tolerance: None };
        let usual = self.package.unwrap_or(exact);
        let tolerance = self.rules.tolerance.map(Tolerance::both);
        let allowance = if expected == actual {
            return Some(Needed::new());
        } else if self.package.is_some() && has_same_words(expected, actual, usual) {
            Allowance::WordByWord
        } else if self.rules.lenient
            && self.allows_any_letter_case
            && expected.eq_ignore_ascii_case(actual)
        {
            Allowance::LetterCase
        } else if tolerance.is_some()
            && has_same_words(expected, actual, WordRules { tolerance, ..usual })
        {
            Allowance::Tolerance
        } else {
            return None;
        };
        Some([allowance].into())
    }
}

/// Compares as the default validator of Kattis does.
fn has_same_words(expected: &[u8], actual: &[u8], rules: WordRules) -> bool {
    let is_same = |expected: &[u8], actual: &[u8]| {
        let [a, b] = [expected, actual].map(String::from_utf8_lossy);
        expected == actual
            || (!rules.is_case_sensitive && expected.eq_ignore_ascii_case(actual))
            || rules.tolerance.is_some_and(|tolerance| tolerance.accepts(&a, &b))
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
