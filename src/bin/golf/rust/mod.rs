//! Rust source as tokens, and ways to make it shorter.

mod cuts;
mod edit;
mod inline;
mod minify;
mod names;
mod pattern;
mod rewrites;
mod syntax;
mod token;

pub use edit::Edit;
pub use minify::{join, minify};
pub use rewrites::{STAGES, edits};
pub use syntax::{Tokens, split_generics};
pub use token::tokens;
