//! Rust source as tokens, and ways to make it shorter.

mod minify;
mod token;
mod variant;

pub use minify::minify;
pub use token::tokens;
pub use variant::{Variant, variants};
