//! # Deck Distribution
//!
//! Given 52 cards such as `10 of Clubs`, say `YES` if they make a complete deck, else `NO`.
//!
//! Note the lines on which each card appears. The deck is complete when every card has one.

use crate::error::{InputError, count, quote};
use crate::input::{Line, Lines, Word, phrase};
use std::{collections::BTreeMap, fmt, io::Read};

const SIZE: usize = 52;
const SUITS: [&str; 4] = ["Spades", "Hearts", "Clubs", "Diamonds"];
const RANKS: [&str; 13] =
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];

/// Any 52 cards, repeats allowed. It prints as the puzzle's answer.
#[derive(Clone, Debug)]
pub struct Deck {
    lines_of: BTreeMap<Card, Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Card {
    suit: usize,
    rank: usize,
}

impl Deck {
    /// Whether all 52 different cards are there.
    ///
    /// ```
    /// # use golf_receipts::deck::Deck;
    /// let deck = Deck::read("Ace of Spades\n".repeat(52).as_bytes()).unwrap();
    /// assert!(!deck.is_complete());
    /// assert_eq!(deck.to_string(), "NO");
    /// ```
    pub fn is_complete(&self) -> bool {
        Card::all().all(|card| self.lines_of.contains_key(&card))
    }

    /// A sentence for each missing card, then for each repeated one. A complete deck has none.
    ///
    /// ```
    /// # use golf_receipts::deck::Deck;
    /// let deck = Deck::read("Ace of Spades\n".repeat(52).as_bytes()).unwrap();
    /// assert_eq!(deck.explain()[0], "missing: 2 of Spades");
    /// ```
    pub fn explain(&self) -> Vec<String> {
        let missing = Card::all().filter(|card| !self.lines_of.contains_key(card));
        let repeated = self.lines_of.iter().filter(|(_, lines)| lines.len() > 1);
        let repeated = repeated.map(|(card, lines)| {
            let lines: Vec<String> = lines.iter().map(usize::to_string).collect();
            let how = if lines.len() == 2 { "doubled" } else { "repeated" };
            format!("{how}: {card}, on lines {}", lines.join(", "))
        });
        missing.map(|card| format!("missing: {card}")).chain(repeated).collect()
    }

    /// Reads the puzzle's input, which must name exactly 52 cards.
    ///
    /// ```
    /// # use golf_receipts::deck::Deck;
    /// let error = Deck::read("Ace of Spaces\n".as_bytes()).unwrap_err();
    /// assert!(error.to_string().starts_with("line 1: unknown card"));
    /// ```
    pub fn read(input: impl Read) -> Result<Self, InputError> {
        let mut lines = Lines::new(input)?;
        let mut cards: Vec<(Card, usize)> = Vec::new();
        while let Some(line) = lines.next()? {
            for name in line.words().collect::<Vec<Word>>().chunks(3) {
                cards.push((Card::named(name).ok_or_else(|| unknown(name, &line))?, line.number));
                if cards.len() > SIZE {
                    let name = quote(&phrase(name));
                    return Err(line.error(format!("{name} makes 53 cards; a deck has {SIZE}")));
                }
            }
        }
        let &(last, line) = cards.last().ok_or(InputError::empty("52 cards"))?;
        if cards.len() < SIZE {
            let cards = count(cards.len() as u64, "card");
            let cause = format!("the input ends at \"{last}\" with {cards}; a deck has {SIZE}");
            return Err(InputError::at(line, cause));
        }
        let mut lines_of: BTreeMap<Card, Vec<usize>> = BTreeMap::new();
        for (card, line) in cards {
            lines_of.entry(card).or_default().push(line);
        }
        Ok(Self { lines_of })
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_complete() { "YES" } else { "NO" })
    }
}

impl Card {
    fn all() -> impl Iterator<Item = Self> {
        (0..SUITS.len()).flat_map(|suit| (0..RANKS.len()).map(move |rank| Self { suit, rank }))
    }

    fn named(name: &[Word]) -> Option<Self> {
        let [rank, of, suit] = name else { return None };
        Self::all()
            .find(|card| rank.is(RANKS[card.rank]) && of.is("of") && suit.is(SUITS[card.suit]))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", RANKS[self.rank], SUITS[self.suit])
    }
}

fn unknown(name: &[Word], line: &Line) -> InputError {
    let names = Card::all().map(|card| card.to_string());
    InputError::unknown(line.number, "card", &phrase(name), names)
}
