//! The judge, through its command line. Each folder here tests the folder of the same name in
//! `src/bin/golf`. Tests marked `unix` use shell scripts as answers.

#[path = "../common/mod.rs"]
mod common;

#[cfg(unix)]
mod answer {
    mod commands;
    mod functions;
    mod languages;
    mod markers;
    mod sizes;
}

mod commands {
    mod cases;
    mod check;
    #[cfg(unix)]
    mod input;
    mod minify;
    mod usage;
    #[cfg(unix)]
    mod watch;
}

#[cfg(unix)]
mod judge {
    mod compare;
    mod flaky;
    mod lenient;
}

mod layers;

#[cfg(unix)]
mod post;

#[cfg(unix)]
mod puzzles {
    mod built_in;
    mod checkers;
    mod checksums;
    mod folders;
    mod generators;
    mod kattis;
    mod layouts;
    mod lists;
    mod suites;
}

#[cfg(unix)]
mod readme;

#[cfg(unix)]
mod report {
    mod again;
    mod failures;
}

#[cfg(unix)]
mod run {
    mod limits;
    // It tests what only Linux guarantees, and looks for processes in /proc.
    #[cfg(target_os = "linux")]
    mod survival;
    mod tools;
}

mod shave;
