//! Reads hands from the words of a line, in any spelling, and says what is wrong with a bad one.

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
    let distance = |pile: &Pile| pile.size.abs_diff(HAND_SIZE);
    while !words.is_empty() {
        let may_end = pile.size > 0 && !words.at_separator();
        if may_end && best_end.as_ref().is_none_or(|(best, _)| distance(&pile) < distance(best)) {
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
    let first = words.next().unwrap_or_default();
    if first.starts_with(|c: char| c.is_ascii_digit()) {
        *pile = notation::parse(first, *pile)
            .ok_or_else(|| format!("{} is not short notation; write {SPELLINGS}", quote(first)))?;
        return Ok(());
    }
    let second = if words.at_separator() { None } else { words.next() };
    let Some(tile) = second.and_then(|suit| tile_named(first, suit)) else {
        return Err(unknown("tile", start.up_to(*words), &NAMES, SPELLINGS));
    };
    pile.add(tile.bit());
    Ok(())
}

/// The tile with this rank and suit, in any letter case.
fn tile_named(rank: &str, suit: &str) -> Option<Tile> {
    type Entry = (&'static str, &'static str, Tile);
    static BY_INITIALS: LazyLock<Vec<Option<Entry>>> = LazyLock::new(|| {
        let mut table = vec![None; 26 * 26 * 26];
        for tile in Tile::ALL {
            let (rank, suit) = tile.words();
            table[initials(rank, suit).expect("names are letters")] = Some((rank, suit, tile));
        }
        table
    });
    let (known_rank, known_suit, tile) = BY_INITIALS[initials(rank, suit)?]?;
    (same_letters(rank, known_rank) && same_letters(suit, known_suit)).then_some(tile)
}

/// A quicker `eq_ignore_ascii_case`, for a `known` word that is all letters.
fn same_letters(typed: &str, known: &str) -> bool {
    const LOWER_CASE: u8 = b'a' - b'A';
    let same = |(a, b): (&u8, &u8)| (a ^ b) & !LOWER_CASE == 0;
    typed.len() == known.len() && typed.as_bytes().iter().zip(known.as_bytes()).all(same)
}

/// The rank's first two letters and the suit's first, in base 26. No two tiles share them.
fn initials(rank: &str, suit: &str) -> Option<usize> {
    let letter = |word: &str, at: usize| {
        let byte = word.as_bytes().get(at).filter(|byte| byte.is_ascii_alphabetic())?;
        Some(usize::from(byte.to_ascii_lowercase() - b'a'))
    };
    Some((letter(rank, 0)? * 26 + letter(rank, 1)?) * 26 + letter(suit, 0)?)
}
