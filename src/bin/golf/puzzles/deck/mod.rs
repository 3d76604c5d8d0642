//! The deck puzzle. Each case is one deck.

mod classes;

use super::built_in::{self, SAMPLE, bad_input, embed, our_answer};
use super::case::USER_INPUT;
use super::{Case, OurAnswer, Puzzle, Suite};
use crate::cli::Result;
use crate::rng::Rng;
use classes::{Cards, Class, SIZE};
use golf_receipts::{deck, reference};
use std::path::Path;
use std::sync::LazyLock;

const SAMPLES: [&str; 2] = [embed!("tests/samples/deck-1.in"), embed!("tests/samples/deck-2.in")];
static NAMES: LazyLock<Vec<String>> = LazyLock::new(reference::deck::full_deck);

pub struct Deck;

impl Puzzle for Deck {
    fn name(&self) -> &str {
        "deck"
    }

    fn cases(&self, suite: Suite) -> Result<Vec<Case>> {
        let quick = |rng: &mut Rng| {
            let samples = SAMPLES.map(|input| case(SAMPLE, input));
            samples.into_iter().chain(cases_of(classes::quick(rng))).collect()
        };
        let deep = |rng: &mut Rng| cases_of(classes::deep(rng));
        Ok(built_in::suite(self.name(), suite, &quick, &deep))
    }

    fn case_from(&self, text: &[u8], file: Option<&Path>) -> Result<Case> {
        let deck = deck::Deck::read(text).map_err(bad_input(file))?;
        Ok(case(USER_INPUT, &(deck.cards().join("\n") + "\n")).read_from(file, text))
    }

    fn can_generate(&self) -> bool {
        true
    }

    fn generate(&self, seed: u64, batch: u64) -> Result<Vec<Case>> {
        Ok(built_in::fresh_batch(self.name(), seed, batch, &|rng| cases_of(classes::fresh(rng))))
    }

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

    fn example(&self) -> Option<Case> {
        Some(case(SAMPLE, SAMPLES[0]))
    }

    fn our_answers(&self) -> &'static [OurAnswer] {
        &[our_answer!("deck.rs")]
    }
}

fn case(name: &str, input: &str) -> Case {
    Case::solved_by(name, input, reference::deck::solve)
}

fn cases_of(classes: Vec<Class>) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for (name, decks) in classes {
        cases.extend(decks.iter().map(|deck| case(name, &input_of(deck))));
    }
    cases
}

fn input_of(deck: &Cards) -> String {
    deck.iter().flat_map(|&card| [&NAMES[card], "\n"]).collect()
}
