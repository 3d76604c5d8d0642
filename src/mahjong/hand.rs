//! A legal hand: 13 tiles, with no more than four of a kind.

use super::notation;
use super::pile::Pile;
use super::tile::{Kinds, Tile};
use crate::reference::mahjong::Counts;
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
        Self::of(pile)
    }

    /// The hand that a pile makes, if it has 13 tiles and no five alike.
    #[inline]
    pub(super) fn of(pile: Pile) -> Option<Self> {
        let [held @ .., five] = pile.seen;
        (pile.size == HAND_SIZE && five == 0).then_some(Self { held })
    }

    pub(super) fn counts(self) -> Counts {
        Tile::ALL
            .map(|tile| self.held.iter().filter(|&kinds| kinds & tile.bit() != 0).count() as u8)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = Tile::ALL.into_iter().zip(self.counts());
        let tiles = counted.flat_map(|(tile, count)| std::iter::repeat_n(tile, count.into()));
        if f.alternate() {
            return f.write_str(&notation::print(tiles));
        }
        f.write_str(&tiles.map(Tile::name).collect::<Vec<&str>>().join(", "))
    }
}
