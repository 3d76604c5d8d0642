//! The answer for one hand.

use super::tile::{Kinds, Tile};
use std::{fmt, io};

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
            let lowest = (rest != 0).then(|| Tile::at(rest.trailing_zeros() as usize))?;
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
