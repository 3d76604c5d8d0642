//! The waits of a mah-jong hand: the tiles that would make its 13 a win.
//!
//! The solution is in `src/reference/mahjong.rs`, and [`explain()`] runs on it. [`waits()`] reaches
//! the same answers by table, in `fast/`.
//!
//! ```
//! use golf_receipts::mahjong::{Hand, Rules, waits};
//!
//! let hand: Hand = "2233345m345p123s".parse().unwrap();
//! let answer = waits(hand, Rules::PUZZLE).to_string();
//! assert_eq!(answer, "two Character, three Character, six Character");
//! ```

mod explain;
mod fast;
mod hand;
mod line;
mod notation;
mod pile;
mod reader;
mod tile;
mod waits;

pub use crate::reference::mahjong::Rules;
pub use explain::explain;
pub use fast::waits;
pub use hand::Hand;
pub use reader::hands;
pub use tile::Tile;
pub use waits::Waits;
