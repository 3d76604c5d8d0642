//! The 34 kinds of tile, and sets of them.

use super::Meld;
use std::{fmt, io};

/// The ranks in a suit. The seven honours follow the three suits, like a short fourth.
pub(super) const RANKS: usize = 9;
const FIRST_HONOUR: usize = 3 * RANKS;

#[rustfmt::skip]
const NAMES: [&str; 34] = [
    "one Character", "two Character", "three Character", "four Character", "five Character",
    "six Character", "seven Character", "eight Character", "nine Character",
    "one Bamboo", "two Bamboo", "three Bamboo", "four Bamboo", "five Bamboo",
    "six Bamboo", "seven Bamboo", "eight Bamboo", "nine Bamboo",
    "one Dot", "two Dot", "three Dot", "four Dot", "five Dot",
    "six Dot", "seven Dot", "eight Dot", "nine Dot",
    "east Wind", "south Wind", "west Wind", "north Wind",
    "red Dragon", "green Dragon", "white Dragon",
];

/// A kind of tile. Tiles sort in the puzzle's output order and print as its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

/// A set of kinds, with a bit for each in output order.
pub(super) type Kinds = u64;

impl Tile {
    /// Every kind in output order: nine Characters, nine Bamboos, nine Dots, Winds, Dragons.
    pub const ALL: [Self; 34] = Self::named(NAMES);

    #[rustfmt::skip]
    pub(super) const ORPHANS: [Self; 13] = Self::named([
        "one Character", "nine Character", "one Bamboo", "nine Bamboo", "one Dot", "nine Dot",
        "east Wind", "south Wind", "west Wind", "north Wind",
        "red Dragon", "green Dragon", "white Dragon",
    ]);

    #[rustfmt::skip]
    pub(super) const GREENS: [Self; 6] = Self::named([
        "two Bamboo", "three Bamboo", "four Bamboo", "six Bamboo", "eight Bamboo", "green Dragon",
    ]);

    /// The melds in which this is the lowest tile. Honours make no runs, and none passes nine.
    pub(super) fn melds(self) -> impl Iterator<Item = Meld> {
        let starts_a_run = self.index() < FIRST_HONOUR && self.index() % RANKS + 2 < RANKS;
        let run = starts_a_run.then_some([self, Self(self.0 + 1), Self(self.0 + 2)]);
        [[self; 3]].into_iter().chain(run)
    }

    pub(super) const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// The two words of the name: the rank, then the suit.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        self.name().split_once(' ').expect("every name has two words")
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn bit(self) -> Kinds {
        1 << self.0
    }

    /// Lets the lists above be written in words. A misspelt name does not compile.
    const fn named<const N: usize>(names: [&str; N]) -> [Self; N] {
        let mut tiles = [Self(0); N];
        let mut i = 0;
        while i < N {
            if tiles[i].name().eq_ignore_ascii_case(names[i]) {
                i += 1;
            } else {
                tiles[i].0 += 1;
            }
        }
        tiles
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The tiles that would make a hand a win. It prints as the puzzle's answer for that hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waits(pub(super) Kinds);

impl Waits {
    /// The tiles in output order, at a constant cost each.
    ///
    /// ```
    /// # use golf_receipts::mahjong::{Rules, Tile, waits};
    /// let nine_gates = waits("1112345678999m".parse().unwrap(), Rules::PUZZLE);
    /// assert_eq!(nine_gates.tiles().collect::<Vec<Tile>>(), Tile::ALL[..9]);
    /// ```
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Tile(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// Writes the answer and a line end: as `writeln!` would, without the cost of formatting.
    ///
    /// ```
    /// # use golf_receipts::mahjong::{Rules, waits};
    /// let mut out = Vec::new();
    /// waits("123456789m1111p".parse().unwrap(), Rules::PUZZLE).write_line(&mut out).unwrap();
    /// assert_eq!(out, b"None\n");
    /// ```
    #[inline]
    pub fn write_line(self, out: &mut impl io::Write) -> io::Result<()> {
        self.spell(|text| out.write_all(text.as_bytes()))?;
        out.write_all(b"\n")
    }

    #[inline]
    fn spell<E>(self, mut write: impl FnMut(&str) -> Result<(), E>) -> Result<(), E> {
        let mut tiles = self.tiles();
        let Some(first) = tiles.next() else { return write("None") };
        write(first.name())?;
        tiles.try_for_each(|tile| write(", ").and_then(|()| write(tile.name())))
    }
}

impl fmt::Display for Waits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(|text| f.write_str(text))
    }
}
