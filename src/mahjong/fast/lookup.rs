//! All of a hand's waits at once, without trying each tile.
//!
//! No meld crosses suits, so each suit can be judged alone, with the honours as a fourth. One
//! look-up in `table.rs` says whether a suit is complete (melds and at most one pair) and which
//! ranks would make it so. A tile is a wait if it completes its own suit, the others are complete,
//! and there is one pair in all.
//!
//! The other three forms are a few operations on sets.

use super::table::{ALL_RANKS, COMPLETE, Entry, HAS_PAIR, Table};
use crate::mahjong::hand::Hand;
use crate::mahjong::tile::{Kinds, RANKS};
use crate::mahjong::waits::Waits;
use crate::reference::mahjong::{Rules, TILES, is_green, is_orphan};
use std::sync::LazyLock;

const ORPHANS: Kinds = orphans_and_greens().0;
const GREENS: Kinds = orphans_and_greens().1;

/// One table serves the three numbered suits, and one the honours.
static TABLES: LazyLock<[Table; 2]> =
    LazyLock::new(|| [0..RANKS, 3 * RANKS..TILES.end].map(Table::new));

/// The tiles that would make `hand` a win.
///
/// It takes constant time. The first call builds about 1 MB of tables.
///
/// ```
/// # use golf_receipts::mahjong::{Rules, waits};
/// let hand = "1111335577889m".parse().unwrap();
/// assert_eq!(waits(hand, Rules::PUZZLE).to_string(), "nine Character");
/// assert_eq!(waits(hand, Rules::RIICHI).to_string(), "None");
/// ```
#[inline(always)]
pub fn waits(hand: Hand, rules: Rules) -> Waits {
    if cannot_have_waits(hand) {
        return Waits(0);
    }
    let [.., none_left] = hand.held;
    let winning = four_melds_and_a_pair(hand)
        | seven_pairs(hand, rules)
        | thirteen_orphans(hand)
        | all_green(hand, rules);
    Waits(winning & !none_left)
}

/// Rejects most random hands without using the table. A tile with no twin and no run to be in must
/// belong to the one unfinished meld or pair, so three such strays leave only orphans and green.
#[inline]
fn cannot_have_waits(hand: Hand) -> bool {
    let [once, twice, ..] = hand.held;
    // Runs that cross a suit's end count too, which only lets a few more hands through.
    let runs = once & once >> 1 & once >> 2;
    let strays = once & !(twice | runs | runs << 1 | runs << 2);
    at_least_three(strays) && once & !ORPHANS != 0 && once & !GREENS != 0
}

fn four_melds_and_a_pair(hand: Hand) -> Kinds {
    let [numbered, honours] = &*TABLES;
    let suit = |n: usize| hand.held.map(|kinds| (kinds >> (n * RANKS)) as Entry & ALL_RANKS);
    let (a, b) = (numbered.entry(suit(0)), numbered.entry(suit(1)));
    let (c, d) = (numbered.entry(suit(2)), honours.entry(suit(3)));
    // Complete suits with 14 tiles in all hold one pair or four. `others` is the AND of three
    // entries, so `HAS_PAIR` in it means that there would be four.
    let ranks = |own: Entry, others: Entry| -> Kinds {
        let others_ready = others & (COMPLETE | HAS_PAIR) == COMPLETE;
        if others_ready { Kinds::from(own & ALL_RANKS) } else { 0 }
    };
    ranks(a, b & c & d)
        | ranks(b, a & c & d) << RANKS
        | ranks(c, a & b & d) << (2 * RANKS)
        | ranks(d, a & b & c) << (3 * RANKS)
}

/// Only one kind has an odd count, and that is the wait.
#[inline]
fn seven_pairs(hand: Hand, rules: Rules) -> Kinds {
    let [once, twice, thrice, four] = hand.held;
    let odd = once ^ twice ^ thrice ^ four;
    if at_most_one(odd) && !(rules.distinct_pairs && thrice != 0) { odd } else { 0 }
}

/// Only orphans are held. The wait is the one that is missing, or any if none is.
#[inline]
fn thirteen_orphans(hand: Hand) -> Kinds {
    let [held, ..] = hand.held;
    match ORPHANS & !held {
        missing if held & !ORPHANS != 0 || !at_most_one(missing) => 0,
        0 => ORPHANS,
        missing => missing,
    }
}

#[inline]
fn all_green(hand: Hand, rules: Rules) -> Kinds {
    let [held, ..] = hand.held;
    if rules.all_green && held & !GREENS == 0 { GREENS } else { 0 }
}

#[inline]
fn at_most_one(kinds: Kinds) -> bool {
    without_lowest(kinds) == 0
}

#[inline]
fn at_least_three(kinds: Kinds) -> bool {
    !at_most_one(without_lowest(kinds))
}

#[inline]
fn without_lowest(kinds: Kinds) -> Kinds {
    kinds & kinds.wrapping_sub(1)
}

const fn orphans_and_greens() -> (Kinds, Kinds) {
    let (mut orphans, mut greens) = (0, 0);
    let mut tile = 0;
    while tile < TILES.end {
        orphans |= (is_orphan(tile) as Kinds) << tile;
        greens |= (is_green(tile) as Kinds) << tile;
        tile += 1;
    }
    (orphans, greens)
}
