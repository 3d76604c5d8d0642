//! The input as a stream of hands, held to its count T.

use super::{Hand, exact, words::hands_in};
use crate::error::{InputError, count, quote};
use crate::input::{Line, Lines, Word};
use std::{collections::VecDeque, io::Read, str::FromStr};

/// The hands of the puzzle's input, as a stream: memory is constant and time is linear.
///
/// T may be left out; when it is given it must count the hands. An error is the last item.
///
/// ```
/// # use golf_receipts::mahjong::hands;
/// let mut hands = hands("2\n1112345678999m\n".as_bytes()).unwrap();
/// assert!(hands.next().unwrap().is_ok());
/// let error = hands.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 1: T is \"2\", but the input ends after 1 hand");
/// ```
pub fn hands<'a>(
    input: impl Read + 'a,
) -> Result<impl Iterator<Item = Result<Hand, InputError>> + 'a, InputError> {
    Reader::new(Lines::new(input)?)
}

impl FromStr for Hand {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match hands(text.as_bytes())?.collect::<Result<Vec<Self>, _>>()?[..] {
            [hand] => Ok(hand),
            _ => Err(InputError::at(1, format!("{} is more than one hand", quote(text)))),
        }
    }
}

/// Hands are read this many ahead, where the bytes are at hand: two tight loops beat one mixed.
const READ_AHEAD: u64 = 64;

struct Reader<'a> {
    lines: Lines<'a>,
    /// T, on the line where it stood, and the most hands that may come.
    t: Option<Line>,
    allowed: u64,
    seen: u64,
    /// Hands that were read and not yet given out, then how the input ended, if it has.
    pending: VecDeque<Hand>,
    end: Option<Result<(), InputError>>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Hand, InputError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.pending.is_empty() && self.end.is_none() {
            self.read_more();
        }
        match self.pending.pop_front() {
            Some(hand) => Some(Ok(hand)),
            None => self.end.replace(Ok(()))?.err().map(Err),
        }
    }
}

impl<'a> Reader<'a> {
    fn new(mut lines: Lines<'a>) -> Result<Self, InputError> {
        let line = lines.next()?.ok_or(InputError::empty("a count T, then T hands"))?;
        let words: Vec<Word> = line.words().collect();
        let has_t = words[0].text.bytes().all(|byte| byte.is_ascii_digit());
        let t = has_t.then(|| Line { number: line.number, text: words[0].text.to_owned() });
        // No input is long enough to reach a T that overflows.
        let allowed = t.as_ref().and_then(|t| t.text.parse().ok()).unwrap_or(u64::MAX);
        if allowed == 0 {
            return Err(line.error("T is \"0\"; it must be at least 1"));
        }
        let mut reader = Self { lines, t, allowed, seen: 0, pending: VecDeque::new(), end: None };
        reader.end = reader.accept(&words[usize::from(has_t)..], &line).err().map(Err);
        Ok(reader)
    }

    fn read_more(&mut self) {
        for _ in 0..READ_AHEAD.min(self.allowed - self.seen) {
            let Some(hand) = self.lines.next_exact(exact::parse) else { break };
            self.pending.push_back(hand);
        }
        self.seen += self.pending.len() as u64;
        if self.pending.is_empty() {
            self.end = match self.lines.next() {
                Ok(Some(line)) => {
                    self.accept(&line.words().collect::<Vec<Word>>(), &line).err().map(Err)
                }
                Ok(None) => Some(self.check_none_lacking()),
                Err(error) => Some(Err(error)),
            };
        }
    }

    fn accept(&mut self, words: &[Word], line: &Line) -> Result<(), InputError> {
        for hand in hands_in(words, line) {
            let hand = hand?;
            if let Some(t) = self.t.as_ref().filter(|_| self.seen == self.allowed) {
                let (text, t, number) = (quote(&line.text), quote(&t.text), self.seen + 1);
                return Err(line.error(format!("T is {t}, but {text} brings hand {number}")));
            }
            self.pending.push_back(hand);
            self.seen += 1;
        }
        Ok(())
    }

    fn check_none_lacking(&self) -> Result<(), InputError> {
        let Some(t) = self.t.as_ref().filter(|_| self.seen < self.allowed) else { return Ok(()) };
        let (text, hands) = (quote(&t.text), count(self.seen, "hand"));
        Err(t.error(format!("T is {text}, but the input ends after {hands}")))
    }
}
