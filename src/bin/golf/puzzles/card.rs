//! Card has only 52 inputs, so every suite is all of them.

use super::built_in::built_in;
use super::puzzle::Puzzle;
use crate::reference;

pub const PUZZLE: Puzzle = Puzzle {
    name: "card",
    answers: &[built_in!("card.rs"), built_in!("card.closure.rs")],
    example: "30\n",
    reference: reference::card::solve,
    quick: |_| (1..=52).map(|position| ("every position", format!("{position}\n"))).collect(),
    deep: |_| Vec::new(),
    item: "card",
    smaller: |_, _| Vec::new(),
    explain: |_, _, _| Vec::new(),
    any_case: true,
    from_zero: Some(|input| {
        format!("{}\n", input.trim().parse::<usize>().expect("a well-formed case") - 1)
    }),
};
