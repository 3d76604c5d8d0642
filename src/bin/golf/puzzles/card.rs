//! The card puzzle. It has only 52 inputs, so every suite is all of them.

use super::built_in::{bad_input, our_answer};
use super::case::USER_INPUT;
use super::{Case, InputFormat, OurAnswer, Puzzle, Suite};
use crate::cli::Result;
use golf_receipts::{card, reference};
use std::ops::RangeInclusive;
use std::path::Path;

const POSITIONS: RangeInclusive<usize> = 1..=52;

pub struct Card;

impl Puzzle for Card {
    fn name(&self) -> &str {
        "card"
    }

    fn cases(&self, _suite: Suite) -> Result<Vec<Case>> {
        Ok(POSITIONS.map(|position| case("every position", position)).collect())
    }

    fn case_from(&self, text: &[u8], file: Option<&Path>) -> Result<Case> {
        let card = card::Card::read(text).map_err(bad_input(file))?;
        let position = POSITIONS.into_iter().find(|&at| card::Card::at(at) == Some(card));
        Ok(case(USER_INPUT, position.expect("every card has a position")))
    }

    fn is_exhaustive(&self) -> bool {
        true
    }

    fn notes(&self, suite: Suite) -> Vec<String> {
        Vec::from_iter(suite.adds_nothing("card has no cases beyond its 52"))
    }

    fn example(&self) -> Option<Case> {
        Some(case("every position", 30))
    }

    fn our_answers(&self) -> &'static [OurAnswer] {
        &[our_answer!("card.rs"), our_answer!("card.closure.rs")]
    }

    fn allows_any_letter_case(&self) -> bool {
        true
    }

    fn input_formats(&self) -> &'static [InputFormat] {
        &[
            InputFormat {
                name: "counting from 1",
                hint: "it counts from 1",
                convert: str::to_owned,
            },
            InputFormat { name: "counting from 0", hint: "it counts from 0", convert: from_zero },
        ]
    }
}

fn case(name: &str, position: usize) -> Case {
    Case::solved_by(name, &format!("{position}\n"), reference::card::solve)
}

fn from_zero(input: &str) -> String {
    let position = |line: &str| line.parse::<usize>().expect("cases are well-formed");
    input.lines().map(|line| format!("{}\n", position(line) - 1)).collect()
}
