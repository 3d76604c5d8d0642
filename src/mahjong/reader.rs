//! Reads the input as a stream of hands, and checks their number against the count T.

use super::fast::parse_exact;
use super::hand::Hand;
use super::line::take_hand;
use crate::error::{InputError, count, quote};
use crate::input::Input;
use crate::reference::mahjong::NAMES;
use crate::spelling::is_title;
use std::{collections::VecDeque, io::Read, str::FromStr};

/// The hands of the puzzle's input, as a stream: time is linear, and for UTF-8 memory is constant.
///
/// T may be left out. When it is given it must count the hands, and a title line may come before
/// it. An error is the last item.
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
    Reader::new(Input::new(input)?)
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

struct Reader<'a> {
    input: Input<'a>,
    declared: Option<DeclaredCount>,
    seen: u64,
    /// Hands from the current line that the iterator has not yet returned.
    pending: VecDeque<Hand>,
    state: State,
}

/// The count T that the input starts with.
struct DeclaredCount {
    hands: u64,
    quoted: String,
    line_number: usize,
}

enum State {
    Reading,
    /// The error is returned after the pending hands.
    Failed(InputError),
    Done,
}

impl Iterator for Reader<'_> {
    type Item = Result<Hand, InputError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.pending.is_empty() && matches!(self.state, State::Reading) {
            if self.expects_more()
                && let Some(hand) = self.input.take_exact(parse_exact)
            {
                self.seen += 1;
                return Some(Ok(hand));
            }
            self.state = self.read_line().unwrap_or_else(State::Failed);
        }
        if let Some(hand) = self.pending.pop_front() {
            return Some(Ok(hand));
        }
        match std::mem::replace(&mut self.state, State::Done) {
            State::Failed(error) => Some(Err(error)),
            State::Reading | State::Done => None,
        }
    }
}

impl<'a> Reader<'a> {
    fn new(mut input: Input<'a>) -> Result<Self, InputError> {
        if !input.advance()? {
            return Err(InputError::empty("a count T, then T hands"));
        }
        let state = skip_title(&mut input).map_or_else(State::Failed, |()| State::Reading);
        let declared = DeclaredCount::on(&input);
        if declared.as_ref().is_some_and(|declared| declared.hands == 0) {
            return Err(input.error("T is \"0\"; it must be at least 1"));
        }
        let skipped = usize::from(declared.is_some());
        let mut reader = Self { input, declared, seen: 0, pending: VecDeque::new(), state };
        if matches!(reader.state, State::Reading) {
            reader.state = reader.take_hands(skipped).unwrap_or_else(State::Failed);
        }
        Ok(reader)
    }

    fn expects_more(&self) -> bool {
        self.declared.as_ref().is_none_or(|declared| self.seen < declared.hands)
    }

    fn read_line(&mut self) -> Result<State, InputError> {
        if self.input.advance()? {
            return self.take_hands(0);
        }
        match &self.declared {
            Some(DeclaredCount { hands, quoted, line_number }) if self.seen < *hands => {
                let seen = count(self.seen, "hand");
                let cause = format!("T is {quoted}, but the input ends after {seen}");
                Err(InputError::at(*line_number, cause))
            }
            _ => Ok(State::Done),
        }
    }

    /// Queues the hands of the current line, which come after `skipped` words.
    fn take_hands(&mut self, skipped: usize) -> Result<State, InputError> {
        let mut words = self.input.words();
        words.by_ref().take(skipped).for_each(drop);
        while !words.is_empty() {
            let hand = take_hand(&mut words).map_err(|cause| self.input.error(cause))?;
            self.seen += 1;
            if let Some(DeclaredCount { hands, quoted, .. }) = &self.declared
                && self.seen > *hands
            {
                let text = quote(self.input.line());
                let cause = format!("T is {quoted}, but {text} brings hand {}", self.seen);
                return Err(self.input.error(cause));
            }
            self.pending.push_back(hand);
        }
        Ok(State::Reading)
    }
}

/// If the current line is a title, moves to the next. A title must be followed by T; without one,
/// the line is reported as a bad hand.
fn skip_title(input: &mut Input) -> Result<(), InputError> {
    if !is_title(input.line(), &NAMES) {
        return Ok(());
    }
    let Err(cause) = take_hand(&mut input.words()) else { return Ok(()) };
    let bad_hand = input.error(cause);
    match input.advance() {
        Ok(true) if DeclaredCount::on(input).is_some() => Ok(()),
        _ => Err(bad_hand),
    }
}

impl DeclaredCount {
    /// The T that the current line starts with.
    fn on(input: &Input) -> Option<Self> {
        let digits =
            input.words().next().filter(|word| word.bytes().all(|b| b.is_ascii_digit()))?;
        // No input is long enough to reach a T that overflows.
        let hands = digits.parse().unwrap_or(u64::MAX);
        Some(Self { hands, quoted: quote(digits), line_number: input.line_number() })
    }
}
