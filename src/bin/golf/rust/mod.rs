//! Rust source as tokens, and how to join them with the fewest spaces.

pub mod expression;
pub mod syntax;

mod minify;
mod token;

pub use minify::{join, minify};
pub use token::tokens;
