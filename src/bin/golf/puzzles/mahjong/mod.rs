//! Mah-jong for the judge: hands in batches, shrunk to the fewest that fail.

mod classes;
mod pool;

use super::built_in::{built_in, sample};
use super::case::{Inputs, SAMPLE};
use super::puzzle::Puzzle;
use super::rng::Rng;
use crate::reference::mahjong::{self as reference, NAMES};
use classes::Class;
use golf_receipts::InputError;
use golf_receipts::mahjong::{self, Hand, Rules, Tile};
use pool::Tiles;

pub const PUZZLE: Puzzle = Puzzle {
    name: "mahjong",
    answers: &[built_in!("mahjong.rs")],
    reference: |input, Rules { distinct_pairs, all_green, .. }| {
        reference::solve(input, reference::Rules { distinct_pairs, all_green })
    },
    tidy,
    quick: |rng| {
        let sample = (SAMPLE, sample!("mahjong-1.in").to_owned());
        [vec![sample], batches(classes::quick(rng), 1_000, rng)].concat()
    },
    deep: |rng| {
        let long = vec![("T of five digits", classes::sparse(rng, 10_000))];
        [batches(long, 10_000, rng), batches(classes::deep(rng), 1_000, rng)].concat()
    },
    // Small batches, so that a slow answer can stop soon after its time is up.
    fresh: |rng| batches(classes::fresh(rng), 200, rng),
    item: "hand",
    items: |input| input.lines().count() - 1,
    smaller,
    explain,
    has_readings: true,
    ..Puzzle::BLANK
};

fn batches(classes: Vec<Class>, size: usize, rng: &mut Rng) -> Inputs {
    let mut inputs = Inputs::new();
    for (class, hands) in classes {
        let order =
            |hand: Tiles| if class == classes::IN_ORDER { hand } else { rng.shuffled(hand) };
        let lines: Vec<String> = hands.into_iter().map(order).map(|hand| spell(&hand)).collect();
        inputs.extend(lines.chunks(size).map(|lines| (class, input_of(lines))));
    }
    inputs
}

fn spell(tiles: &[usize]) -> String {
    tiles.iter().map(|&tile| NAMES[tile]).collect::<Vec<&str>>().join(", ")
}

fn input_of(lines: &[impl std::borrow::Borrow<str>]) -> String {
    format!("{}\n{}\n", lines.len(), lines.join("\n"))
}

/// A `Hand` forgets the order of its tiles, on which a fault may depend. So where the text spells
/// a hand in names, those are kept in their order.
fn tidy(text: &[u8]) -> Result<String, InputError> {
    let hands: Vec<Hand> = mahjong::hands(text)?.collect::<Result<_, _>>()?;
    let words: Vec<&[u8]> =
        text.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect();
    let named = words.windows(2).map(|two| two.join(&b' ')).filter_map(|typed| {
        NAMES.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(&typed))
    });
    let named: Tiles = named.collect();
    let mut typed = named.chunks(13).map(spell).peekable();
    let line =
        |&hand: &Hand| typed.next_if(|line| line.parse() == Ok(hand)).unwrap_or(hand.to_string());
    Ok(input_of(&hands.iter().map(line).collect::<Vec<String>>()))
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
fn explain(input: &str, rules: Rules, line: usize, actual: &str) -> Vec<String> {
    let Some(spelled) = input.lines().nth(line + 1) else { return Vec::new() };
    let hand: Hand = spelled.parse().expect("a well-formed case");
    let printed = actual.to_lowercase();
    let (listed, unlisted): (Vec<Tile>, Vec<Tile>) =
        Tile::ALL.iter().partition(|tile| printed.contains(&tile.to_string().to_lowercase()));
    let why = |tile: Tile| mahjong::explain(hand, tile, rules);

    let mut lines = vec![format!("the hand is {hand:#}")];
    if let Some(mut missed) = unlisted.into_iter().find_map(why) {
        missed[0].insert_str(0, "missed: ");
        lines.extend(missed);
    }
    if let Some(extra) = listed.into_iter().find(|&tile| why(tile).is_none()) {
        let all_held = spelled.matches(&extra.to_string()).count() == 4;
        let reason = if all_held { "the hand holds all four" } else { "it completes no form" };
        lines.push(format!("no wait: {extra}, since {reason}"));
    }
    lines
}
