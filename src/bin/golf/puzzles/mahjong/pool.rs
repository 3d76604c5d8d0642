//! Ways to deal tiles that win or nearly win, since tiles dealt at random almost never do.

use crate::rng::Rng;
use golf_receipts::reference::mahjong::{COPIES, NAMES, TILES, is_green, is_orphan, melds_from};

/// A tile's place in output order: 0 to 8 Characters, 9 to 17 Bamboos, 18 to 26 Dots, then honours.
pub type Kind = usize;
pub type Tiles = Vec<Kind>;
pub type Three = [Kind; 3];

pub const KINDS: usize = NAMES.len();
pub const HONOURS: std::ops::Range<Kind> = 27..KINDS;
pub const SUIT_STARTS: [Kind; 3] = [0, 9, 18];

pub fn orphans() -> Tiles {
    TILES.filter(|&kind| is_orphan(kind)).collect()
}

pub fn greens() -> Tiles {
    TILES.filter(|&kind| is_green(kind)).collect()
}

/// Kinds to deal from, and the melds that they make.
pub struct Pool {
    pub kinds: Tiles,
    pub melds: Vec<Three>,
}

impl Pool {
    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        let kinds: Tiles = kinds.into_iter().collect();
        let melds = kinds.iter().flat_map(|&kind| melds_from(kind));
        let melds = melds.filter(|meld| meld.iter().all(|kind| kinds.contains(kind))).collect();
        Self { kinds, melds }
    }

    /// Fills `tiles` up to 14 with melds, and with a pair if the count needs one.
    pub fn win(&self, rng: &mut Rng, tiles: &[Kind]) -> Tiles {
        self.top_up(rng, tiles, 14, |rng, lacking| match lacking % 3 {
            0 => rng.pick(&self.melds).to_vec(),
            _ => vec![rng.pick(&self.kinds); 2],
        })
    }

    /// Fills `tiles` up to 14 with pairs.
    pub fn pairs(&self, rng: &mut Rng, tiles: &[Kind]) -> Tiles {
        self.top_up(rng, tiles, 14, |rng, _| vec![rng.pick(&self.kinds); 2])
    }

    /// Fills `tiles` up to 13 with any tiles.
    pub fn hand(&self, rng: &mut Rng, tiles: &[Kind]) -> Tiles {
        self.top_up(rng, tiles, 13, |rng, _| vec![rng.pick(&self.kinds)])
    }

    /// A hand one tile short of four melds and a pair.
    pub fn ready(&self, rng: &mut Rng) -> Tiles {
        let win = self.win(rng, &[]);
        without_any(rng, win)
    }

    /// `hand` with one tile exchanged.
    pub fn near(&self, rng: &mut Rng, hand: Tiles) -> Tiles {
        let twelve = without_any(rng, hand);
        self.hand(rng, &twelve)
    }

    /// Adds groups to `start` until there are `size` tiles, skipping any group that would make a
    /// fifth copy. After 100 tries it starts again.
    fn top_up(
        &self,
        rng: &mut Rng,
        start: &[Kind],
        size: usize,
        group: impl Fn(&mut Rng, usize) -> Tiles,
    ) -> Tiles {
        loop {
            let mut tiles = start.to_vec();
            for _ in 0..100 {
                let before = tiles.len();
                if before == size {
                    return tiles;
                }
                tiles.extend(group(rng, size - before));
                if tiles[before..].iter().any(|&kind| copies(&tiles, kind) > COPIES.into()) {
                    tiles.truncate(before);
                }
            }
        }
    }

    /// Every legal hand of these kinds.
    pub fn every_hand(&self) -> Vec<Tiles> {
        self.every_choice().into_iter().filter(|tiles| tiles.len() == 13).collect()
    }

    /// Every way to hold up to 13 tiles of these kinds, each in the order of the kinds.
    pub fn every_choice(&self) -> Vec<Tiles> {
        let mut choices: Vec<Tiles> = vec![Vec::new()];
        for &kind in &self.kinds {
            let with_copies =
                |tiles: &Tiles| [0, 1, 2, 3, 4].map(|n| [tiles, &[kind; 4][..n]].concat());
            choices =
                choices.iter().flat_map(with_copies).filter(|tiles| tiles.len() <= 13).collect();
        }
        choices
    }
}

pub fn copies(tiles: &[Kind], kind: Kind) -> usize {
    tiles.iter().filter(|&&other| other == kind).count()
}

pub fn without(mut tiles: Tiles, at: usize) -> Tiles {
    tiles.remove(at);
    tiles
}

pub fn without_any(rng: &mut Rng, tiles: Tiles) -> Tiles {
    let at = rng.below(tiles.len());
    without(tiles, at)
}
