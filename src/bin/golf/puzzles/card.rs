//! The card puzzle. It has only 52 inputs, so every suite is all of them.

use super::built_in::{bad_input, our_answer};
use super::{BuiltIn, Case, Puzzle, Saved};
use crate::cli::{Arguments, Result};
use golf_receipts::card::Card;
use golf_receipts::reference;
use std::ops::RangeInclusive;

const POSITIONS: RangeInclusive<usize> = 1..=52;
const EVERY_POSITION: &str = "every position";

pub fn open(_: &mut Arguments) -> Puzzle {
    Puzzle {
        saved: POSITIONS.map(|position| Saved::Case(case(EVERY_POSITION, position))).collect(),
        reference: Some(Box::new(read)),
        built_in: BuiltIn {
            answers: &[our_answer!("card.rs"), our_answer!("card.closure.rs")],
            example: Some(case(EVERY_POSITION, 30)),
            is_exhaustive: true,
            allows_any_letter_case: true,
            has_positions: true,
            function_types: &["fn(usize)->String", "fn(usize)->&'static str", "fn(usize)"],
            ..BuiltIn::default()
        },
        ..Puzzle::default()
    }
}

fn read(name: &str, text: &str) -> Result<Case> {
    let card = Card::read(text.as_bytes()).map_err(bad_input(name))?;
    let position = POSITIONS.into_iter().find(|&at| Card::at(at) == Some(card));
    Ok(case(name, position.expect("every card has a position")))
}

fn case(name: &str, position: usize) -> Case {
    Case::solved_by(name, &format!("{position}\n"), reference::card::solve)
}
