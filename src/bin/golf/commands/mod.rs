//! One module for each command. `job` parses the arguments that several of them share.

pub mod cases;
pub mod check;
pub mod minify;
pub mod shave;
pub mod submit;
pub mod r#try;

mod job;
mod watch;
