//! Solutions to three puzzles: name the [`card`] at a position, check a [`deck`], and find the
//! waits of a [`mahjong`] hand.
//!
//! The files in `src/reference/` define the puzzles. These modules add readers that take text as
//! people type and save it, and refuse the rest with an [`InputError`].

pub mod card;
pub mod deck;
pub mod mahjong;

mod error;
mod input;
mod spelling;
mod words;

pub use error::InputError;

// These two are public only for the `golf` binary. They are no part of the library's stable API.
#[doc(hidden)]
pub mod reference;
#[doc(hidden)]
pub use input::as_utf8;
