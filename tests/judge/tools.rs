//! `golf minify`, `golf shave` and `golf submit`, and the files that must stay in step with them.

use crate::common::{Folder, GOLF, answers, in_repository, read};
use std::fs;

#[test]
fn the_readme_has_each_byte_count() {
    let readme = read("README.md");
    for name in answers() {
        let row_end = format!("(golf/{name}) | {} |\n", read(&format!("golf/{name}")).len());
        assert!(readme.contains(&row_end), "no row ends in {row_end:?}; run `make golf`");
    }
}

/// rustc is the independent witness here: the minified program must still build and pass.
#[test]
fn a_minified_program_still_works() {
    let folder = Folder::new();
    folder.write("long.rs", read("tests/wrong/mahjong.rs"));
    folder.write("short.rs", folder.golf(&["minify", "long.rs"]).answer());
    let program = folder.compile(&folder.0.join("short.rs"));
    folder.golf(&["try", "mahjong", "--", &program, "no-fault", "0"]).says(0, &["passed"]);

    folder.write("open.rs", "fn main() {\n\"");
    folder.golf(&["minify", "open.rs"]).says(2, &["open.rs: line 2", "never closed"]);
}

#[test]
fn shave_finds_the_waste_in_a_padded_answer_and_writes_nothing() {
    let folder = Folder::new();
    let cards = format!("{:?}", in_repository("tests/samples/card.txt"));
    // A file of its own keeps the tokens, and so the variants, few.
    folder.write("n", format!("|n:usize|include_str!({cards}).lines().nth(n).unwrap().split('\\t').last().unwrap().to_owned()"));
    let padded = r#"|n|(include!(env!("N")))((n+0))"#;
    folder.write("a.closure.rs", padded);
    let mut shave = folder.command(GOLF, &["shave", "card", "a.closure.rs"]);
    let ran = crate::common::finish(shave.env("N", folder.0.join("n")), b"");
    let ran = ran.says(0, &["drop \"+0\"", "to \"(n+0)\"", "shorter variants passed"]);
    assert!(!ran.stdout.contains("drop \"n+\""), "a wrong variant got through");
    assert_eq!(fs::read_to_string(folder.0.join("a.closure.rs")).unwrap(), padded);
    folder.assert_tidy();
}
