//! `golf check`, on the built-in answers and on a `golf/` folder that has been tampered with.

use crate::common::{Folder, read};

#[test]
fn far_from_a_checkout_it_judges_the_built_in_answers() {
    let ran = Folder::new()
        .golf(&["check", "card", "deck"])
        .says(0, &["answer", "bytes", "cases", "verdict"]);
    assert!(ran.stderr.contains("the built-in deck.rs"));
    for file in ["card.rs", "card.closure.rs", "deck.rs"] {
        let row = ran.stdout.lines().find(|row| row.starts_with(file)).unwrap();
        let bytes = read(&format!("golf/{file}")).len();
        assert!(row.contains(&format!(" {bytes} ")) && row.ends_with("passed"), "{row}");
    }
}

#[test]
fn a_broken_answer_in_the_folder_fails() {
    let (folder, deck) = (Folder::new(), read("golf/deck.rs"));
    for (source, verdict) in [
        (format!("{deck}\n"), "has a final newline"),
        (format!("\u{FEFF}{deck}"), "has a byte order mark"),
        (format!("\r{deck}"), "has a carriage return"),
        (r#"fn main(){println!("YES")}"#.to_owned(), "wrong output"),
        (deck[1..].to_owned(), "does not compile"),
    ] {
        folder.write("golf/deck.rs", source);
        let ran = folder.golf(&["check", "deck"]).says(1, &[verdict]);
        assert_eq!(ran.stderr, "checking golf/deck.rs\n");
    }
    folder.golf(&["check", "chess"]).says(2, &["unknown puzzle", "card, ", "mahjong"]);
}

#[test]
fn it_advises_only_the_flags_that_it_takes() {
    let folder = Folder::new();
    folder.write("golf/deck.rs", "fn main(){loop{}}");
    folder
        .golf(&["check", "deck", "--timeout", "0.2"])
        .says(1, &["too slow", "after 200ms", "--timeout"]);

    folder.write("golf/deck.rs", r#"fn main(){print!("YES")}"#);
    let report = folder.golf(&["check", "deck"]).says(1, &["only in white space"]);
    assert!(!report.stdout.contains("--lenient"), "{report:?}");
}

#[test]
fn only_in_this_repository_must_the_folder_be_exactly_ours() {
    let folder = Folder::new();
    folder.write("golf/handicaps.txt", "");
    assert!(folder.golf(&["check", "card"]).says(0, &[]).stderr.contains("the built-in card.rs"));

    folder.write("Cargo.toml", read("Cargo.toml"));
    folder.golf(&["check", "card"]).says(2, &["handicaps.txt", "not among"]);
    std::fs::remove_file(folder.0.join("golf/handicaps.txt")).unwrap();
    folder.golf(&["check", "card"]).says(2, &["cannot read", "card.rs"]);
}
