//! Readable solutions to three puzzles: name the [`card`] at a position, check a [`deck`], and
//! find the waits of a [`mahjong`] hand.
//!
//! All three read text as people type and save it, and refuse the rest with an [`InputError`].

pub mod card;
pub mod deck;
pub mod mahjong;

mod error;
mod input;

pub use error::InputError;
