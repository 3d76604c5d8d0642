//! The judge, through its command line.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod checksums;
mod layers;
mod minify;
mod shave;
mod suite;

// These use shell scripts as answers.
#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod generators;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod link;
#[cfg(unix)]
mod lists;
#[cfg(unix)]
mod markers;
#[cfg(unix)]
mod options;
#[cfg(unix)]
mod posts;
#[cfg(unix)]
mod r#try;
#[cfg(unix)]
mod watch;

// These test the guarantees that only Linux gives, and look for processes in /proc.
#[cfg(target_os = "linux")]
mod survival;
