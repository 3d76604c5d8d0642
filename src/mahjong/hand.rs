//! A legal hand: 13 tiles, with no more than four of a kind.

use super::notation;
use super::tile::{Kinds, Tile};
use std::fmt;

pub(super) const HAND_SIZE: usize = 13;

/// Thirteen tiles, in no order.
///
/// It parses from tile names or short notation. `{}` prints the names, and `{:#}` the notation.
///
/// ```
/// # use golf_receipts::mahjong::Hand;
/// let hand: Hand = "777z 123s 123456m 0p".parse().unwrap();
/// assert_eq!(format!("{hand:#}"), "123456m123s5p777z");
/// assert!(hand.to_string().ends_with("five Dot, red Dragon, red Dragon, red Dragon"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The kinds held at least once, twice, three times and four times.
    pub(super) held: [Kinds; 4],
}

impl Hand {
    /// The hand of these tiles, or `None` if five are alike.
    ///
    /// ```
    /// # use golf_receipts::mahjong::{Hand, Tile};
    /// assert!(Hand::new(std::array::from_fn(|i| Tile::ALL[i / 4])).is_some());
    /// assert!(Hand::new(std::array::from_fn(|i| Tile::ALL[i / 5])).is_none());
    /// ```
    #[inline]
    pub fn new(tiles: [Tile; HAND_SIZE]) -> Option<Self> {
        let mut pile = Pile::default();
        for tile in tiles {
            pile.add(tile.bit());
        }
        pile.hand()
    }

    /// The tiles, sorted.
    pub(super) fn tiles(self) -> impl Iterator<Item = Tile> {
        Tile::ALL.into_iter().flat_map(move |tile| std::iter::repeat_n(tile, self.copies(tile)))
    }

    /// How many of this kind lie outside the hand.
    pub(super) fn copies_left(self, tile: Tile) -> usize {
        4 - self.copies(tile)
    }

    fn copies(self, tile: Tile) -> usize {
        self.held.iter().filter(|&kinds| kinds & tile.bit() != 0).count()
    }
}

/// A hand being gathered: the kinds seen at least once, and so on up to five times.
#[derive(Default)]
pub(super) struct Pile([Kinds; 5]);

impl Pile {
    #[inline]
    pub fn add(&mut self, kind: Kinds) {
        let [once, twice, thrice, four, five] = &mut self.0;
        *five |= *four & kind;
        *four |= *thrice & kind;
        *thrice |= *twice & kind;
        *twice |= *once & kind;
        *once |= kind;
    }

    /// The hand, once 13 tiles are in, unless five are alike.
    #[inline]
    pub fn hand(self) -> Option<Hand> {
        let [held @ .., five] = self.0;
        (five == 0).then_some(Hand { held })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return f.write_str(&notation::print(self.tiles()));
        }
        f.write_str(&self.tiles().map(Tile::name).collect::<Vec<&str>>().join(", "))
    }
}
