//! The reference binaries and their library.

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod brute_force;
mod input;
