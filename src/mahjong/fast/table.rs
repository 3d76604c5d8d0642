//! The table: for any tiles of one suit, whether they are complete and what they lack.
//!
//! A suit is *complete* if it splits into melds and at most one pair. Few are, so the table starts
//! blank, and each complete suit is built and entered, along with those one tile short of it.
//!
//! A suit's counts are read as two base-5 numbers: the high ranks pick a row and the low ranks a
//! column. Columns are sorted by their number of tiles, so a row can stop where it would pass 14.
//! That cuts two million entries to 405,350, which is what keeps start-up short.

use crate::mahjong::tile::RANKS;
use crate::reference::mahjong::{COPIES, Meld, Tile, melds_from};
use std::ops::Range;

/// What the table knows of a suit. The low nine bits are the ranks that would complete it.
pub(super) type Entry = u16;
pub(super) const ALL_RANKS: Entry = (1 << RANKS) - 1;
pub(super) const COMPLETE: Entry = 1 << RANKS;
pub(super) const HAS_PAIR: Entry = 2 << RANKS;

/// The row's number in the upper 16 bits, and the column's in the lower.
type Key = usize;
const PLACE: [Key; RANKS] = [1, 5, 25, 125, 625, 1 << 16, 5 << 16, 25 << 16, 125 << 16];
const COLUMNS: usize = 5_usize.pow(5);
const ROWS: usize = 5_usize.pow(4);

type SuitCounts = [usize; RANKS];

pub(super) struct Table {
    /// For each set of ranks, the key of one tile of each.
    key_of_ranks: [u32; 1 << RANKS],
    row_start: [u32; ROWS],
    column_place: [u16; COLUMNS],
    entries: Vec<Entry>,
}

impl Table {
    /// The entry for a suit, given the ranks it holds at least once, twice, three and four times.
    #[inline]
    pub fn entry(&self, held: [Entry; 4]) -> Entry {
        let key: u32 = held.map(|ranks| self.key_of_ranks[usize::from(ranks)]).iter().sum();
        self.entries[self.index(key as Key)]
    }

    /// The table for the suit of these kinds.
    pub fn new(suit: Range<Tile>) -> Self {
        let mut table = Self::blank();
        let melds: Vec<Meld> = suit.clone().flat_map(melds_from).collect();
        table.enter([0; RANKS], COMPLETE, &melds, 4);
        for pair in suit {
            table.enter(with([0; RANKS], &[pair, pair]), COMPLETE | HAS_PAIR, &melds, 4);
        }
        table
    }

    /// Enters a complete suit, those one tile short of it, and those with up to `more` melds added.
    fn enter(&mut self, counts: SuitCounts, flags: Entry, melds: &[Meld], more: usize) {
        if counts.iter().any(|&count| count > COPIES.into()) {
            return;
        }
        let key = key_of(counts);
        self.mark(key, flags);
        for rank in (0..RANKS).filter(|&rank| counts[rank] > 0) {
            self.mark(key - PLACE[rank], 1 << rank);
        }
        if more > 0 {
            for (i, meld) in melds.iter().enumerate() {
                self.enter(with(counts, meld), flags, &melds[i..], more - 1);
            }
        }
    }

    fn mark(&mut self, key: Key, bits: Entry) {
        let index = self.index(key);
        self.entries[index] |= bits;
    }

    #[inline]
    fn index(&self, key: Key) -> usize {
        self.row_start[key >> 16] as usize + usize::from(self.column_place[key & 0xFFFF])
    }

    fn blank() -> Self {
        let key_of_ranks = std::array::from_fn(|ranks| {
            key_of(std::array::from_fn(|rank| ranks >> rank & 1)) as u32
        });
        let mut columns: Vec<usize> = (0..COLUMNS).collect();
        columns.sort_by_cached_key(|&column| tiles_in(column));
        let mut column_place = [0; COLUMNS];
        for (place, &column) in (0..).zip(&columns) {
            column_place[column] = place;
        }
        let mut size: usize = 0;
        let row_start = std::array::from_fn(|row| {
            let start = size as u32;
            size += columns.partition_point(|&column| tiles_in(row) + tiles_in(column) <= 14);
            start
        });
        Self { key_of_ranks, row_start, column_place, entries: vec![0; size] }
    }
}

fn key_of(counts: SuitCounts) -> Key {
    counts.iter().zip(PLACE).map(|(count, place)| count * place).sum()
}

/// The sum of a base-5 number's digits.
fn tiles_in(number: usize) -> usize {
    if number == 0 { 0 } else { number % 5 + tiles_in(number / 5) }
}

fn with(mut counts: SuitCounts, tiles: &[Tile]) -> SuitCounts {
    for tile in tiles {
        counts[tile % RANKS] += 1;
    }
    counts
}
