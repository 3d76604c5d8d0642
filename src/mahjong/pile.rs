//! A count of the tiles read so far, which becomes a hand once there are 13.

use super::tile::{Kinds, Tile};

#[derive(Clone, Copy, Default)]
pub(super) struct Pile {
    /// The kinds seen at least once, and so on up to five times.
    pub seen: [Kinds; 5],
    pub size: usize,
}

impl Pile {
    #[inline]
    pub fn add(&mut self, kind: Kinds) {
        let [once, twice, thrice, four, five] = &mut self.seen;
        *five |= *four & kind;
        *four |= *thrice & kind;
        *thrice |= *twice & kind;
        *twice |= *once & kind;
        *once |= kind;
        self.size += 1;
    }

    /// A tile of which there are five or more.
    pub fn fifth_copy(self) -> Option<Tile> {
        let [.., five] = self.seen;
        Tile::ALL.into_iter().find(|tile| five & tile.bit() != 0)
    }
}
