//! Why a tile is a wait, in words.

use super::hand::Hand;
use super::tile::Tile;
use crate::reference::mahjong::{COPIES, Counts, Meld, NAMES, Rules, TILES, Win, wins};

/// Lines that say how many of `tile` are left, then each form in which it wins, with one way to
/// split the tiles. `None` if it is not a wait. It searches, so it costs far more than `waits`.
///
/// ```
/// # use golf_receipts::mahjong::{Rules, Tile, explain};
/// let (hand, eight_bamboo) = ("2222333344446s".parse().unwrap(), Tile::ALL[16]);
/// let lines = explain(hand, eight_bamboo, Rules::PUZZLE).unwrap();
/// assert_eq!(lines, ["eight Bamboo, 4 left", "  all green"]);
/// assert_eq!(explain(hand, eight_bamboo, Rules::RIICHI), None);
/// ```
pub fn explain(hand: Hand, tile: Tile, rules: Rules) -> Option<Vec<String>> {
    let mut counts = hand.counts();
    let wins = wins(counts, tile.index(), rules);
    let heading = format!("{tile}, {} left", COPIES - counts[tile.index()]);
    counts[tile.index()] += 1;
    let forms = wins.iter().map(|win| format!("  {}", describe(win, counts)));
    (!wins.is_empty()).then(|| [heading].into_iter().chain(forms).collect())
}

fn describe(win: &Win, counts: Counts) -> String {
    let pairs: Vec<&str> =
        TILES.flat_map(|tile| vec![NAMES[tile]; usize::from(counts[tile] / 2)]).collect();
    match win {
        Win::FourMeldsAndAPair { melds, pair } => {
            let melds: Vec<String> = melds.iter().map(meld_name).collect();
            format!("four melds and a pair: {}; pair of {}", melds.join(", "), NAMES[*pair])
        }
        Win::SevenPairs => format!("seven pairs: {}", pairs.join(", ")),
        Win::ThirteenOrphans => format!("thirteen orphans: pair of {}", pairs.join(", ")),
        Win::AllGreen => "all green".to_owned(),
    }
}

/// Such as `three-four-five Dot`.
fn meld_name(meld: &Meld) -> String {
    let [(first, suit), (second, _), (third, _)] = meld.map(|tile| Tile::at(tile).words());
    format!("{first}-{second}-{third} {suit}")
}
