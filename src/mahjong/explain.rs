//! Why a tile is a wait, in words.

use super::{Hand, Meld, Rules, Tile, Win, wins};
use std::fmt;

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
    let forms: Vec<String> = wins(hand, tile, rules).iter().map(|win| format!("  {win}")).collect();
    let heading = format!("{tile}, {} left", hand.copies_left(tile));
    (!forms.is_empty()).then(|| [vec![heading], forms].concat())
}

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FourMeldsAndAPair { melds, pair } => {
                let melds: Vec<String> = melds.iter().map(meld_name).collect();
                write!(f, "four melds and a pair: {}; pair of {pair}", melds.join(", "))
            }
            Self::SevenPairs { pairs } => {
                let pairs: Vec<&str> = pairs.iter().map(|pair| pair.name()).collect();
                write!(f, "seven pairs: {}", pairs.join(", "))
            }
            Self::ThirteenOrphans { pair } => write!(f, "thirteen orphans: pair of {pair}"),
            Self::AllGreen => write!(f, "all green"),
        }
    }
}

/// Such as `three-four-five Dot`.
fn meld_name(meld: &Meld) -> String {
    format!("{} {}", meld.map(|tile| tile.words().0).join("-"), meld[0].words().1)
}
