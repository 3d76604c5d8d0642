//! Speed only. Nobody need read this to believe an answer: `make check` holds it to the readable
//! solution, and `make prove` checks it on every legal hand.

mod exact;
mod lookup;
mod table;

pub(super) use exact::parse_exact;
pub use lookup::waits;
