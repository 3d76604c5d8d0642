//! One module for each command, and the options that they share.

pub mod cases;
pub mod check;
pub mod minify;
pub mod shave;
pub mod submit;
pub mod r#try;

mod options;
