//! A meld test ends below `failed` if the tiles are four melds and its pair, and else at `failed`.

use super::golf::Golf;
use super::place::Place;
use super::walk::walk;
use std::collections::BTreeSet;

/// One of the answer's tests, beside a plain one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Test {
    golfed: usize,
    has_pair: bool,
    /// Every way to split the tiles so far: the runs that lack one tile, and those that lack two.
    splits: BTreeSet<(usize, usize)>,
}

pub fn check(golf: &Golf) -> Result<String, String> {
    if let Some(i) = golf.places.iter().find(|&&i| i >= golf.lanes) {
        return Err(format!("place {i} has no test"));
    }
    let places = Place::all(golf);
    let start = Test { golfed: golf.start, has_pair: false, splits: BTreeSet::from([(0, 0)]) };
    let mut steps: usize = 0;
    // The tests differ only in where they owe the pair: at any one place, or at none.
    let ends = walk(&places, start, |test, place, copies| {
        steps += 1;
        let choices: &[bool] = if test.has_pair { &[false] } else { &[false, true] };
        choices.iter().map(|&pair_here| step(golf, test, place, copies, pair_here)).collect()
    });
    for (test, tiles) in ends {
        let wins = test.has_pair && test.splits.contains(&(0, 0)) && !tiles.is_illegal;
        if if wins { test.golfed >= golf.failed } else { test.golfed != golf.failed } {
            let (tiles, end) = (tiles.describe(&places), test.golfed);
            return Err(format!("the meld test is wrong on {tiles}: it ends at {end:#x}"));
        }
    }
    Ok(format!("melds: right on every count, in {steps} steps"))
}

fn step(golf: &Golf, test: &Test, place: &Place, copies: usize, pair_here: bool) -> Test {
    let before = if pair_here { (golf.owe)(test.golfed) } else { test.golfed };
    let mut splits = test.splits.clone();
    if place.is_real {
        splits.clear();
        for &(lack_one, lack_two) in &test.splits {
            let owed = lack_one + lack_two + if pair_here { 2 } else { 0 };
            for triplets in [0, 1] {
                let new_runs = copies.checked_sub(owed + 3 * triplets);
                let new_runs = new_runs.filter(|&runs| runs == 0 || place.starts_a_run);
                splits.extend(new_runs.map(|runs| (lack_two, runs)));
            }
        }
    } else if pair_here {
        splits.clear();
    }
    let golfed = (golf.step)(before, copies + 1, place.i);
    Test { golfed, has_pair: test.has_pair || pair_here, splits }
}
