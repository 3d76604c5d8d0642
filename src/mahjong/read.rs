//! From words to hands: the count T, tile names, short notation, and where each hand ends.

use super::hand::{HAND_SIZE, Hand};
use super::tile::Tile;
use super::{exact, notation};
use crate::error::{InputError, quote};
use crate::input::{Line, Lines, Word, phrase};
use std::{io::Read, str::FromStr};

/// The hands of the puzzle's input, as a stream: memory is constant and time is linear.
///
/// T may be left out; when it is given it must count the hands. An error is the last item.
///
/// ```
/// # use golf_receipts::mahjong::hands;
/// let mut hands = hands("2\n1112345678999m\n".as_bytes()).unwrap();
/// assert!(hands.next().unwrap().is_ok());
/// let error = hands.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 1: T is \"2\", but the input ends after 1 hand");
/// ```
pub fn hands<'a>(
    input: impl Read + 'a,
) -> Result<impl Iterator<Item = Result<Hand, InputError>> + 'a, InputError> {
    let mut reader = Reader::new(Lines::new(input)?)?;
    let mut failed = false;
    Ok(std::iter::from_fn(move || {
        let next = if failed { Ok(None) } else { reader.next() };
        failed = failed || next.is_err();
        next.transpose()
    }))
}

impl FromStr for Hand {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match hands(text.as_bytes())?.collect::<Result<Vec<Self>, _>>()?[..] {
            [hand] => Ok(hand),
            _ => Err(InputError::at(1, format!("{} is more than one hand", quote(text)))),
        }
    }
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// T, on the line where it stood.
    t: Option<Line>,
    allowed: u64,
    seen: u64,
    /// The last line that was read word by word, and its hands not yet given out.
    line: Line,
    pending: std::vec::IntoIter<Result<Hand, InputError>>,
}

impl<'a> Reader<'a> {
    fn new(mut lines: Lines<'a>) -> Result<Self, InputError> {
        let line = lines.next()?.ok_or(InputError::empty("a count T, then T hands"))?;
        let words: Vec<Word> = line.words().collect();
        let has_t = words[0].text.bytes().all(|byte| byte.is_ascii_digit());
        let t = has_t.then(|| Line { number: line.number, text: words[0].text.to_owned() });
        // No input is long enough to reach a T that overflows.
        let allowed = t.as_ref().and_then(|t| t.text.parse().ok()).unwrap_or(u64::MAX);
        if allowed == 0 {
            return Err(line.error("T is \"0\"; it must be at least 1"));
        }
        let pending = hands_in(&words[usize::from(has_t)..], &line).into_iter();
        Ok(Self { lines, t, allowed, seen: 0, line, pending })
    }

    #[inline]
    fn next(&mut self) -> Result<Option<Hand>, InputError> {
        if self.pending.len() == 0
            && self.seen < self.allowed
            && let Some(hand) = self.lines.next_exact(exact::parse)
        {
            self.seen += 1;
            return Ok(Some(hand));
        }
        self.next_by_words()
    }

    fn next_by_words(&mut self) -> Result<Option<Hand>, InputError> {
        if self.pending.len() == 0
            && let Some(line) = self.lines.next()?
        {
            self.pending = hands_in(&line.words().collect::<Vec<Word>>(), &line).into_iter();
            self.line = line;
        }
        let hand = self.pending.next().transpose()?;
        match (hand, &self.t) {
            (Some(_), Some(t)) if self.seen == self.allowed => {
                let (text, t, number) = (quote(&self.line.text), quote(&t.text), self.seen + 1);
                Err(self.line.error(format!("T is {t}, but {text} brings hand {number}")))
            }
            (None, Some(t)) if self.seen < self.allowed => {
                let (text, hands) = (quote(&t.text), count(self.seen, "hand"));
                Err(t.error(format!("T is {text}, but the input ends after {hands}")))
            }
            _ => {
                self.seen += u64::from(hand.is_some());
                Ok(hand)
            }
        }
    }
}

/// One tile by its name, or several in a word of short notation.
struct Piece<'a> {
    words: &'a [Word<'a>],
    tiles: Vec<Tile>,
}

/// The hands on a line, up to the first mistake. Most lines hold one, but copying from a web page
/// can turn line ends into spaces. So a hand ends where there are enough tiles behind, no separator
/// joins them to the next, and what follows is more than a stray tile or two.
fn hands_in(mut words: &[Word], line: &Line) -> Vec<Result<Hand, InputError>> {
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

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
