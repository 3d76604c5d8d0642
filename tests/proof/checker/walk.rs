//! Goes through every count that a legal hand and one tried tile can give, a place at a time.
//! Counts that lead to the same state have the same future, so only one of them is followed.

use super::place::Place;
use std::collections::BTreeMap;

/// The copies at each place.
#[derive(Clone)]
pub struct Tiles(Vec<u8>);

impl Tiles {
    pub fn counts<'a>(&self, places: &'a [Place]) -> impl Iterator<Item = (&'a Place, usize)> {
        places.iter().zip(self.0.iter().map(|&copies| usize::from(copies)))
    }

    /// The names of a hand that makes these tiles with one more: the fake or fifth copy, if any.
    pub fn hand<'a>(&self, places: &'a [Place]) -> Vec<&'a str> {
        let mut names: Vec<&str> = Vec::new();
        for (place, copies) in self.counts(places) {
            let legal = copies - usize::from(place.is_illegal(copies));
            names.extend(std::iter::repeat_n(place.name.as_str(), legal));
        }
        names.truncate(13);
        names
    }

    pub fn describe(&self, places: &[Place]) -> String {
        let held = self.counts(places).filter(|&(_, copies)| copies > 0);
        held.map(|(place, copies)| format!("{copies} {}", place.name))
            .collect::<Vec<String>>()
            .join(", ")
    }
}

/// Every state that 14 tiles can end in, with an example. `next` gives the state after a place,
/// given its copies.
pub fn walk<State: Ord>(
    places: &[Place],
    start: State,
    mut next: impl FnMut(&State, &Place, usize) -> State,
) -> Vec<(State, Tiles)> {
    let mut states: BTreeMap<(State, usize, bool), Tiles> =
        BTreeMap::from([((start, 0, false), Tiles(Vec::new()))]);
    for place in places {
        for ((state, size, was_illegal), tiles) in std::mem::take(&mut states) {
            for copies in 0..=place.most_copies().min(14 - size) {
                if was_illegal && place.is_illegal(copies) {
                    continue;
                }
                let is_illegal = was_illegal || place.is_illegal(copies);
                states
                    .entry((next(&state, place, copies), size + copies, is_illegal))
                    .or_insert_with(|| Tiles([&tiles.0[..], &[copies as u8]].concat()));
            }
        }
    }
    let whole = states.into_iter().filter(|((_, size, _), _)| *size == 14);
    whole.map(|((state, ..), tiles)| (state, tiles)).collect()
}
