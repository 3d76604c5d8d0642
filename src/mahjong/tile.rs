//! The 34 kinds of tile, and sets of them.

use crate::reference::mahjong::NAMES;
use std::fmt;

/// The ranks in a suit. The seven honours follow the three suits, like a short fourth.
pub(super) const RANKS: usize = 9;

/// A kind of tile. Tiles sort in the puzzle's output order and print as its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

/// A set of kinds, with a bit for each in output order.
pub(super) type Kinds = u64;

impl Tile {
    /// Every kind in output order: nine Characters, nine Bamboos, nine Dots, Winds, Dragons.
    pub const ALL: [Self; 34] = {
        let mut all = [Self(0); 34];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::at(index);
            index += 1;
        }
        all
    };

    pub(super) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// The two words of the name: the rank, then the suit.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        self.name().split_once(' ').expect("every name has two words")
    }

    pub(super) const fn bit(self) -> Kinds {
        1 << self.0
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
