//! Whether 52 cards make a complete deck. The solution is in `src/reference/deck.rs`.

use crate::error::{InputError, count, quote};
use crate::input::Input;
use crate::reference::deck::{answer, full_deck, missing};
use crate::spelling::{is_title, unknown};
use std::{fmt, io::Read};

const SIZE: usize = 52;
const SPELLINGS: &str = "Ace, 2 to 10, Jack, Queen or King, then \"of\", \
                         then Spades, Hearts, Clubs or Diamonds";

/// Any 52 cards, repeats allowed. It prints as the puzzle's answer.
#[derive(Clone, Debug)]
pub struct Deck {
    /// Each card's proper name, and the line that held it.
    cards: Vec<(String, usize)>,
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
        missing(&self.cards()).is_empty()
    }

    /// A sentence for each missing card, then for each repeated one. A complete deck has none.
    ///
    /// ```
    /// # use golf_receipts::deck::Deck;
    /// let deck = Deck::read("Ace of Spades\n".repeat(52).as_bytes()).unwrap();
    /// assert_eq!(deck.explain()[0], "missing: 2 of Spades");
    /// ```
    pub fn explain(&self) -> Vec<String> {
        let mut sentences: Vec<String> =
            missing(&self.cards()).iter().map(|card| format!("missing: {card}")).collect();
        for card in full_deck() {
            let copies = self.cards.iter().filter(|(name, _)| *name == card);
            let lines: Vec<String> = copies.map(|(_, line)| line.to_string()).collect();
            if lines.len() > 1 {
                let how = if lines.len() == 2 { "doubled" } else { "repeated" };
                sentences.push(format!("{how}: {card}, on lines {}", lines.join(", ")));
            }
        }
        sentences
    }

    /// The cards' proper names, in the order of the input.
    ///
    /// ```
    /// # use golf_receipts::deck::Deck;
    /// let deck = Deck::read("ACE OF SPADES, ".repeat(52).as_bytes()).unwrap();
    /// assert_eq!(deck.cards(), ["Ace of Spades"; 52]);
    /// ```
    pub fn cards(&self) -> Vec<&str> {
        self.cards.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Reads the puzzle's input, which must name exactly 52 cards. A title line may come first.
    ///
    /// ```
    /// # use golf_receipts::deck::Deck;
    /// let error = Deck::read("Ace of Spaces\n".as_bytes()).unwrap_err();
    /// assert!(error.to_string().starts_with("line 1: unknown card"));
    /// ```
    pub fn read(input: impl Read) -> Result<Self, InputError> {
        let full_deck = full_deck();
        let names: Vec<&str> = full_deck.iter().map(String::as_str).collect();
        let mut input = Input::new(input)?;
        let mut deck = Self { cards: Vec::new() };
        let mut title: Option<(String, usize)> = None;
        while input.advance()? {
            if title.is_none() && deck.cards.is_empty() && is_title(input.line(), &names) {
                title = Some((quote(input.line()), input.line_number()));
            } else {
                deck.add_line(&input, &names)?;
            }
        }
        let cards = count(deck.cards.len() as u64, "card");
        match (deck.cards.last(), title) {
            _ if deck.cards.len() == SIZE => Ok(deck),
            (_, Some((title, line))) => Err(InputError::at(
                line,
                format!("unknown card {title}; as a title it needs {SIZE} cards, but has {cards}"),
            )),
            (Some((last, line)), None) => Err(InputError::at(
                *line,
                format!("the input ends at \"{last}\" with {cards}; a deck has {SIZE}"),
            )),
            (None, None) => Err(InputError::empty("52 cards")),
        }
    }

    fn add_line(&mut self, input: &Input, names: &[&str]) -> Result<(), InputError> {
        let mut words = input.words();
        while !words.is_empty() {
            let typed = words.by_ref().take(3).collect::<Vec<&str>>().join(" ");
            let Some(&name) = names.iter().find(|name| name.eq_ignore_ascii_case(&typed)) else {
                return Err(input.error(unknown("card", &typed, names, SPELLINGS)));
            };
            if self.cards.len() == SIZE {
                let typed = quote(&typed);
                return Err(input.error(format!("{typed} makes 53 cards; a deck has {SIZE}")));
            }
            self.cards.push((name.to_owned(), input.line_number()));
        }
        Ok(())
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(answer(&self.cards()))
    }
}
