//! The card at a position in a new deck. The solution is in `src/reference/card.rs`.

use crate::error::{InputError, quote};
use crate::input::Input;
use crate::reference::card::{RANKS, SUITS, card_at};
use std::{fmt, io::Read};

/// One of the 52 cards. It prints as the puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    position: usize,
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
        (1..=SUITS.len() * RANKS.len()).contains(&position).then_some(Self { position })
    }

    /// Reads the puzzle's input, which must hold one position and nothing else.
    ///
    /// ```
    /// # use golf_receipts::card::Card;
    /// assert_eq!(Card::read("1\n".as_bytes()).unwrap().to_string(), "two of hearts");
    /// ```
    pub fn read(input: impl Read) -> Result<Self, InputError> {
        let mut input = Input::new(input)?;
        if !input.advance()? {
            return Err(InputError::empty("a position from 1 to 52"));
        }
        let card = input.words().trimmed().parse().ok().and_then(Self::at).ok_or_else(|| {
            input.error(format!("{} is not a position from 1 to 52", quote(input.line())))
        })?;
        if input.advance()? {
            let extra = quote(input.line());
            return Err(input.error(format!("{extra} follows the position; give only one")));
        }
        Ok(card)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&card_at(self.position))
    }
}
