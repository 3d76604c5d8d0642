//! From the words of one line to hands: tile names, short notation, and where each hand ends.

use super::hand::{HAND_SIZE, Hand};
use super::{Tile, notation};
use crate::error::{InputError, count, quote};
use crate::input::{Line, Word, phrase};

/// One tile by its name, or several in a word of short notation.
struct Piece<'a> {
    words: &'a [Word<'a>],
    tiles: Vec<Tile>,
}

/// The hands on a line, up to the first mistake. Most lines hold one, but copying from a web page
/// can turn line ends into spaces. So a hand ends where there are enough tiles behind, no separator
/// joins them to the next, and what follows is more than a stray tile or two.
pub(super) fn hands_in(mut words: &[Word], line: &Line) -> Vec<Result<Hand, InputError>> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut mistake: Option<InputError> = None;
    while !words.is_empty() && mistake.is_none() {
        match first_piece(words, line) {
            Ok(piece) => {
                words = &words[piece.words.len()..];
                pieces.push(piece);
            }
            Err(error) => mistake = Some(error),
        }
    }
    let mut hands: Vec<Result<Hand, InputError>> = Vec::new();
    let mut rest = &pieces[..];
    while let Some(end) = end_of_first_hand(rest) {
        hands.push(hand_of(&rest[..end], line));
        rest = &rest[end..];
    }
    hands.extend(mistake.map(Err).or_else(|| (!rest.is_empty()).then(|| hand_of(rest, line))));
    hands
}

/// Where the first hand ends, if another follows it: at the gap nearest to 13 tiles.
fn end_of_first_hand(pieces: &[Piece]) -> Option<usize> {
    let mut tiles: usize = 0;
    let mut gaps: Vec<(usize, usize)> = Vec::new();
    for (i, piece) in pieces.iter().enumerate() {
        if i > 0 && !piece.words[0].after_separator {
            gaps.push((tiles.abs_diff(HAND_SIZE), i));
        }
        tiles += piece.tiles.len();
        if tiles > HAND_SIZE + HAND_SIZE / 2 {
            return gaps.into_iter().min().map(|(_, i)| i);
        }
    }
    None
}

fn first_piece<'a>(words: &'a [Word<'a>], line: &Line) -> Result<Piece<'a>, InputError> {
    if words[0].text.starts_with(|c: char| c.is_ascii_digit()) {
        let tiles = notation::parse(words[0].text).ok_or_else(|| {
            let text = quote(words[0].text);
            line.error(format!(
                "{text} is not short notation: digits, then m, s, p or z (1z to 7z)"
            ))
        })?;
        return Ok(Piece { words: &words[..1], tiles });
    }
    let words =
        &words[..if words.get(1).is_some_and(|word| !word.after_separator) { 2 } else { 1 }];
    let name = phrase(words);
    match Tile::ALL.into_iter().find(|tile| tile.name().eq_ignore_ascii_case(&name)) {
        Some(tile) => Ok(Piece { words, tiles: vec![tile] }),
        None => {
            let names = Tile::ALL.iter().map(Tile::to_string);
            Err(InputError::unknown(line.number, "tile", &name, names))
        }
    }
}

fn hand_of(pieces: &[Piece], line: &Line) -> Result<Hand, InputError> {
    let tiles: Vec<Tile> = pieces.iter().flat_map(|piece| &piece.tiles).copied().collect();
    let text = || {
        let pieces: Vec<String> = pieces.iter().map(|piece| phrase(piece.words)).collect();
        quote(&pieces.join(", "))
    };
    let thirteen = tiles[..].try_into().map_err(|_| {
        let size = count(tiles.len() as u64, "tile");
        line.error(format!("{} has {size}; a hand has {HAND_SIZE}", text()))
    })?;
    Hand::new(thirteen).ok_or_else(|| {
        let copies = |tile: &Tile| tiles.iter().filter(|&other| other == tile).count();
        let tile = tiles.iter().copied().max_by_key(copies).unwrap_or(tiles[0]);
        line.error(format!("{} has a fifth \"{tile}\"; there are four of each tile", text()))
    })
}
