//! The fast path: all of a hand's waits at once, without trying each tile.
//!
//! No meld crosses suits, so each suit can be judged alone, with the honours as a fourth. Call a
//! suit *complete* if it splits into melds and at most one pair. Its counts, read as a base-5
//! number, index a table that says whether it is complete and which ranks would make it so. A tile
//! is then a wait if it completes its own suit, the others are complete, and there is one pair.
//!
//! The other three forms are a few operations on sets. `make prove` checks every legal hand.

use super::tile::{Kinds, RANKS, Tile, Waits};
use super::{Hand, Meld, Rules};
use std::sync::LazyLock;

/// What the table knows of one suit. The low nine bits are the ranks that would complete it.
type Entry = u16;
const ALL_RANKS: Entry = (1 << RANKS) - 1;
const COMPLETE: Entry = 1 << RANKS;
const HAS_PAIR: Entry = 2 << RANKS;

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::build);

struct Tables {
    /// For each set of ranks, the base-5 number with a 1 in those places.
    base_five: [u32; 1 << RANKS],
    numbered: Vec<Entry>,
    honours: Vec<Entry>,
}

/// The tiles that would make `hand` a win.
///
/// It takes constant time. The first call builds 4 MB of tables.
///
/// ```
/// # use golf_receipts::mahjong::{Rules, waits};
/// let hand = "1111335577889m".parse().unwrap();
/// assert_eq!(waits(hand, Rules::PUZZLE).to_string(), "nine Character");
/// assert_eq!(waits(hand, Rules::RIICHI).to_string(), "None");
/// ```
#[inline]
pub fn waits(hand: Hand, rules: Rules) -> Waits {
    let [.., none_left] = hand.held;
    let winning = four_melds_and_a_pair(hand)
        | seven_pairs(hand, rules)
        | thirteen_orphans(hand)
        | all_green(hand, rules);
    Waits(winning & !none_left)
}

#[inline]
fn four_melds_and_a_pair(hand: Hand) -> Kinds {
    let tables = &*TABLES;
    let [a, b] = [tables.entry(hand, 0), tables.entry(hand, 1)];
    if (a | b) & COMPLETE == 0 {
        return 0;
    }
    let [c, d] = [tables.entry(hand, 2), tables.entry(hand, 3)];
    // Four complete suits of 14 tiles hold one pair or four, so refuse three in the others.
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
    let (orphans, held) = (const { kinds(&Tile::ORPHANS) }, hand.held[0]);
    match orphans & !held {
        missing if held & !orphans != 0 || !at_most_one(missing) => 0,
        0 => orphans,
        missing => missing,
    }
}

#[inline]
fn all_green(hand: Hand, rules: Rules) -> Kinds {
    let (greens, held) = (const { kinds(&Tile::GREENS) }, hand.held[0]);
    if rules.all_green && held & !greens == 0 { greens } else { 0 }
}

#[inline]
fn at_most_one(kinds: Kinds) -> bool {
    kinds & kinds.wrapping_sub(1) == 0
}

const fn kinds(tiles: &[Tile]) -> Kinds {
    match tiles {
        [] => 0,
        [first, rest @ ..] => first.bit() | kinds(rest),
    }
}

impl Tables {
    #[inline]
    fn entry(&self, hand: Hand, suit: usize) -> Entry {
        let ranks = hand.held.map(|kinds| (kinds >> (suit * RANKS)) as Entry & ALL_RANKS);
        let key: u32 = ranks.map(|ranks| self.base_five[usize::from(ranks)]).iter().sum();
        (if suit < 3 { &self.numbered } else { &self.honours })[key as usize]
    }

    fn build() -> Self {
        let base_five = std::array::from_fn(|ranks| {
            (0..RANKS).map(|rank| ((ranks >> rank & 1) * PLACE[rank]) as u32).sum()
        });
        let (numbered, honours) = (&Tile::ALL[..RANKS], &Tile::ALL[3 * RANKS..]);
        Self { base_five, numbered: table_for(numbered), honours: table_for(honours) }
    }
}

/// The worth of one tile of each rank in a key.
const PLACE: [usize; RANKS] = [1, 5, 25, 125, 625, 3_125, 15_625, 78_125, 390_625];
type Counts = [usize; RANKS];

/// Few suits are complete, so the table starts blank and each complete one is built and entered.
fn table_for(suit: &[Tile]) -> Vec<Entry> {
    let melds: Vec<Meld> = suit.iter().flat_map(|tile| tile.melds()).collect();
    let mut table: Vec<Entry> = vec![0; 5 * PLACE[suit.len() - 1]];
    enter(&mut table, [0; RANKS], COMPLETE, &melds, 4);
    for &pair in suit {
        enter(&mut table, with([0; RANKS], &[pair, pair]), COMPLETE | HAS_PAIR, &melds, 4);
    }
    table
}

/// Enters a complete suit, the suits that it leaves one tile short, and those with `more` melds.
fn enter(table: &mut [Entry], counts: Counts, flags: Entry, melds: &[Meld], more: usize) {
    if counts.iter().any(|&count| count > 4) {
        return;
    }
    let key: usize = counts.iter().zip(PLACE).map(|(count, place)| count * place).sum();
    table[key] |= flags;
    for rank in (0..RANKS).filter(|&rank| counts[rank] > 0) {
        table[key - PLACE[rank]] |= 1 << rank;
    }
    if more > 0 {
        for (i, meld) in melds.iter().enumerate() {
            enter(table, with(counts, meld), flags, &melds[i..], more - 1);
        }
    }
}

fn with(mut counts: Counts, tiles: &[Tile]) -> Counts {
    for tile in tiles {
        counts[tile.index() % RANKS] += 1;
    }
    counts
}
