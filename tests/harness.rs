//! The receipts: published = readable = reference binary = golfed, byte for byte.

mod common;

use common::{CARD, DECK, Folder, GOLF, MAHJONG, answers, in_repository, read, run, sample};
use std::path::Path;

/// The judge plays no part here: each program is built by bare rustc, or by cargo.
fn agree(puzzle: &str, binary: &str, golfed: &Path, published: &[[String; 2]]) {
    let folder = Folder::new();
    let readable = in_repository(&format!("src/reference/{puzzle}.rs"));
    let programs = [
        (
            "the readable solution",
            folder.compile_with(&readable, &["--edition=2021", "-Dwarnings"]),
        ),
        ("the reference binary", binary.to_owned()),
        ("the golfed answer", folder.compile(golfed)),
    ];
    for [input, answer] in published {
        for (name, program) in &programs {
            assert_eq!(&run(program, &[], input).answer(), answer, "{name} is wrong on {input:?}");
        }
    }
}

fn all_cards() -> Vec<[String; 2]> {
    let row = |line: &str| {
        <[&str; 2]>::from(line.split_once('\t').unwrap()).map(|cell| format!("{cell}\n"))
    };
    let cards: Vec<[String; 2]> = read("tests/samples/card.txt").lines().map(row).collect();
    assert_eq!(cards.len(), 52);
    cards
}

#[test]
fn card() {
    agree("card", CARD, &in_repository("golf/card.rs"), &all_cards());
}

/// The challenge lets a function count from 0 or from 1; its answer for 1 tells which.
#[test]
fn card_closure() {
    let program = format!(
        r#"fn main() {{
            let f: fn(usize) -> String = {};
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let position: usize = input.trim().parse().unwrap();
            println!("{{}}", f(position - usize::from(f(1) != "two of hearts")));
        }}"#,
        read("golf/card.closure.rs")
    );
    let folder = Folder::new();
    folder.write("main.rs", program);
    agree("card", CARD, &folder.0.join("main.rs"), &all_cards());
}

#[test]
fn deck() {
    agree("deck", DECK, &in_repository("golf/deck.rs"), &[sample("deck-1"), sample("deck-2")]);
}

#[test]
fn mahjong() {
    agree("mahjong", MAHJONG, &in_repository("golf/mahjong.rs"), &[sample("mahjong-1")]);
}

/// The binary answers by table, and the judge expects what the readable solution prints.
#[test]
fn the_table_agrees_with_the_readable_solution() {
    Folder::new().golf(&["try", "mahjong", "--", MAHJONG]).says(0, &["passed"]);
}

#[test]
fn each_explained_answer_minifies_to_its_golfed_file() {
    for name in answers() {
        let explained = in_repository(&format!("golf/explained/{name}"));
        let minified = run(GOLF, &["minify", explained.to_str().unwrap()], "").answer();
        assert_eq!(minified, read(&format!("golf/{name}")), "run `make golf`");
    }
}
