//! The judge, through its command line.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod suite;
mod tools;

// Their answers are shell scripts.
#[cfg(unix)]
mod r#try;
#[cfg(unix)]
mod watch;

// It tests the guarantees that only Linux gives, and looks for processes in /proc.
#[cfg(target_os = "linux")]
mod survival;
