//! Goes through every count that a legal hand and one tried tile can give, a place at a time.
//! Counts that lead to the same state have the same future, so one of them stands for all.

use super::place::Place;
use std::collections::BTreeMap;

/// How a state was reached.
#[derive(Clone)]
pub struct Tiles {
    /// Whether a fake or a fifth copy is among them.
    pub is_illegal: bool,
    /// One example: the copies at each place.
    copies: Vec<u8>,
}

impl Tiles {
    pub fn describe(&self, places: &[Place]) -> String {
        let held = self.copies.iter().zip(places).filter(|&(&copies, _)| copies > 0);
        held.map(|(copies, place)| format!("{copies} {}", place.name))
            .collect::<Vec<String>>()
            .join(", ")
    }
}

/// Every state that 14 tiles can end in. `next` gives the states after a place, given its copies.
pub fn walk<State: Ord>(
    places: &[Place],
    start: State,
    mut next: impl FnMut(&State, &Place, usize) -> Vec<State>,
) -> Vec<(State, Tiles)> {
    let none = Tiles { is_illegal: false, copies: Vec::new() };
    let mut states: BTreeMap<(State, usize, bool), Tiles> =
        BTreeMap::from([((start, 0, false), none)]);
    for place in places {
        for ((state, size, was_illegal), tiles) in std::mem::take(&mut states) {
            for copies in 0..=place.most_copies().min(14 - size) {
                if was_illegal && place.is_illegal(copies) {
                    continue;
                }
                let is_illegal = was_illegal || place.is_illegal(copies);
                for state in next(&state, place, copies) {
                    states.entry((state, size + copies, is_illegal)).or_insert_with(|| Tiles {
                        is_illegal,
                        copies: [&tiles.copies[..], &[copies as u8]].concat(),
                    });
                }
            }
        }
    }
    let whole = states.into_iter().filter(|((_, size, _), _)| *size == 14);
    whole.map(|((state, ..), tiles)| (state, tiles)).collect()
}
