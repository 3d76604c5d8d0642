//! The fast paths of the `mahjong` binary. `make check` compares their answers with the readable
//! solution's, and `make prove` checks the table on every legal hand.

mod exact;
mod lookup;
mod table;

pub(super) use exact::parse_exact;
pub use lookup::waits;
