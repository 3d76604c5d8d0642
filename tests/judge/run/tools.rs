//! Compilers and interpreters, and a set-up in which they do not work.

use crate::common::{Folder, GOLF, finish, read};
use std::path::Path;

#[test]
fn a_broken_set_up_is_no_verdict() {
    let folder = Folder::new();
    folder.write("a.rs", read("golf/card.rs"));
    folder.write("a.py", "print(1)");
    let script = |name: &str, body: &str| {
        folder.write("body", format!("#!/bin/sh\n{body}"));
        // Copied by another process: a file that this one holds open for writing cannot be run.
        finish(&mut folder.command("install", &["-m755", "body", name]), b"").answer();
        folder.0.join(name)
    };
    let judge = |file: &str, name: &str, value: &Path| {
        finish(folder.command(GOLF, &["try", "card", file]).env(name, value), b"")
    };
    for flags in ["-Clinker=false", "--sysroot=/nowhere"] {
        let rustc = script("my-rustc", &format!(r#"exec rustc {flags} "$@""#));
        judge("a.rs", "RUSTC", &rustc).says(2, &["my-rustc does not work here"]);
    }
    script("python3", "echo no such version >&2; exit 127");
    judge("a.py", "PATH", &folder.0).says(2, &["python3 does not work here", "no such version"]);
    judge("a.rs", "TMPDIR", &folder.0.join("gone")).says(2, &["cannot make a folder"]);
    judge("a.rs", "TMPDIR", Path::new("")).says(0, &["passed"]);
    folder.assert_tidy();
}

#[test]
fn rustc_speaks_for_itself_and_the_edition_holds() {
    let folder = Folder::new();
    folder.write("old.rs", format!("{}\nfn gen(){{}}", read("golf/card.rs")));
    folder
        .golf(&["try", "card", "old.rs"])
        .says(1, &["does not compile", "with rustc 1.", "reserved keyword", "--> old.rs:"]);
    folder.golf(&["try", "card", "--edition", "2021", "old.rs"]).says(0, &["passed"]);
}

#[test]
fn a_missing_or_broken_rustc_is_explained_in_one_line() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main(){}");
    let judge = || {
        finish(
            folder
                .command(GOLF, &["try", "card", "a.rs"])
                .env("PATH", &folder.0)
                .env_remove("RUSTC"),
            b"",
        )
    };
    assert_eq!(judge().says(2, &["need rustc on the PATH"]).stderr.lines().count(), 1);
    let rustc = format!("rustc{}", std::env::consts::EXE_SUFFIX);
    std::fs::hard_link(crate::common::CARD, folder.0.join(rustc)).unwrap();
    assert_eq!(judge().says(2, &["rustc does not work here"]).stderr.lines().count(), 1);
    folder.assert_tidy();
}
