//! The fast path for reading: a hand spelled exactly as the puzzle spells it.
//!
//! The first seven bytes tell the 34 names apart, so one multiplication hashes them to a slot, and
//! one 16-byte comparison confirms the name there. Anything else is left to `read.rs`, which
//! forgives more and says what is wrong.

use super::hand::{HAND_SIZE, Hand};
use super::tile::Tile;

/// Gives each name a slot of its own, or `Slots::new` does not compile. Its low byte is zero,
/// which leaves the eighth byte of the text out of the hash.
const MULTIPLIER: u64 = 0x4649_D15D_A1AB_EA00;
const SLOT_BITS: u32 = 6;
const SLOT_COUNT: usize = 1 << SLOT_BITS;

/// Covers 13 of the longest name with their separators, so that the reads below stay inside it.
const WINDOW: usize = 256 + 32;

static SLOTS: Slots = Slots::new();

/// Parallel arrays, since the next name's place must come from as few steps as can be.
struct Slots {
    stride: [u8; SLOT_COUNT],
    tile: [Tile; SLOT_COUNT],
    name: [u128; SLOT_COUNT],
    mask: [u128; SLOT_COUNT],
}

/// The hand that `bytes` start with, and its length in bytes.
#[inline]
pub(super) fn parse(bytes: &[u8]) -> Option<(Hand, usize)> {
    let window: &[u8; WINDOW] = bytes.first_chunk()?;
    let mut tiles = [Tile::ALL[0]; HAND_SIZE];
    let mut at: u8 = 0;
    for (i, tile) in tiles.iter_mut().enumerate() {
        let text = u128::from_le_bytes(*window[usize::from(at)..].first_chunk()?);
        let slot = slot_of(text);
        if text & SLOTS.mask[slot] != SLOTS.name[slot] {
            return None;
        }
        *tile = SLOTS.tile[slot];
        at += SLOTS.stride[slot];
        if i + 1 < HAND_SIZE && window[usize::from(at - 2)..][..2] != *b", " {
            return None;
        }
    }
    Some((Hand::new(tiles)?, usize::from(at - 2)))
}

#[inline]
const fn slot_of(text: u128) -> usize {
    ((text as u64).wrapping_mul(MULTIPLIER) >> (u64::BITS - SLOT_BITS)) as usize
}

impl Slots {
    const fn new() -> Self {
        // Under an empty mask no text equals 1, so unused slots match nothing.
        let mut slots = Self {
            stride: [0; SLOT_COUNT],
            tile: [Tile::ALL[0]; SLOT_COUNT],
            name: [1; SLOT_COUNT],
            mask: [0; SLOT_COUNT],
        };
        let mut i = 0;
        while i < Tile::ALL.len() {
            let name = Tile::ALL[i].name().as_bytes();
            let mut padded = [0; 16];
            padded.split_at_mut(name.len()).0.copy_from_slice(name);
            let slot = slot_of(u128::from_le_bytes(padded));
            assert!(slots.stride[slot] == 0, "two names share a slot");
            slots.stride[slot] = (name.len() + ", ".len()) as u8;
            slots.tile[slot] = Tile::ALL[i];
            slots.name[slot] = u128::from_le_bytes(padded);
            slots.mask[slot] = (1 << (8 * name.len())) - 1;
            i += 1;
        }
        slots
    }
}
