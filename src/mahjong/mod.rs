//! # The Quintessence of Chinese Culture - Mah-jong
//!
//! There are 34 kinds of tile, four of each. Given a hand of 13, list its *waits*: the tiles that
//! would make it a win. Fourteen tiles win as four melds and a pair, as seven pairs, as thirteen
//! orphans, or as all green.
//!
//! So add each tile in turn and try the four forms, as this file does. [`explain()`] runs on this
//! definition. [`waits`] reaches the same answers by table, in `lookup.rs`.
//!
//! ```
//! use golf_receipts::mahjong::{Hand, Rules, waits};
//!
//! let hand: Hand = "2233345m345p123s".parse().unwrap();
//! let answer = waits(hand, Rules::PUZZLE).to_string();
//! assert_eq!(answer, "two Character, three Character, six Character");
//! ```

mod exact;
mod explain;
mod hand;
mod lookup;
mod notation;
mod read;
mod table;
mod tile;
mod words;

pub use explain::explain;
pub use hand::Hand;
pub use lookup::waits;
pub use read::hands;
pub use tile::{Tile, Waits};

/// A choice on the two points that the puzzle's statement leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Seven pairs must be of seven kinds, so four alike are not two pairs.
    pub distinct_pairs: bool,
    /// Green tiles win by their colour alone.
    pub all_green: bool,
}

impl Rules {
    /// The statement, read literally.
    pub const PUZZLE: Self = Self { distinct_pairs: false, all_green: true };
    /// Japanese riichi's rules.
    pub const RIICHI: Self = Self { distinct_pairs: true, all_green: false };
}

/// Three alike, or a run of three in one suit.
type Meld = [Tile; 3];

/// One way in which fourteen tiles win.
enum Win {
    FourMeldsAndAPair { melds: Vec<Meld>, pair: Tile },
    SevenPairs { pairs: Vec<Tile> },
    ThirteenOrphans { pair: Tile },
    AllGreen,
}

/// The forms in which `hand` wins with `tile`. The tile is a wait if there are any.
fn wins(hand: Hand, tile: Tile, rules: Rules) -> Vec<Win> {
    if hand.copies_left(tile) == 0 {
        return Vec::new();
    }
    let mut tiles: Vec<Tile> = hand.tiles().chain([tile]).collect();
    tiles.sort();
    let forms = [
        four_melds_and_a_pair(&tiles),
        seven_pairs(&tiles, rules),
        thirteen_orphans(&tiles),
        all_green(&tiles, rules),
    ];
    forms.into_iter().flatten().collect()
}

/// Some pair leaves tiles that split into melds. Here and below, `tiles` are sorted.
fn four_melds_and_a_pair(tiles: &[Tile]) -> Option<Win> {
    tiles.iter().find_map(|&pair| {
        let melds = split_into_melds(&without(tiles, &[pair, pair])?)?;
        Some(Win::FourMeldsAndAPair { melds, pair })
    })
}

/// Taken two at a time, the tiles match.
fn seven_pairs(tiles: &[Tile], rules: Rules) -> Option<Win> {
    let pairs = tiles.chunks(2).map(|two| (two[0] == two[1]).then_some(two[0]));
    let pairs: Vec<Tile> = pairs.collect::<Option<_>>()?;
    let distinct = pairs.windows(2).all(|two| two[0] != two[1]);
    (distinct || !rules.distinct_pairs).then_some(Win::SevenPairs { pairs })
}

/// One of each orphan leaves one more orphan.
fn thirteen_orphans(tiles: &[Tile]) -> Option<Win> {
    let pair = without(tiles, &Tile::ORPHANS)?[0];
    Tile::ORPHANS.contains(&pair).then_some(Win::ThirteenOrphans { pair })
}

/// Every tile is green; no melds are needed.
fn all_green(tiles: &[Tile], rules: Rules) -> Option<Win> {
    let green = tiles.iter().all(|tile| Tile::GREENS.contains(tile));
    (green && rules.all_green).then_some(Win::AllGreen)
}

/// The lowest tile must be one of three alike, or start a run. Try both, and split the rest.
fn split_into_melds(tiles: &[Tile]) -> Option<Vec<Meld>> {
    let Some(&lowest) = tiles.first() else { return Some(Vec::new()) };
    lowest.melds().find_map(|meld| {
        let rest = split_into_melds(&without(tiles, &meld)?)?;
        Some([vec![meld], rest].concat())
    })
}

/// What is left of `tiles` once `taken` are gone, if they are all there.
fn without(tiles: &[Tile], taken: &[Tile]) -> Option<Vec<Tile>> {
    let mut rest = tiles.to_vec();
    for tile in taken {
        rest.remove(rest.iter().position(|other| other == tile)?);
    }
    Some(rest)
}
