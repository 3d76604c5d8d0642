//! How many wrong checksums get through the deck suites. `--nocapture` lists them.
//!
//! A checksum gives each line a number, combines the numbers of the whole deck, or of each rank,
//! or of each suit, and compares with a full deck. It counts as wrong once some deck is known to
//! fool it: one from the suite, or one found here by a search of small replacements.

use crate::common::{Case, Folder};
use std::collections::HashMap;

const SUITS: [&str; 4] = ["Spades", "Hearts", "Clubs", "Diamonds"];
const RANKS: [&str; 13] =
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];

/// 13 times the suit, plus the rank.
type Card = usize;
type Numbering = fn(suit: u64, rank: u64, line: &str) -> u64;
/// Takes one more number into a total that starts at 1.
type Combiner = fn(total: u64, number: u64) -> u64;
/// The group in which a card is combined.
type Grouping = fn(Card) -> usize;

const NUMBERINGS: [(&str, Numbering); 16] = [
    ("by suit from 0", |suit, rank, _| 13 * suit + rank),
    ("by suit from 1", |suit, rank, _| 13 * suit + rank + 1),
    ("by rank from 0", |suit, rank, _| 4 * rank + suit),
    ("by rank from 1", |suit, rank, _| 4 * rank + suit + 1),
    ("aces high", |suit, rank, _| 13 * suit + (rank + 12) % 13 + 2),
    ("16 to a suit, in reverse", |suit, rank, _| 16 * (3 - suit) + rank + 1),
    ("rank times suit", |suit, rank, _| (rank + 1) * [1, 17, 19, 23][suit as usize]),
    ("byte sum", |_, _, line| bytes(line).sum()),
    ("byte xor", |_, _, line| bytes(line).fold(0, |hash, byte| hash ^ byte)),
    ("byte product", |_, _, line| bytes(line).fold(1, u64::wrapping_mul)),
    ("bytes by place", |_, _, line| bytes(line).zip(1..).map(|(byte, place)| byte * place).sum()),
    ("first byte and length", |_, _, line| u64::from(line.as_bytes()[0]) * line.len() as u64),
    ("base 3", |_, _, line| in_base(3, line)),
    ("base 31", |_, _, line| in_base(31, line)),
    ("base 31 modulo 997", |_, _, line| in_base(31, line) % 997),
    ("base 33 modulo 9973", |_, _, line| in_base(33, line) % 9_973),
];

const COMBINERS: [(&str, Combiner); 5] = [
    ("sum", u64::wrapping_add),
    ("xor", |total, number| total ^ number),
    ("product", u64::wrapping_mul),
    ("squares", |total, number| total.wrapping_add(number.wrapping_pow(2))),
    ("cubes", |total, number| total.wrapping_add(number.wrapping_pow(3))),
];

const GROUPINGS: [(&str, Grouping); 3] =
    [("the deck", |_| 0), ("each rank", |card| card % 13), ("each suit", |card| card / 13)];

fn bytes(line: &str) -> impl Iterator<Item = u64> {
    line.bytes().map(u64::from)
}

fn in_base(base: u64, line: &str) -> u64 {
    bytes(line).fold(0, |hash, byte| hash.wrapping_mul(base).wrapping_add(byte))
}

fn line(card: Card) -> String {
    format!("{} of {}", RANKS[card % 13], SUITS[card / 13])
}

struct Checksum {
    name: String,
    numbers: [u64; 52],
    combine: Combiner,
    group: Grouping,
}

impl Checksum {
    fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (numbering, number) in NUMBERINGS {
            let numbers = std::array::from_fn(|c| number(c as u64 / 13, c as u64 % 13, &line(c)));
            for (combiner, combine) in COMBINERS {
                for (grouping, group) in GROUPINGS {
                    let name = format!("{combiner} of {numbering}, over {grouping}");
                    all.push(Self { name, numbers, combine, group });
                }
            }
        }
        all
    }

    fn of(&self, cards: &[Card]) -> [u64; 13] {
        let mut totals = [1; 13];
        for &card in cards {
            let total = &mut totals[(self.group)(card)];
            *total = (self.combine)(*total, self.numbers[card]);
        }
        totals
    }

    fn is_fooled_by_one_of(&self, decks: &[Vec<Card>]) -> bool {
        let full = self.of(&Vec::from_iter(0..52));
        decks.iter().any(|deck| self.of(deck) == full)
    }

    /// Looks in each group for up to three different cards with the same total as some others.
    fn is_fooled_by_a_small_replacement(&self) -> bool {
        (0..13).any(|group| {
            let cards: Vec<Card> = (0..52).filter(|&card| (self.group)(card) == group).collect();
            let mut choices: Vec<Vec<Card>> = vec![Vec::new()];
            (0..3).any(|_| {
                choices = choices.iter().flat_map(|chosen| extended(chosen, &cards)).collect();
                // For each total: whether a choice that could be the missing cards gave it.
                let mut seen: HashMap<u64, bool> = HashMap::new();
                choices.iter().any(|chosen| {
                    let differ = chosen.windows(2).all(|two| two[0] != two[1]);
                    seen.insert(self.of(chosen)[group], differ).is_some_and(|other| other || differ)
                })
            })
        })
    }
}

/// `chosen` with one more card, in order and with repeats.
fn extended(chosen: &[Card], cards: &[Card]) -> Vec<Vec<Card>> {
    let later = cards.iter().filter(|&card| chosen.last() <= Some(card));
    later.map(|&card| [chosen, &[card]].concat()).collect()
}

fn incomplete_decks(options: &[&str]) -> Vec<Vec<Card>> {
    let cards: HashMap<String, Card> = (0..52).map(|card| (line(card), card)).collect();
    let deck = |case: Case| case.input.lines().map(|line| cards[line]).collect();
    let cases = Folder::new().cases("deck", options).into_iter();
    cases.filter(|case| case.output == "NO\n").map(deck).collect()
}

#[test]
fn few_wrong_checksums_survive() {
    let (quick, deep) = (incomplete_decks(&[]), incomplete_decks(&["--deep"]));
    let mut wrong = Checksum::all();
    wrong.retain(|sum| sum.is_fooled_by_one_of(&deep) || sum.is_fooled_by_a_small_replacement());
    // docs/evidence.md gives these three numbers.
    assert_eq!(wrong.len(), 164);
    for (suite, decks, most) in [("quick", quick, 9), ("deep", deep, 3)] {
        let survivors = wrong.iter().filter(|sum| !sum.is_fooled_by_one_of(&decks));
        let names: Vec<&str> = survivors.map(|sum| sum.name.as_str()).collect();
        println!("{} of {} survive the {suite} suite: {names:#?}", names.len(), wrong.len());
        assert!(names.len() <= most);
    }
}
