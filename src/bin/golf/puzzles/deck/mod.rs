//! Deck for the judge: one deck a case, simplified to the fewest cards out of place.

mod classes;

use super::built_in::{built_in, sample};
use super::case::{Inputs, SAMPLE};
use super::puzzle::Puzzle;
use crate::reference::deck::{full_deck, solve};
use classes::{Cards, Class, SIZE};
use golf_receipts::deck::Deck;
use std::sync::LazyLock;

pub const PUZZLE: Puzzle = Puzzle {
    name: "deck",
    answers: &[built_in!("deck.rs")],
    reference: |input, _| solve(input),
    tidy: |text| Ok(Deck::read(text)?.cards().join("\n") + "\n"),
    quick: |rng| {
        let samples = [sample!("deck-1.in"), sample!("deck-2.in")];
        [samples.map(|input| (SAMPLE, input.to_owned())).into(), inputs(classes::quick(rng))]
            .concat()
    },
    deep: |rng| inputs(classes::deep(rng)),
    fresh: |rng| inputs(classes::fresh(rng)),
    smaller,
    explain: |input, _, _, _| Deck::read(input.as_bytes()).expect("a well-formed case").explain(),
    ..Puzzle::BLANK
};

static NAMES: LazyLock<Vec<String>> = LazyLock::new(full_deck);

fn inputs(classes: Vec<Class>) -> Inputs {
    let spelled = |(class, decks): Class| decks.into_iter().map(move |deck| (class, spell(&deck)));
    classes.into_iter().flat_map(spelled).collect()
}

fn spell(deck: &Cards) -> String {
    deck.iter().flat_map(|&card| [&NAMES[card], "\n"]).collect()
}

/// A deck cannot be shorter, but it can be in order, and have fewer cards out of place.
fn smaller(input: &str, _: usize) -> Vec<String> {
    let card = |line: &str| NAMES.iter().position(|name| name == line);
    let deck: Cards = input.lines().filter_map(card).collect();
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
    decks.iter().map(spell).collect()
}
