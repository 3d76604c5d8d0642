//! The puzzles: their cases, and how to shrink and explain one.

pub mod folder;

mod built_in;
mod card;
mod case;
mod deck;
mod mahjong;
mod puzzle;
mod rng;
mod suite;

pub use built_in::BuiltIn;
pub use case::{Case, Origin, SAMPLE};
pub use puzzle::Puzzle;
#[cfg(test)]
pub use rng::Rng;
pub use suite::{Depth, Suite};

pub const PUZZLES: &[&Puzzle] = &[&card::PUZZLE, &deck::PUZZLE, &mahjong::PUZZLE];

pub fn names() -> String {
    PUZZLES.iter().map(|puzzle| puzzle.name).collect::<Vec<&str>>().join(", ")
}
