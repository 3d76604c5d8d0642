//! Players' short notation, such as `2233345m345p123s`: digits, then the letter of their suit.

use super::pile::Pile;
use super::tile::{RANKS, Tile};

/// The letters of Characters, Bamboos, Dots and honours.
const LETTERS: [u8; 4] = *b"mspz";
/// For each of those, the rank that each digit stands for, or 0 for none.
const RANK_OF_DIGIT: [[usize; 10]; 4] = {
    // The digit 0 is a red five, which counts as any other five.
    let numbered = [5, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    // The Dragons run backwards: 7z is red, which comes first.
    let honours = [0, 1, 2, 3, 4, 7, 6, 5, 0, 0];
    [numbered, numbered, numbered, honours]
};

/// The `pile` with the tiles of one word added, or `None` if the word is not short notation.
pub(super) fn parse(word: &str, mut pile: Pile) -> Option<Pile> {
    // Read backwards, a suit's letter comes before its digits.
    let mut rest = word.as_bytes();
    while let [before @ .., letter] = rest {
        let suit = LETTERS.iter().position(|&other| other == letter.to_ascii_lowercase())?;
        rest = before;
        while let [before @ .., digit @ b'0'..=b'9'] = rest {
            pile.add(tile(suit, usize::from(digit - b'0'))?.bit());
            rest = before;
        }
        if rest.len() == before.len() {
            return None;
        }
    }
    Some(pile)
}

fn tile(suit: usize, digit: usize) -> Option<Tile> {
    Some(Tile::at(suit * RANKS + RANK_OF_DIGIT[suit][digit].checked_sub(1)?))
}

pub(super) fn print(tiles: impl Iterator<Item = Tile>) -> String {
    let tiles: Vec<Tile> = tiles.collect();
    let mut text = String::new();
    for group in tiles.chunk_by(|a, b| a.index() / RANKS == b.index() / RANKS) {
        let suit = group[0].index() / RANKS;
        for &held in group {
            let digit = (1..=RANKS).find(|&digit| tile(suit, digit) == Some(held));
            text += &digit.expect("every tile has a digit").to_string();
        }
        text.push(LETTERS[suit].into());
    }
    text
}
