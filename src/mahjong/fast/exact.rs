//! Reads a hand that is spelled exactly as the puzzle spells it.
//!
//! The first seven bytes tell the 34 names apart, so one multiplication hashes them to a slot, and
//! one 16-byte comparison confirms the name there. Anything else is left to `line.rs`, which
//! forgives more and says what is wrong.

use crate::mahjong::hand::{HAND_SIZE, Hand};
use crate::mahjong::pile::Pile;
use crate::mahjong::tile::{Kinds, Tile};

/// Gives each name a slot of its own, or `Slots::new` does not compile. Its low byte is zero,
/// which leaves the eighth byte of the text out of the hash.
const MULTIPLIER: u64 = 0x4649_D15D_A1AB_EA00;
const SLOT_BITS: u32 = 6;
const SLOT_COUNT: usize = 1 << SLOT_BITS;

/// Sixteen bytes, which is room for the longest name.
type Text = u128;
/// Room for the longest hand.
type Window = [u8; HAND_SIZE * "three Character, ".len()];

static SLOTS: Slots = Slots::new();

/// What each slot knows of its name, with an array for each field.
///
/// The next name cannot be read until this one's `stride` is known, so that look-up limits the speed.
/// It is quickest in a plain array of bytes.
struct Slots {
    name: [Text; SLOT_COUNT],
    mask: [Text; SLOT_COUNT],
    /// From the name's start to the next name's.
    stride: [u8; SLOT_COUNT],
    bit: [Kinds; SLOT_COUNT],
}

/// The hand that `bytes` start with, and its length in bytes.
#[inline]
pub fn parse_exact(bytes: &[u8]) -> Option<(Hand, usize)> {
    let window: &Window = bytes.first_chunk()?;
    let mut pile = Pile::default();
    let mut at: usize = 0;
    let mut take_name = |separator: &[u8]| -> Option<()> {
        let text = Text::from_le_bytes(*window.get(at..)?.first_chunk()?);
        let slot = slot_of(text);
        at += usize::from(SLOTS.stride[slot]);
        pile.add(SLOTS.bit[slot]);
        let separated = window.get(at - 2..)?.starts_with(separator);
        (text & SLOTS.mask[slot] == SLOTS.name[slot] && separated).then_some(())
    };
    for _ in 1..HAND_SIZE {
        take_name(b", ")?;
    }
    take_name(b"")?;
    Some((Hand::of(pile)?, at - 2))
}

#[inline]
const fn slot_of(text: Text) -> usize {
    ((text as u64).wrapping_mul(MULTIPLIER) >> (u64::BITS - SLOT_BITS)) as usize
}

impl Slots {
    const fn new() -> Self {
        // Under an empty mask no text has a bit set, so free slots match nothing.
        let mut slots = Self {
            name: [1; SLOT_COUNT],
            mask: [0; SLOT_COUNT],
            stride: [2; SLOT_COUNT],
            bit: [0; SLOT_COUNT],
        };
        let mut i = 0;
        while i < Tile::ALL.len() {
            let (name, mut padded) = (Tile::ALL[i].name().as_bytes(), [0; 16]);
            padded.split_at_mut(name.len()).0.copy_from_slice(name);
            let slot = slot_of(Text::from_le_bytes(padded));
            assert!(slots.mask[slot] == 0, "two names share a slot");
            slots.name[slot] = Text::from_le_bytes(padded);
            slots.mask[slot] = (1 << (8 * name.len())) - 1;
            slots.stride[slot] += name.len() as u8;
            slots.bit[slot] = Tile::ALL[i].bit();
            i += 1;
        }
        slots
    }
}
