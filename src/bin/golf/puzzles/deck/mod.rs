//! The deck puzzle. Each case is one deck.

mod classes;

use super::built_in::{Expert, Part, SAMPLE, bad_input, embed, generator, our_answer};
use super::{BuiltIn, Case, Puzzle, Saved};
use crate::cli::{Arguments, Result};
use crate::rng::Rng;
use classes::{Cards, SIZE};
use golf_receipts::{deck, reference};
use std::sync::LazyLock;

const SAMPLES: [&str; 2] = [embed!("tests/samples/deck-1.in"), embed!("tests/samples/deck-2.in")];
static NAMES: LazyLock<Vec<String>> = LazyLock::new(reference::deck::full_deck);

pub fn open(_: &mut Arguments) -> Puzzle {
    Puzzle {
        saved: SAMPLES.map(|input| Saved::Case(case(SAMPLE, input))).into(),
        reference: Some(Box::new(read)),
        generator: Some(generator(generate)),
        built_in: BuiltIn {
            answers: &[our_answer!("deck.rs")],
            example: Some(case(SAMPLE, SAMPLES[0])),
            expert: Some(Box::new(Deck)),
            ..BuiltIn::default()
        },
        ..Puzzle::default()
    }
}

fn read(name: &str, text: &str) -> Result<Case> {
    let deck = deck::Deck::read(text.as_bytes()).map_err(bad_input(name))?;
    Ok(case(name, &(deck.cards().join("\n") + "\n")))
}

fn generate(part: Part, rng: &mut Rng) -> Vec<Case> {
    let classes = match part {
        Part::Quick => classes::quick(rng),
        Part::Deep => classes::deep(rng),
        Part::Fresh => classes::fresh(rng),
    };
    let mut cases: Vec<Case> = Vec::new();
    for (name, decks) in classes {
        cases.extend(decks.iter().map(|deck| case(name, &input_of(deck))));
    }
    cases
}

struct Deck;

impl Expert for Deck {
    /// A deck cannot be shorter, but it can have fewer repeated cards, and it can be sorted.
    fn smaller(&self, failing: &Case, _line: usize) -> Vec<Case> {
        let card = |line: &str| NAMES.iter().position(|name| name == line);
        let deck: Cards = failing.input.lines().filter_map(card).collect();
        let mut simpler: Vec<Cards> = Vec::new();
        if let Some(missing) = (0..SIZE).find(|card| !deck.contains(card)) {
            for repeat in (0..SIZE).filter(|&at| deck[..at].contains(&deck[at])) {
                let mut repaired = deck.clone();
                repaired[repeat] = missing;
                simpler.push(repaired);
            }
        }
        if !deck.is_sorted() {
            let mut sorted = deck;
            sorted.sort_unstable();
            simpler.push(sorted);
        }
        simpler.iter().map(|deck| case(&failing.name, &input_of(deck))).collect()
    }

    fn explain(&self, case: &Case, _line: usize, _actual: &str) -> Vec<String> {
        deck::Deck::read(case.input.as_bytes()).expect("cases are well-formed").explain()
    }
}

fn case(name: &str, input: &str) -> Case {
    Case::solved_by(name, input, reference::deck::solve)
}

fn input_of(deck: &Cards) -> String {
    deck.iter().flat_map(|&card| [&NAMES[card], "\n"]).collect()
}
