//! `make prove`: checks `waits` on every legal hand, under the puzzle's rules and under riichi's.
//!
//! None missing: build every winning hand from its parts, and take away each tile in turn; it must
//! be a wait of the other 13. None extra: over all legal hands, the waits must number exactly
//! those pairs. The only things taken from the library are `Tile::ALL`, `Hand::new` and `waits`.

#[path = "../common/mod.rs"]
mod common;

use common::{GREENS, ORPHANS, melds};
use golf_receipts::mahjong::{Hand, Rules, Tile, waits};
use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::{thread, time::Instant};

const RULES: [Rules; 2] = [Rules::PUZZLE, Rules::RIICHI];
const LEGAL_HANDS: u64 = 98_521_596_000;

/// Fourteen sorted tiles. The one in place `i` sets bit `tile + i`, so no two share a bit.
type Win = u64;

fn main() {
    let started = Instant::now();
    let known = [(27_909_118, 186_935_830, 154_959_608), (16_873_619, 123_874_757, 92_371_838)];
    let mut pairs: Vec<u64> = Vec::new();
    for (rules, (known_wins, known_pairs, _)) in RULES.into_iter().zip(known) {
        println!("{rules:?}");
        let wins = every_win(rules);
        confirm("winning hands", wins.len() as u64, known_wins);
        pairs.push(none_missing(&wins, rules));
        confirm(
            "(hand, wait) pairs built, each listed by waits",
            pairs[pairs.len() - 1],
            known_pairs,
        );
    }
    let tally = every_hand();
    confirm("legal hands", tally.hands, LEGAL_HANDS);
    for (i, rules) in RULES.into_iter().enumerate() {
        println!("{rules:?}");
        confirm("waits listed over all hands", tally.waits[i], pairs[i]);
        confirm("hands with a wait", tally.ready[i], known[i].2);
    }
    println!("none missing and none extra, in {} s", started.elapsed().as_secs());
}

fn confirm(what: &str, counted: u64, known: u64) {
    assert_eq!(counted, known, "{what}");
    println!("{counted:13} {what}");
}

fn every_win(rules: Rules) -> Vec<Win> {
    let mut standard: Vec<Win> = Vec::new();
    for pair in 0..34 {
        choose(&melds(), 4, &mut vec![pair; 2], &mut |tiles| standard.push(pack(tiles)));
    }
    standard.sort_unstable();
    standard.dedup();
    confirm("four melds and a pair", standard.len() as u64, 11_498_658);

    let mut wins = standard;
    let pairs: Vec<[usize; 2]> = (0..34).map(|tile| [tile; 2]).collect();
    choose(&pairs, 7, &mut Vec::new(), &mut |tiles| {
        if !rules.distinct_pairs || tiles.windows(3).all(|three| three[0] != three[2]) {
            wins.push(pack(tiles));
        }
    });
    wins.extend(ORPHANS.map(|twice| pack(&[&ORPHANS[..], &[twice]].concat())));
    if rules.all_green {
        choose(&GREENS.map(|tile| [tile]), 14, &mut Vec::new(), &mut |tiles| {
            wins.push(pack(tiles))
        });
    }
    wins.sort_unstable();
    wins.dedup();
    wins
}

/// Adds `count` of the groups to `tiles` in every way, repeats allowed, short of a fifth copy.
fn choose<const N: usize>(
    groups: &[[usize; N]],
    count: usize,
    tiles: &mut Vec<usize>,
    found: &mut impl FnMut(&[usize]),
) {
    if count == 0 {
        return found(tiles);
    }
    for (i, group) in groups.iter().enumerate() {
        tiles.extend(group);
        if group.iter().all(|tile| tiles.iter().filter(|&other| other == tile).count() <= 4) {
            choose(&groups[i..], count - 1, tiles, found);
        }
        tiles.truncate(tiles.len() - N);
    }
}

fn pack(tiles: &[usize]) -> Win {
    let mut sorted: [usize; 14] = tiles.try_into().unwrap();
    sorted.sort_unstable();
    sorted.iter().enumerate().map(|(i, tile)| 1 << (tile + i)).sum()
}

