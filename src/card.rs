//! # Which Card is it?
//!
//! A new deck runs from two to ace in hearts, then in diamonds, spades and clubs. Name the card at
//! a position from 1 to 52.
//!
//! Counting from 0, a position divided by 13 is the suit, and the remainder is the rank.

use crate::error::{InputError, quote};
use crate::input::{Line, Lines};
use std::{fmt, io::Read};

const SUITS: [&str; 4] = ["hearts", "diamonds", "spades", "clubs"];
const RANKS: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];

/// One of the 52 cards. It prints as the puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    rank: &'static str,
    suit: &'static str,
}

impl Card {
    /// The card at `position`, or `None` outside 1 to 52.
    ///
    /// ```
    /// # use golf_receipts::card::Card;
    /// assert_eq!(Card::at(30).unwrap().to_string(), "five of spades");
    /// assert_eq!(Card::at(53), None);
    /// ```
    pub fn at(position: usize) -> Option<Self> {
        let index = position.checked_sub(1)?;
        Some(Self { suit: SUITS.get(index / RANKS.len())?, rank: RANKS[index % RANKS.len()] })
    }

    /// Reads the puzzle's input, which must hold one position and nothing else.
    ///
    /// ```
    /// # use golf_receipts::card::Card;
    /// assert_eq!(Card::read("1\n".as_bytes()).unwrap().to_string(), "two of hearts");
    /// ```
    pub fn read(input: impl Read) -> Result<Self, InputError> {
        let mut lines = Lines::new(input)?;
        let line = lines.next()?.ok_or(InputError::empty("a position from 1 to 52"))?;
        let card = card_on(&line).ok_or_else(|| {
            line.error(format!("{} is not a position from 1 to 52", quote(&line.text)))
        })?;
        match lines.next()? {
            None => Ok(card),
            Some(extra) => {
                Err(extra
                    .error(format!("{} follows the position; give only one", quote(&extra.text))))
            }
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.rank, self.suit)
    }
}

fn card_on(line: &Line) -> Option<Card> {
    let mut words = line.words();
    match (words.next(), words.next()) {
        (Some(position), None) => Card::at(position.text.parse().ok()?),
        _ => None,
    }
}
