//! Mah-jong for the judge: hands in batches, shrunk to the fewest that fail.

mod classes;
mod pool;

use super::built_in::{built_in, sample};
use super::case::{Inputs, SAMPLE};
use super::puzzle::Puzzle;
use super::rng::Rng;
use crate::reference::mahjong::{self as reference, NAMES};
use golf_receipts::mahjong::{self, Hand, Rules, Tile};
use pool::Tiles;

pub const PUZZLE: Puzzle = Puzzle {
    name: "mahjong",
    answers: &[built_in!("mahjong.rs")],
    example: sample!("mahjong-1.in"),
    reference: |input| reference::solve(input, reference::Rules::PUZZLE),
    quick: |rng| {
        let sample = (SAMPLE, sample!("mahjong-1.in").to_owned());
        [sample].into_iter().chain(batches(classes::sampled(rng), rng)).collect()
    },
    deep: |rng| {
        let mut classes = classes::exhaustive();
        classes.extend((0..10).flat_map(|_| classes::sampled(rng)));
        batches(classes, rng)
    },
    item: "hand",
    smaller,
    explain,
    any_case: false,
    from_zero: None,
};

const BATCH: usize = 1_000;

fn batches(classes: Vec<classes::Class>, rng: &mut Rng) -> Inputs {
    let mut inputs = Inputs::new();
    for (class, hands) in classes {
        let spell = |hand: Tiles| -> String {
            let hand = if class == classes::IN_ORDER { hand } else { rng.shuffled(hand) };
            hand.iter().map(|&tile| NAMES[tile]).collect::<Vec<&str>>().join(", ")
        };
        let lines: Vec<String> = hands.into_iter().map(spell).collect();
        inputs.extend(lines.chunks(BATCH).map(|lines| (class, input_of(lines))));
    }
    inputs
}

fn input_of(lines: &[impl std::borrow::Borrow<str>]) -> String {
    format!("{}\n{}\n", lines.len(), lines.join("\n"))
}

fn hands(input: &str) -> impl Iterator<Item = Hand> {
    let hands = mahjong::hands(input.as_bytes()).expect("a well-formed case");
    hands.map(|hand| hand.expect("a well-formed case"))
}

/// The hand whose answer was wrong, alone, then with all before it; then the batch less a part.
fn smaller(input: &str, line: usize) -> Vec<String> {
    let hands: Vec<&str> = input.lines().skip(1).collect();
    let wrong = line.min(hands.len() - 1);
    let mut batches: Vec<Vec<&str>> = vec![vec![hands[wrong]], hands[..=wrong].to_vec()];
    for parts in [2, 4, 8, 16].into_iter().filter(|parts| parts / 2 < hands.len()) {
        let bound = |part: usize| part * hands.len() / parts;
        batches.extend((0..parts).map(|i| [&hands[..bound(i)], &hands[bound(i + 1)..]].concat()));
    }
    // For faults that depend on T alone.
    batches.extend([32, 8, 1].map(|less| hands[..hands.len().saturating_sub(less)].to_vec()));
    batches.retain(|batch| (1..hands.len()).contains(&batch.len()));
    batches.dedup();
    batches.iter().map(|batch| input_of(batch)).collect()
}

/// The hand in short notation, the first wait that was missed, and tiles that are no waits.
fn explain(input: &str, line: usize, actual: &str) -> Vec<String> {
    let Some(hand) = hands(input).nth(line) else { return Vec::new() };
    let printed = actual.to_lowercase();
    let (listed, unlisted): (Vec<Tile>, Vec<Tile>) =
        Tile::ALL.iter().partition(|tile| printed.contains(&tile.to_string().to_lowercase()));
    let why = |tile: Tile| mahjong::explain(hand, tile, Rules::PUZZLE);

    let mut lines = vec![format!("the hand is {hand:#}")];
    if let Some(mut missed) = unlisted.into_iter().find_map(why) {
        missed[0].insert_str(0, "missed: ");
        lines.extend(missed);
    }
    if let Some(extra) = listed.into_iter().find(|&tile| why(tile).is_none()) {
        let all_held =
            input.lines().nth(line + 1).unwrap_or("").matches(&extra.to_string()).count() == 4;
        let reason = if all_held { "the hand holds all four" } else { "it completes no form" };
        lines.push(format!("no wait: {extra}, since {reason}"));
    }
    lines
}
