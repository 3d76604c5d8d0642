//! Card has only 52 inputs, so every suite is all of them.

use super::built_in::built_in;
use super::puzzle::Puzzle;
use crate::reference;
use golf_receipts::{InputError, card::Card};

pub const PUZZLE: Puzzle = Puzzle {
    name: "card",
    answers: &[built_in!("card.rs"), built_in!("card.closure.rs")],
    example: Some("30\n"),
    reference: |input, _| reference::card::solve(input),
    tidy,
    quick: |_| (1..=52).map(|position| ("every position", format!("{position}\n"))).collect(),
    any_case: true,
    from_zero: Some(|input| {
        format!("{}\n", input.trim().parse::<usize>().expect("a well-formed case") - 1)
    }),
    ..Puzzle::BLANK
};

fn tidy(text: &[u8]) -> Result<String, InputError> {
    let card = Some(Card::read(text)?);
    let position = (1..=52).find(|&position| Card::at(position) == card);
    Ok(format!("{}\n", position.expect("every card has a position")))
}
