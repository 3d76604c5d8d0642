//! The readable solutions, which define the puzzles. All else takes its names and rules from here.
//!
//! Each file is also a whole program: `rustc --edition=2021 -O src/reference/mahjong.rs`.
#![allow(dead_code, reason = "a file's `main` runs only when the file is compiled alone")]

pub mod card;
pub mod deck;
pub mod mahjong;
