//! Players' short notation, such as `2233345m345p123s`: digits, then the letter of their suit.

use super::tile::{RANKS, Tile};

/// Each suit's letter, and its digits in output order. The Dragons run backwards: 7z is red.
const SUITS: [(char, &str); 4] =
    [('m', "123456789"), ('s', "123456789"), ('p', "123456789"), ('z', "1234765")];

/// The tiles of one word, or `None` if it is not short notation.
pub(super) fn parse(word: &str) -> Option<Vec<Tile>> {
    let mut tiles: Vec<Tile> = Vec::new();
    for group in word.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let mut digits = group.chars();
        let letter = digits.next_back()?.to_ascii_lowercase();
        let suit = SUITS.iter().position(|&(other, _)| other == letter)?;
        if digits.as_str().is_empty() {
            return None;
        }
        for digit in digits {
            // 0 is a suit's red five, which counts as any other five.
            let digit = if digit == '0' && letter != 'z' { '5' } else { digit };
            tiles.push(Tile::ALL[suit * RANKS + SUITS[suit].1.find(digit)?]);
        }
    }
    Some(tiles)
}

pub(super) fn print(tiles: impl Iterator<Item = Tile>) -> String {
    let indices: Vec<usize> = tiles.map(Tile::index).collect();
    let mut text = String::new();
    for group in indices.chunk_by(|a, b| a / RANKS == b / RANKS) {
        let (letter, digits) = SUITS[group[0] / RANKS];
        text.extend(group.iter().map(|index| char::from(digits.as_bytes()[index % RANKS])));
        text.push(letter);
    }
    text
}
