//! Decks that catch a card or a line that goes unchecked, and the usual checksums.

use super::built_in::{built_in, sample};
use super::case::{Inputs, SAMPLE};
use super::puzzle::Puzzle;
use super::rng::Rng;
use crate::reference::deck::{RANKS, SUITS, solve};
use golf_receipts::deck::Deck;

pub const PUZZLE: Puzzle = Puzzle {
    name: "deck",
    answers: &[built_in!("deck.rs")],
    example: sample!("deck-1.in"),
    reference: solve,
    quick: |rng| {
        let samples = [sample!("deck-1.in"), sample!("deck-2.in")];
        samples.map(|input| (SAMPLE, input.to_owned())).into_iter().chain(classes(rng)).collect()
    },
    deep: |rng| {
        let pairs = (0..SIZE).flat_map(|a| (0..SIZE).map(move |b| (a, b))).filter(|(a, b)| a != b);
        let mut inputs: Inputs =
            pairs.map(|(a, b)| ("every substitution", spell(&replace(rng, &[a], &[b])))).collect();
        inputs.extend((0..10).flat_map(|_| classes(rng)));
        inputs
    },
    item: "deck",
    smaller,
    explain: |input, _, _| read(input).explain(),
    any_case: false,
    from_zero: None,
};

const SIZE: usize = 52;

/// 13 times the suit, plus the rank.
type Card = usize;
type Cards = Vec<Card>;

fn classes(rng: &mut Rng) -> Inputs {
    let mut inputs = Inputs::new();
    let mut class = |name: &'static str, count: usize, make: fn(&mut Rng, usize) -> Cards| {
        inputs.extend((0..count).map(|i| (name, spell(&make(rng, i)))));
    };
    class("sorted", 4, |_, i| sorted(i));
    class("shuffled", SIZE, |rng, first| {
        let mut deck = rng.shuffled(0..SIZE);
        let at = deck.iter().position(|&card| card == first).unwrap_or(0);
        deck.rotate_left(at);
        deck
    });
    class("each card missing", SIZE, |rng, card| {
        let twin = other_than(rng, card);
        replace(rng, &[card], &[twin])
    });
    class("each card doubled", SIZE, |rng, card| {
        let gone = other_than(rng, card);
        replace(rng, &[gone], &[card])
    });
    class("twins adjacent", SIZE - 1, |rng, i| twins(rng, i, i + 1));
    class("twin first", SIZE - 2, |rng, i| twins(rng, 0, i + 2));
    class("twin last", SIZE - 3, |rng, i| twins(rng, i + 1, SIZE - 1));
    class("same suit and rank counts", 26, |rng, i| {
        let (ranks, suits) = ([i % 13, (i + 1 + rng.below(12)) % 13], rng.shuffled(0..4));
        let card = |suit: usize, rank: usize| suits[suit] * 13 + ranks[rank];
        replace(rng, &[card(0, 0), card(1, 1)], &[card(0, 1), card(1, 0)])
    });
    class("same sum", 12, |rng, i| keeping(rng, |a, b| number(i, a) + number(i, b)));
    class("same xor", 12, |rng, i| keeping(rng, |a, b| number(i, a) ^ number(i, b)));
    class("same byte length", 12, |rng, _| keeping(rng, |a, b| spell(&[a, b]).len()));
    // 0, 4, 5 and 1, 2, 6 have the same sum, and the same sum of squares.
    class("same sum of squares", 8, |rng, i| {
        let start = i % 4 * 13 + 1 + rng.below(6);
        replace(rng, &[0, 4, 5].map(|n| start + n), &[1, 2, 6].map(|n| start + n))
    });
    class("one card many times", 12, |rng, i| {
        let (deck, times) = (rng.shuffled(0..SIZE), [3, 4, 5, 9, 17, SIZE][i % 6]);
        replace(rng, &deck[1..times], &vec![deck[0]; times - 1])
    });
    class("all counts even", 6, |rng, _| {
        let deck = rng.shuffled(0..SIZE);
        replace(rng, &deck[..SIZE / 2], &deck[SIZE / 2..])
    });
    inputs
}

/// A shuffled deck in which the cards `gone` give way to `copies` of others.
fn replace(rng: &mut Rng, gone: &[Card], copies: &[Card]) -> Cards {
    rng.shuffled((0..SIZE).filter(|card| !gone.contains(card)).chain(copies.iter().copied()))
}

fn other_than(rng: &mut Rng, card: Card) -> Card {
    (card + 1 + rng.below(SIZE - 1)) % SIZE
}

fn twins(rng: &mut Rng, here: usize, there: usize) -> Cards {
    let mut deck = rng.shuffled(0..SIZE);
    deck[there] = deck[here];
    deck
}

/// Replaces two cards by copies of two others that have the same `checksum`.
fn keeping(rng: &mut Rng, checksum: impl Fn(Card, Card) -> usize) -> Cards {
    loop {
        let [a, b, c, d] = [(); 4].map(|()| rng.below(SIZE));
        if a != b
            && ![a, b].contains(&c)
            && ![a, b].contains(&d)
            && checksum(a, b) == checksum(c, d)
        {
            return replace(rng, &[a, b], &[c, d]);
        }
    }
}

/// A card's number in one of the ways that a program might count: by suit or by rank, from 0 or 1.
fn number(way: usize, card: Card) -> usize {
    [card, card % 13 * 4 + card / 13][way % 2] + way / 2 % 2
}

/// By suit or by rank, up or down.
fn sorted(way: usize) -> Cards {
    let mut deck: Cards = (0..SIZE).collect();
    deck.sort_by_key(|&card| number(way, card));
    if way >= 2 {
        deck.reverse();
    }
    deck
}

fn name(card: Card) -> String {
    format!("{} of {}\n", RANKS[card % 13], SUITS[card / 13])
}

fn spell(cards: &[Card]) -> String {
    cards.iter().copied().map(name).collect()
}

fn read(input: &str) -> Deck {
    Deck::read(input.as_bytes()).expect("a well-formed case")
}

/// A deck cannot be shorter, but it can be in order, and have fewer cards out of place.
fn smaller(input: &str, _: usize) -> Vec<String> {
    let names: Vec<String> = (0..SIZE).map(name).collect();
    let card = |line: &str| names.iter().position(|name| name == line);
    let deck: Cards = input.split_inclusive('\n').filter_map(card).collect();
    let mut decks: Vec<Cards> = Vec::new();
    if let Some(missing) = (0..SIZE).find(|card| !deck.contains(card)) {
        let repeats = (0..SIZE).filter(|&at| deck[..at].contains(&deck[at]));
        decks.extend(repeats.map(|at| [&deck[..at], &[missing], &deck[at + 1..]].concat()));
    }
    if !deck.is_sorted() {
        let mut in_order = deck;
        in_order.sort_unstable();
        decks.push(in_order);
    }
    decks.iter().map(|deck| spell(deck)).collect()
}
