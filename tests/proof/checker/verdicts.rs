//! No test passes tiles that do not win, and each way to win has a test that always passes it.

use super::forms::{Form, Readings};
use super::golf::Golf;
use super::place::Place;
use super::walk::{Tiles, walk};

/// How many accepted counts, and how many refused ones, each test gives for running the real file.
const SAMPLE_SIZE: usize = 6;

/// Tiles that win in this form, and that this test fails.
struct Miss {
    test: usize,
    form: Form,
    tiles: Tiles,
}

pub fn check(golf: &Golf) -> Result<String, String> {
    let places = Place::all(golf);
    let mut misses: Vec<Miss> = Vec::new();
    let mut steps: usize = 0;
    for test in 0..golf.tests {
        let start = (golf.start, Readings::of_no_tiles());
        let ends = walk(&places, start, |(s, readings), place, copies| {
            steps += 1;
            (
                golf.advance(test, *s, copies, place.i),
                readings.after(place, copies, place.i == test),
            )
        });
        for is_refused in [false, true] {
            let alike: Vec<_> =
                ends.iter().filter(|((s, _), _)| (*s == golf.failed) == is_refused).collect();
            let sample = alike.iter().step_by(alike.len().div_ceil(SAMPLE_SIZE).max(1));
            sample.for_each(|(_, tiles)| super::print_hand(&tiles.hand(&places)));
        }
        for ((s, readings), tiles) in ends {
            let wins = readings.wins();
            if s == golf.failed {
                misses.extend(wins.iter().map(|&form| Miss { test, form, tiles: tiles.clone() }));
            } else if s > golf.failed {
                return Err(format!("test {test} hides later ones on {}", tiles.describe(&places)));
            } else if wins.is_empty() {
                return Err(format!("test {test} wrongly accepts {}", tiles.describe(&places)));
            }
        }
    }

    let never_misses = |test: usize, form: Form| {
        test < golf.tests && !misses.iter().any(|miss| miss.test == test && miss.form == form)
    };
    let mut real_places = places.iter().filter(|place| place.is_real);
    if !real_places.all(|place| never_misses(place.i, Form::PairHere)) {
        return Err(counterexample(golf, &places, &misses, Form::PairHere));
    }
    for form in [Form::SevenPairs, Form::AllGreen, Form::ThirteenOrphans] {
        if !(0..golf.tests).any(|test| never_misses(test, form)) {
            return Err(counterexample(golf, &places, &misses, form));
        }
    }
    Ok(format!("verdicts: {} tests are right on every count, in {steps} steps", golf.tests))
}

/// Looks among the misses for winning tiles that no other test passes either.
fn counterexample(golf: &Golf, places: &[Place], misses: &[Miss], form: Form) -> String {
    let fails = |test: usize, tiles: &Tiles| {
        let advance = |s, (place, copies): (&Place, usize)| golf.advance(test, s, copies, place.i);
        tiles.counts(places).fold(golf.start, advance) == golf.failed
    };
    match misses.iter().find(|miss| (0..golf.tests).all(|test| fails(test, &miss.tiles))) {
        Some(miss) => format!("the answer wrongly refuses {}", miss.tiles.describe(places)),
        None => format!("no one test passes every hand of the form {form:?}"),
    }
}
