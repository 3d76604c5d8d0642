//! One module for each command. `attempt` is `golf try`, since `try` is a keyword.

pub mod attempt;
pub mod cases;
pub mod check;
pub mod minify;
pub mod shave;
pub mod submit;
