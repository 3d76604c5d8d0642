//! The classes of hands. Each aims at a kind of mistake, and goes through every tile or meld that
//! the mistake could be confined to.

use super::pool::{HONOURS, KINDS, Kind, Pool, SUIT_STARTS, Three, Tiles};
use super::pool::{copies, greens, orphans, without, without_any};
use crate::rng::Rng;
use golf_receipts::mahjong::{Hand, Rules, Tile, waits};
use golf_receipts::reference::mahjong::{NAMES, is_orphan};
use std::ops::RangeInclusive;

pub type Class = (&'static str, Vec<Tiles>);

/// The one class whose tiles are not shuffled.
pub const IN_ORDER: &str = "tiles in order";

/// Indices into a dealt win of 14 tiles. The tiles that the caller asked for come first.
const FIRST: usize = 0;
const LAST: usize = 13;

pub fn quick(rng: &mut Rng) -> Vec<Class> {
    let all = Pool::of(0..KINDS);
    let honours = Pool::of(HONOURS);
    vec![
        ("T of one digit", vec![all.ready(rng)]),
        ("T of one digit", vec![all.hand(rng, &[])]),
        ("T of one digit", times(9, |_| all.ready(rng))),
        ("T of two digits", times(12, |_| all.ready(rng))),
        (IN_ORDER, (0..10).flat_map(|_| in_order(all.ready(rng))).collect()),
        ("longest and shortest lines", longest_and_shortest()),
        ("every pair", every_pair(rng, &all)),
        ("every meld", every_meld(rng, &all)),
        ("false runs", around(rng, &false_runs(), |three| apart_from(&all, three))),
        ("seven pairs", seven_pairs(rng, &all)),
        ("almost seven pairs", almost_seven_pairs(rng, &all)),
        ("thirteen orphans", thirteen_orphans()),
        ("almost thirteen orphans", almost_thirteen_orphans(rng)),
        ("all green", times(100, |_| Pool::of(greens()).hand(rng, &[]))),
        ("green lookalikes", green_lookalikes(rng)),
        patterns_among_green(rng, &count_patterns(1..=1)),
        ("near a special form", near_a_special_form(rng, &all)),
        ("fifth copy", fifth_copy(rng, &all)),
        ("quads", every_quad(rng, &all)),
        ("repeated runs", repeated_runs(rng, &all)),
        ("two forms at once", times(60, |i| two_forms(rng, &all, i))),
        ("too many pairs", times(80, |i| too_many_pairs(rng, &all, i))),
        ("nine gates", nine_gates(rng)),
        ("many waits", times(100, |i| many_waits(rng, &suit(i)))),
        ("dense honours", times(100, |i| dense(rng, &honours, i))),
        ("near misses", times(150, |_| near_miss(rng, &all))),
        ("T of four digits", [sparse(rng, 700), times(300, |_| two_stretches(rng))].concat()),
        ("dense one suit", times(360, |i| dense(rng, &suit(i), i))),
    ]
}

pub fn deep(rng: &mut Rng) -> Vec<Class> {
    let mut classes = vec![
        patterns_among_green(rng, &count_patterns(2..=4)),
        ("sparse", sparse(rng, 100_000)),
        patterns_among_green(rng, &count_patterns(5..=5)),
        patterns_among_other_forms(rng, &count_patterns(1..=3)),
    ];
    classes.extend(quick(rng));
    classes.push(("every green hand", Pool::of(greens()).every_hand()));
    classes.push(("every honours hand", Pool::of(HONOURS).every_hand()));
    classes.extend((0..3).map(|i| ("every one suit hand", suit(i).every_hand())));
    classes
}

/// One batch for `--for`. The hands that most often expose a searched constant come first.
pub fn fresh(rng: &mut Rng) -> Vec<Class> {
    let patterns = rng.shuffled(count_patterns(2..=5));
    let first = vec![("sparse", sparse(rng, 5_000)), patterns_among_green(rng, &patterns[..3_000])];
    [first, quick(rng)].concat()
}

/// Hands dealt at random. They expose answers that hash the set of kinds in a hand.
pub fn sparse(rng: &mut Rng, count: usize) -> Vec<Tiles> {
    let all = Pool::of(0..KINDS);
    times(count, |_| all.hand(rng, &[]))
}

fn times(count: usize, make: impl FnMut(usize) -> Tiles) -> Vec<Tiles> {
    (0..count).map(make).collect()
}

/// The three suits, in turn.
fn suit(turn: usize) -> Pool {
    let start = SUIT_STARTS[turn % 3];
    Pool::of(start..start + 9)
}

/// The kinds too far from `tiles` to share a run with them, so that no other win hides a mistake.
fn apart_from(all: &Pool, tiles: &[Kind]) -> Pool {
    Pool::of(
        all.kinds.iter().copied().filter(|kind| tiles.iter().all(|tile| tile.abs_diff(*kind) > 2)),
    )
}

/// The hand sorted, the same again, and sorted backwards.
fn in_order(mut hand: Tiles) -> [Tiles; 3] {
    hand.sort_unstable();
    [hand.clone(), hand.clone(), hand.into_iter().rev().collect()]
}

/// Each kind as the pair: once with one of the two missing, and once with both held.
fn every_pair(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let mut hands: Vec<Tiles> = Vec::new();
    for kind in 0..KINDS {
        for taken in [FIRST, LAST] {
            hands.push(without(apart_from(all, &[kind]).win(rng, &[kind; 2]), taken));
        }
    }
    hands
}

/// Four hands for each of the `threes`, filled up from `pool`: three that lack one of its tiles,
/// and one that holds all of them.
fn around(rng: &mut Rng, threes: &[Three], pool: impl Fn(&Three) -> Pool) -> Vec<Tiles> {
    let mut hands: Vec<Tiles> = Vec::new();
    for three in threes {
        let pool = pool(three);
        hands.extend([0, 1, 2, LAST].map(|taken| without(pool.win(rng, three), taken)));
    }
    hands
}

/// Each meld far from the other tiles, and then among them.
fn every_meld(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let apart = around(rng, &all.melds, |meld| apart_from(all, meld));
    [apart, around(rng, &all.melds, |_| Pool::of(0..KINDS))].concat()
}

/// Groups of three tiles that a wrong program could take for a run.
fn false_runs() -> Vec<Three> {
    let mut threes: Vec<Three> = Vec::new();
    // From the end of any suit into the start of any, its own too: programs number them variously.
    for last in [8, 17, 26, 33] {
        for first in [0, 9, 18, 27] {
            threes.extend([[last - 1, last, first], [last, first, first + 1]]);
        }
    }
    for a in HONOURS {
        for b in a + 1..KINDS {
            threes.extend((b + 1..KINDS).map(|c| [a, b, c]));
        }
    }
    for (i, start) in SUIT_STARTS.into_iter().enumerate() {
        let (kind, other) = (start + 2 * i, (start + 9) % 27 + 2 * i);
        let gapped =
            [[kind, kind + 2, kind + 4], [kind, kind + 1, kind + 3], [kind, kind, kind + 1]];
        threes.extend(gapped.into_iter().chain([[kind, kind + 1, other + 2], [i, i + 9, i + 18]]));
    }
    threes
}

/// Each kind as the wait, as a whole pair, as three of a quad, and as a whole quad.
fn seven_pairs(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let mut hands: Vec<Tiles> = Vec::new();
    for kind in 0..KINDS {
        let others = apart_from(all, &[kind]);
        for (copies, taken) in [(2, FIRST), (2, LAST), (4, FIRST), (4, LAST)] {
            hands.push(without(others.pairs(rng, &vec![kind; copies]), taken));
        }
    }
    hands
}

/// Five pairs and three odd tiles, or pairs with triplets among them.
fn almost_seven_pairs(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let shapes: [&[usize]; 3] =
        [&[1, 1, 1, 2, 2, 2, 2, 2], &[3, 3, 1, 2, 2, 2], &[3, 1, 1, 2, 2, 2, 2]];
    let mut hands: Vec<Tiles> = Vec::new();
    for first in 0..KINDS {
        let others = apart_from(all, &[first]).kinds;
        for shape in shapes {
            let kinds = [first].into_iter().chain(rng.shuffled(others.clone()));
            hands.push(kinds.zip(shape).flat_map(|(kind, &count)| vec![kind; count]).collect());
        }
    }
    hands
}

/// All 157 hands that are one tile short of thirteen orphans.
fn thirteen_orphans() -> Vec<Tiles> {
    let twelves = (0..13).map(|missing| without(orphans(), missing));
    let with_a_pair =
        twelves.flat_map(|twelve| times(12, |i| [&twelve[..], &[twelve[i]]].concat()));
    [orphans()].into_iter().chain(with_a_pair).collect()
}

/// Each other kind in place of each orphan, or doubled in place of two; then too few orphans.
fn almost_thirteen_orphans(rng: &mut Rng) -> Vec<Tiles> {
    let mut hands: Vec<Tiles> = Vec::new();
    for stranger in (0..KINDS).filter(|&kind| !is_orphan(kind)) {
        hands.extend(times(13, |at| [without(orphans(), at), vec![stranger]].concat()));
        let orphans = rng.shuffled(orphans());
        hands.extend(
            [stranger, orphans[0]].map(|last| [&orphans[..11], &[stranger, last]].concat()),
        );
    }
    for (kinds, count) in [(11, 30), (10, 10)] {
        for _ in 0..count {
            let some = &rng.shuffled(orphans())[..kinds];
            hands.push(Pool::of(some.to_vec()).hand(rng, some));
        }
    }
    hands
}

/// Hands with the ranks of the green tiles, but in the other two suits.
fn green_lookalikes(rng: &mut Rng) -> Vec<Tiles> {
    let mut hands: Vec<Tiles> = Vec::new();
    for start in [0, 18] {
        let in_other_suit = |kind: Kind| if kind < 18 { kind - 9 + start } else { kind };
        let lookalikes = Pool::of(greens().into_iter().map(in_other_suit));
        hands.extend(times(5, |_| lookalikes.hand(rng, &[])));
    }
    hands
}

/// Every way to hold tiles of a few neighbouring kinds, from the first held to the last. `widths`
/// says how many kinds. An answer that tests a form by arithmetic can let such tiles
/// cancel out, so the classes below put them into a hand that otherwise has that form.
fn count_patterns(widths: RangeInclusive<usize>) -> Vec<Tiles> {
    let mut patterns: Vec<Tiles> = Vec::new();
    for width in widths {
        for first in 0..=KINDS - width {
            let choices = Pool::of(first..first + width).every_choice();
            let last = first + width - 1;
            patterns.extend(
                choices
                    .into_iter()
                    .filter(|tiles| tiles.first() == Some(&first) && tiles.last() == Some(&last)),
            );
        }
    }
    patterns
}

/// Each pattern filled up with green tiles. All patterns of green counts are equally likely, since
/// tiles drawn one by one would seldom make three or four alike.
fn patterns_among_green(rng: &mut Rng, patterns: &[Tiles]) -> Class {
    let mut fillers_by_size: Vec<Vec<Tiles>> = vec![Vec::new(); 14];
    for tiles in Pool::of(greens()).every_choice() {
        fillers_by_size[tiles.len()].push(tiles);
    }
    let fill = |pattern: &Tiles| loop {
        let fillers = &fillers_by_size[13 - pattern.len()];
        let hand = [&pattern[..], &fillers[rng.below(fillers.len())]].concat();
        if hand.iter().all(|&kind| copies(&hand, kind) <= 4) {
            return hand;
        }
    };
    ("patterns among green", patterns.iter().map(fill).collect())
}

/// Each pattern three times: filled up with pairs, with orphans, and with melds and a pair.
fn patterns_among_other_forms(rng: &mut Rng, patterns: &[Tiles]) -> Class {
    let mut hands: Vec<Tiles> = Vec::new();
    for pattern in patterns {
        let others = apart_from(&Pool::of(0..KINDS), pattern);
        let orphans = orphans().into_iter().filter(|orphan| !pattern.contains(orphan));
        let orphans = rng.shuffled(orphans);
        let fillers = [others.pairs(rng, &[]), orphans.repeat(2), others.win(rng, &[])];
        for filler in fillers {
            hands.push(pattern.iter().copied().chain(filler).take(13).collect());
        }
    }
    ("patterns among other forms", hands)
}

/// The hands whose lines have the most and the fewest characters: 218 and 116.
fn longest_and_shortest() -> Vec<Tiles> {
    let mut by_length: Tiles = (0..KINDS).collect();
    by_length.sort_by_key(|&kind| NAMES[kind].len());
    let shortest = by_length[..6].to_vec();
    let longest = by_length.into_iter().rev().take(6).collect();
    // Three names share the extreme length, and three the next.
    let hands = |kinds: Tiles| times(3, |i| [kinds[..3].repeat(4), vec![kinds[3 + i]]].concat());
    [hands(longest), hands(shortest)].concat()
}

/// One and two tiles away from a hand that waits for orphans, green or seven pairs. A tile that
/// does not exist, such as a "red Bamboo", could fill the gap.
fn near_a_special_form(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let (green, orphan) = (Pool::of(greens()), Pool::of(orphans()));
    let mut hands: Vec<Tiles> = Vec::new();
    for _ in 0..30 {
        let pairs = without(all.pairs(rng, &[]), LAST);
        let forms =
            [(orphans(), &orphan), (orphans(), all), (green.hand(rng, &[]), all), (pairs, all)];
        for (ready, pool) in forms {
            let one_off = pool.near(rng, ready);
            hands.extend([one_off.clone(), pool.near(rng, one_off)]);
        }
    }
    hands
}

/// Each kind held four times, where a fifth would finish a pair, a triplet, a run or all green.
fn fifth_copy(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let mut hands =
        times(KINDS, |kind| without(apart_from(all, &[kind]).win(rng, &[kind; 5]), FIRST));
    for run in runs(all) {
        hands.extend(times(3, |i| without(all.win(rng, &[[run[i]; 3], run, run].concat()), FIRST)));
    }
    hands.extend(greens().into_iter().map(|kind| Pool::of(greens()).hand(rng, &[kind; 4])));
    hands
}

fn runs(pool: &Pool) -> Vec<Three> {
    pool.melds.iter().copied().filter(|meld| meld[0] != meld[1]).collect()
}

fn every_quad(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    [1, 2, 3].map(|count| times(KINDS, |kind| quads(rng, all, kind, count))).concat()
}

/// A ready hand with `count` quads, one of `kind`: by melds if such a hand turns up, else by pairs.
fn quads(rng: &mut Rng, all: &Pool, kind: Kind, count: usize) -> Tiles {
    let nearby = Pool::of(kind.saturating_sub(3)..(kind + 4).min(HONOURS.start));
    let through: Vec<Three> = runs(all).into_iter().filter(|run| run.contains(&kind)).collect();
    for run in through.repeat(10) {
        let hand = without(nearby.win(rng, &[[kind; 3], run].concat()), LAST);
        if nearby.kinds.iter().filter(|&&kind| copies(&hand, kind) == 4).count() == count {
            return hand;
        }
    }
    let kinds = [kind].into_iter().chain(rng.shuffled(apart_from(all, &[kind]).kinds));
    let quads: Tiles = kinds.take(count).flat_map(|kind| [kind; 4]).collect();
    without(all.pairs(rng, &quads), LAST)
}

/// Each run two, three and four times; and with a triplet or the pair on each of its tiles.
fn repeated_runs(rng: &mut Rng, all: &Pool) -> Vec<Tiles> {
    let mut hands: Vec<Tiles> = Vec::new();
    for run in runs(all) {
        let repeated = [2, 3, 4].map(|times| run.repeat(times));
        let with_triplet = run.map(|kind| [&run[..], &[kind; 3]].concat());
        let with_pair = run.map(|kind| [&run[..], &[kind; 2]].concat());
        for start in [repeated, with_triplet, with_pair].concat() {
            let win = apart_from(all, &run).win(rng, &start);
            hands.push(without_any(rng, win));
        }
    }
    hands
}

/// Melds that are also seven pairs, and green melds or pairs.
fn two_forms(rng: &mut Rng, all: &Pool, turn: usize) -> Tiles {
    let win = match turn % 3 {
        0 => Pool::of(greens()).win(rng, &[]),
        1 => Pool::of(greens()).pairs(rng, &[]),
        _ => {
            let two_runs = rng.shuffled(runs(all))[..2].concat();
            all.win(rng, &two_runs.repeat(2))
        }
    };
    without_any(rng, win)
}

/// One tile short of two melds and four pairs. Every other hand has a pair in each suit.
fn too_many_pairs(rng: &mut Rng, all: &Pool, turn: usize) -> Tiles {
    let spread = [0..9, 9..18, 18..27, HONOURS].map(|kinds| kinds.start + rng.below(kinds.len()));
    let kinds = if turn % 2 == 1 { spread.to_vec() } else { rng.shuffled(0..KINDS)[..4].to_vec() };
    let tiles = all.win(rng, &kinds.repeat(2));
    without_any(rng, tiles)
}

/// The hand with nine waits in each suit, and its neighbours.
fn nine_gates(rng: &mut Rng) -> Vec<Tiles> {
    times(45, |i| {
        let gates = [0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8].map(|rank| SUIT_STARTS[i % 3] + rank);
        if i < 3 { gates.to_vec() } else { suit(i).near(rng, gates.to_vec()) }
    })
}

/// Hands that split in many ways. They catch a search that gives up on the first.
fn many_waits(rng: &mut Rng, pool: &Pool) -> Tiles {
    let count = |tiles: &Tiles| {
        let hand = Hand::new(std::array::from_fn(|i| Tile::ALL[tiles[i]])).expect("a legal hand");
        waits(hand, Rules::PUZZLE).tiles().count()
    };
    (0..30).map(|_| pool.ready(rng)).max_by_key(count).expect("there are hands")
}

/// A hand from a small pool of kinds. On even turns it has a wait, and on odd ones it is random.
fn dense(rng: &mut Rng, pool: &Pool, turn: usize) -> Tiles {
    if turn % 2 == 1 { pool.hand(rng, &[]) } else { pool.ready(rng) }
}

fn near_miss(rng: &mut Rng, pool: &Pool) -> Tiles {
    let hand = pool.ready(rng);
    pool.near(rng, hand)
}

/// Ready hands from two stretches of kinds, which may cross from one suit into the next.
fn two_stretches(rng: &mut Rng) -> Tiles {
    let starts = [(); 2].map(|()| rng.below(KINDS));
    let near = |kind: &Kind| starts.iter().any(|start| (kind + KINDS - start) % KINDS < 6);
    Pool::of((0..KINDS).filter(near)).ready(rng)
}
