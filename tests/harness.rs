//! The receipts: each reference binary and each golfed program prints the published answer, and
//! so the two agree byte for byte. The judge plays no part.

mod common;

use common::{CARD, DECK, Folder, MAHJONG, in_repository, read, run, sample};
use std::path::Path;

fn agree(reference: &str, golfed: &Path, published: &[[String; 2]]) {
    let folder = Folder::new();
    let golfed = folder.compile(golfed);
    for [input, answer] in published {
        let [by_reference, by_golf] =
            [reference, &golfed].map(|program| run(program, &[], input).answer());
        assert_eq!(&by_reference, answer, "the reference is wrong on {input:?}");
        assert_eq!(by_golf, by_reference, "the golfed answer differs on {input:?}");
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
    agree(CARD, &in_repository("golf/card.rs"), &all_cards());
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
    agree(CARD, &folder.0.join("main.rs"), &all_cards());
}

#[test]
fn deck() {
    agree(DECK, &in_repository("golf/deck.rs"), &[sample("deck-1"), sample("deck-2")]);
}

#[test]
fn mahjong() {
    agree(MAHJONG, &in_repository("golf/mahjong.rs"), &[sample("mahjong-1")]);
}