fn unpack(mut win: Win) -> [Tile; 14] {
    std::array::from_fn(|i| {
        let bit = win.trailing_zeros() as usize;
        win &= win - 1;
        Tile::ALL[bit - i]
    })
}

/// Returns how many different (hand, wait) pairs the wins make.
fn none_missing(wins: &[Win], rules: Rules) -> u64 {
    let pairs = AtomicU64::new(0);
    on_all_cores(&wins.chunks(1 << 16).collect::<Vec<&[Win]>>(), |wins| {
        let mut count: u64 = 0;
        for tiles in wins.iter().copied().map(unpack) {
            for at in (0..14).filter(|&at| at == 0 || tiles[at] != tiles[at - 1]) {
                let hand =
                    Hand::new(std::array::from_fn(|i| tiles[i + usize::from(i >= at)])).unwrap();
                let listed = waits(hand, rules).tiles().any(|wait| wait == tiles[at]);
                assert!(listed, "{hand:#} lacks the wait {} under {rules:?}", tiles[at]);
                count += 1;
            }
        }
        pairs.fetch_add(count, Relaxed);
    });
    pairs.into_inner()
}

#[derive(Default)]
struct Tally {
    hands: u64,
    /// For each of the `RULES`.
    waits: [u64; 2],
    ready: [u64; 2],
}

/// A sorted hand is five tiles that make a job, five more, and a tail of three from one list.
fn every_hand() -> Tally {
    let singles: Vec<[usize; 1]> = (0..34).map(|tile| [tile]).collect();
    let mut jobs: Vec<Vec<usize>> = Vec::new();
    choose(&singles, 5, &mut Vec::new(), &mut |tiles| jobs.push(tiles.to_vec()));
    let mut tails: Vec<[Tile; 3]> = Vec::new();
    choose(&singles, 3, &mut Vec::new(), &mut |tiles| {
        tails.push(std::array::from_fn(|i| Tile::ALL[tiles[i]]))
    });
    let first_tail_from = Tile::ALL.map(|tile| tails.partition_point(|tail| tail[0] < tile));

    let total = std::sync::Mutex::new(Tally::default());
    on_all_cores(&jobs, |job| {
        let mut tally = Tally::default();
        choose(&singles[job[4]..], 5, &mut job.clone(), &mut |head| {
            tally.visit(
                std::array::from_fn(|i| Tile::ALL[head[i]]),
                &tails[first_tail_from[head[9]]..],
            );
        });
        let mut total = total.lock().unwrap();
        total.hands += tally.hands;
        for i in 0..RULES.len() {
            total.waits[i] += tally.waits[i];
            total.ready[i] += tally.ready[i];
        }
    });
    total.into_inner().unwrap()
}

impl Tally {
    fn visit(&mut self, [a, b, c, d, e, f, g, h, i, j]: [Tile; 10], tails: &[[Tile; 3]]) {
        for &[k, l, m] in tails {
            let Some(hand) = Hand::new([a, b, c, d, e, f, g, h, i, j, k, l, m]) else { continue };
            self.hands += 1;
            for (n, listed) in
                [waits(hand, RULES[0]), waits(hand, RULES[1])].into_iter().enumerate()
            {
                let count = listed.tiles().count() as u64;
                self.waits[n] += count;
                self.ready[n] += u64::from(count > 0);
            }
        }
    }
}

fn on_all_cores<T: Sync>(jobs: &[T], work: impl Fn(&T) + Sync) {
    let (next, shows_progress) = (AtomicUsize::new(0), stderr().is_terminal());
    let worker = || {
        // A stride that shares no factor with the count mixes long and short jobs, so that the
        // percentage keeps an even pace.
        const PRIME: usize = 1_000_003;
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for number in numbers.take_while(|&number| number < jobs.len()) {
            work(&jobs[number * PRIME % jobs.len()]);
            if shows_progress && number % (jobs.len() / 100 + 1) == 0 {
                eprint!("\r{:3}%\r", number * 100 / jobs.len());
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(worker);
        }
    });
}
