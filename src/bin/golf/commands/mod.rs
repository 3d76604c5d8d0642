//! One module for each command, and what they share.

pub mod cases;
pub mod check;
pub mod minify;
pub mod shave;
pub mod submit;
pub mod r#try;

mod job;
mod options;
mod puzzle_folder;
mod watch;
