//! The forgiving reader: from the words of a line to hands. It allocates only to complain.

use super::hand::{HAND_SIZE, Hand};
use super::notation;
use super::pile::Pile;
use super::tile::Tile;
use crate::error::{count, quote};
use crate::reference::mahjong::NAMES;
use crate::spelling::unknown;
use crate::words::Words;
use std::sync::LazyLock;

const SPELLINGS: &str = "names like \"one Dot, east Wind, red Dragon\", \
                         or digits before m, s, p or z, like 123m456p789s1177z (z: 1 to 7)";

/// Takes one hand off the front of `words`, or says what is wrong.
///
/// Most lines hold one, but copying from a web page can turn line ends into spaces. So if more
/// than a few stray tiles follow, the hand ends at the space that comes nearest to 13 tiles.
pub(super) fn take_hand(words: &mut Words) -> Result<Hand, String> {
    let start = *words;
    let mut pile = Pile::default();
    let mut best_end: Option<(Pile, Words)> = None;
    let miss = |pile: &Pile| pile.size.abs_diff(HAND_SIZE);
    while !words.is_empty() {
        let may_end = pile.size > 0 && !words.at_separator();
        if may_end && best_end.as_ref().is_none_or(|(best, _)| miss(&pile) < miss(best)) {
            best_end = Some((pile, *words));
        }
        take_tiles(words, &mut pile)?;
        if pile.size > HAND_SIZE + HAND_SIZE / 2
            && let Some(end) = best_end
        {
            (pile, *words) = end;
            break;
        }
    }
    Hand::of(pile).ok_or_else(|| {
        let text = quote(start.up_to(*words));
        match pile.fifth_copy().filter(|_| pile.size == HAND_SIZE) {
            Some(tile) => format!("{text} has a fifth \"{tile}\"; there are four of each tile"),
            None => {
                format!("{text} has {}; a hand has {HAND_SIZE}", count(pile.size as u64, "tile"))
            }
        }
    })
}

/// Takes a word of short notation, or the two words of a name.
fn take_tiles(words: &mut Words, pile: &mut Pile) -> Result<(), String> {
    let start = *words;
    if words.starts_with_digit() {
        let word = words.next().unwrap_or_default();
        *pile = notation::parse(word, *pile)
            .ok_or_else(|| format!("{} is not short notation; write {SPELLINGS}", quote(word)))?;
        return Ok(());
    }
    let tile = named(take_name(words));
    pile.add(tile.ok_or_else(|| unknown("tile", start.up_to(*words), &NAMES, SPELLINGS))?.bit());
    Ok(())
}

/// A rank and a suit, as from [`Words::next_packed`].
type Name = (u128, u128);

#[inline(always)]
fn take_name(words: &mut Words) -> Name {
    let rank = words.next_packed();
    let suit = if words.at_separator() { 0 } else { words.next_packed() };
    (rank, suit)
}

/// The initials tell the names apart, so only one name need be compared in full.
fn named(name: Name) -> Option<Tile> {
    static BY_INITIALS: LazyLock<Vec<Option<(Name, Tile)>>> = LazyLock::new(|| {
        let mut entries = vec![None; 1 << 12];
        for tile in Tile::ALL {
            let name = take_name(&mut Words::of(tile.name()));
            let entry = entries[initials(name)].replace((name, tile));
            assert!(entry.is_none(), "two names have the same initials");
        }
        entries
    });
    let (known, tile) = BY_INITIALS[initials(name)].as_ref()?;
    (*known == name).then_some(*tile)
}

/// Four bits of each of three letters: the rank's first two, and the suit's first.
fn initials((rank, suit): Name) -> usize {
    (rank & 0x0F0F | (suit & 0x0F) << 4) as usize
}
