//! A meld test ends below `failed` if the tiles are four melds and its pair, and at `failed` if
//! they are not four melds and any pair.

use super::golf::Golf;
use super::place::Place;
use super::walk::walk;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// One of the answer's tests, beside a plain one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Test {
    golfed: usize,
    has_owed: bool,
    /// Every way to split the tiles so far.
    splits: BTreeSet<Split>,
}

/// The runs that lack one tile, those that lack two, and the pair.
type Split = (usize, usize, Pair);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pair {
    Lacking,
    /// At the place where the answer's test owed it.
    Owed,
    Elsewhere,
}

pub fn check(golf: &Golf) -> Result<String, String> {
    if let Some(i) = golf.places.iter().find(|&&i| i >= golf.lanes) {
        return Err(format!("place {i} has no test"));
    }
    let places = Place::all(golf);
    let start = Test {
        golfed: golf.start,
        has_owed: false,
        splits: BTreeSet::from([(0, 0, Pair::Lacking)]),
    };
    let mut steps: usize = 0;
    // The tests differ only in where they owe the pair: at any one place, or at none.
    let ends = walk(&places, start, |test, place, copies| {
        steps += 1;
        let choices: &[bool] = if test.has_owed { &[false] } else { &[false, true] };
        choices.iter().map(|&owes| step(golf, test, place, copies, owes)).collect()
    });
    for (test, tiles) in ends {
        let wins = |pair: Pair| test.splits.contains(&(0, 0, pair)) && !tiles.is_illegal;
        let is_right = match test.golfed.cmp(&golf.failed) {
            Ordering::Less => wins(Pair::Owed) || wins(Pair::Elsewhere),
            Ordering::Equal => !wins(Pair::Owed),
            Ordering::Greater => false,
        };
        if !is_right {
            let (tiles, end) = (tiles.describe(&places), test.golfed);
            return Err(format!("the meld test is wrong on {tiles}: it ends at {end:#x}"));
        }
    }
    Ok(format!("melds: right on every count, in {steps} steps"))
}

fn step(golf: &Golf, test: &Test, place: &Place, copies: usize, owes: bool) -> Test {
    let before = if owes { (golf.owe)(test.golfed) } else { test.golfed };
    let golfed = (golf.step)(before, copies + 1, place.i);
    let pair_here = if owes { Pair::Owed } else { Pair::Elsewhere };
    let next = |&split: &Split| match place.is_real {
        true => next_splits(split, place, copies, pair_here),
        false => vec![split],
    };
    Test {
        golfed,
        has_owed: test.has_owed || owes,
        splits: test.splits.iter().flat_map(next).collect(),
    }
}

/// The copies go to the runs that lack them, perhaps to a pair and a triplet, and to new runs.
fn next_splits(
    (lack_one, lack_two, pair): Split,
    place: &Place,
    copies: usize,
    pair_here: Pair,
) -> Vec<Split> {
    let mut uses = vec![(0, pair), (3, pair)];
    if pair == Pair::Lacking {
        uses.extend([(2, pair_here), (5, pair_here)]);
    }
    let split = |(used, pair): (usize, Pair)| {
        let new_runs = copies.checked_sub(lack_one + lack_two + used)?;
        (new_runs == 0 || place.starts_a_run).then_some((lack_two, new_runs, pair))
    };
    uses.into_iter().filter_map(split).collect()
}
