//! The classes of decks: those that catch a card or a line that goes unchecked, and those that
//! keep a checksum as it is in a full deck.

use crate::rng::Rng;
use golf_receipts::reference::deck;

/// A card's place in a full deck: 13 times the suit, plus the rank. The ace is rank 0.
pub type Card = usize;
pub type Cards = Vec<Card>;
pub type Class = (&'static str, Vec<Cards>);
/// The cards to remove from a full deck, and the cards to add second copies of.
type Swap = (Cards, Cards);

const SUITS: usize = deck::SUITS.len();
const RANKS: usize = deck::RANKS.len();
pub const SIZE: usize = SUITS * RANKS;

pub fn quick(rng: &mut Rng) -> Vec<Class> {
    let mut classes = vec![("sorted", sorted())];
    classes.extend(drawn(rng));
    classes.push(("two within a rank", swapped(rng, (0..RANKS).map(of_rank).flat_map(twos))));
    classes.push(("same product", swapped(rng, same_product())));
    classes.push(("same sums of powers", swapped(rng, same_sums_of_powers())));
    classes.push(("a few replaced", a_few_replaced(rng, 100)));
    classes
}

pub fn deep(rng: &mut Rng) -> Vec<Class> {
    let substitutions = (0..SIZE).flat_map(|gone| {
        (0..SIZE).filter(move |&copy| copy != gone).map(move |copy| (vec![gone], vec![copy]))
    });
    let mut classes = vec![
        ("a few replaced", a_few_replaced(rng, 10_000)),
        ("every substitution", swapped(rng, substitutions)),
        ("two within a suit", swapped(rng, (0..SUITS).map(of_suit).flat_map(twos))),
    ];
    classes.extend((0..5).flat_map(|_| drawn(rng)));
    classes
}

pub fn fresh(rng: &mut Rng) -> Vec<Class> {
    [vec![("a few replaced", a_few_replaced(rng, 1_000))], drawn(rng)].concat()
}

/// The classes that depend on the seed for more than their order.
fn drawn(rng: &mut Rng) -> Vec<Class> {
    vec![
        ("shuffled", (0..SIZE).map(|first| starting_with(rng, first)).collect()),
        ("each card missing", each_card(rng, |card, other| (vec![card], vec![other]))),
        ("each card doubled", each_card(rng, |card, other| (vec![other], vec![card]))),
        ("twins adjacent", (1..SIZE).map(|line| twins(rng, line - 1, line)).collect()),
        ("twin first", (2..SIZE).map(|line| twins(rng, 0, line)).collect()),
        ("twin last", (1..SIZE - 2).map(|line| twins(rng, line, SIZE - 1)).collect()),
        ("same suit and rank counts", same_counts(rng)),
        ("same sum", keeping(rng, |a, b| a + b)),
        ("same xor", keeping(rng, |a, b| a ^ b)),
        ("one card many times", [3, 4, 5, 9, 17, SIZE].map(|times| many_times(rng, times)).into()),
        ("all counts even", (0..6).map(|_| half_twice(rng)).collect()),
    ]
}

fn card(suit: usize, rank: usize) -> Card {
    suit * RANKS + rank
}

fn of_rank(rank: usize) -> Cards {
    (0..SUITS).map(|suit| card(suit, rank)).collect()
}

fn of_suit(suit: usize) -> Cards {
    (0..RANKS).map(|rank| card(suit, rank)).collect()
}

/// A shuffled deck for each swap.
fn swapped(rng: &mut Rng, swaps: impl IntoIterator<Item = Swap>) -> Vec<Cards> {
    swaps.into_iter().map(|(gone, copies)| replace(rng, &gone, &copies)).collect()
}

fn replace(rng: &mut Rng, gone: &[Card], copies: &[Card]) -> Cards {
    rng.shuffled((0..SIZE).filter(|card| !gone.contains(card)).chain(copies.iter().copied()))
}

/// Full decks sorted by suit and by rank, forwards and backwards.
fn sorted() -> Vec<Cards> {
    let up: [Cards; 2] = [(0..SIZE).collect(), (0..RANKS).flat_map(of_rank).collect()];
    let down = up.clone().map(|deck| deck.into_iter().rev().collect());
    [up, down].concat()
}

fn starting_with(rng: &mut Rng, first: Card) -> Cards {
    [vec![first], replace(rng, &[first], &[])].concat()
}

/// A deck for each card, made by the `swap` of that card and a random other one.
fn each_card(rng: &mut Rng, swap: fn(Card, Card) -> Swap) -> Vec<Cards> {
    let with_another = |card: Card| swap(card, (card + 1 + rng.below(SIZE - 1)) % SIZE);
    let swaps: Vec<Swap> = (0..SIZE).map(with_another).collect();
    swapped(rng, swaps)
}

/// A shuffled deck in which the card on line `here` is repeated on line `there`.
fn twins(rng: &mut Rng, here: usize, there: usize) -> Cards {
    let mut deck = rng.shuffled(0..SIZE);
    deck[there] = deck[here];
    deck
}

fn many_times(rng: &mut Rng, times: usize) -> Cards {
    let deck = rng.shuffled(0..SIZE);
    replace(rng, &deck[1..times], &vec![deck[0]; times - 1])
}

fn half_twice(rng: &mut Rng) -> Cards {
    let deck = rng.shuffled(0..SIZE);
    replace(rng, &deck[..SIZE / 2], &deck[SIZE / 2..])
}

/// Decks in which two to four cards are replaced by copies of others.
fn a_few_replaced(rng: &mut Rng, count: usize) -> Vec<Cards> {
    let deal = |_| {
        let deck = rng.shuffled(0..SIZE);
        let (gone, kept) = deck.split_at(2 + rng.below(3));
        let copies: Cards = gone.iter().map(|_| rng.pick(kept)).collect();
        replace(rng, gone, &copies)
    };
    (0..count).map(deal).collect()
}

/// Every way to replace two of the `group` by copies of its other cards.
fn twos(group: Cards) -> Vec<Swap> {
    let mut swaps: Vec<Swap> = Vec::new();
    for (a, b) in pairs(&group).filter(|(a, b)| a != b) {
        let others: Cards = group.iter().copied().filter(|&card| card != a && card != b).collect();
        swaps.extend(pairs(&others).map(|(c, d)| (vec![a, b], vec![c, d])));
    }
    swaps
}

/// Every unordered pair of the items, including each item with itself.
fn pairs(items: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (0..items.len()).flat_map(move |i| items[i..].iter().map(move |&second| (items[i], second)))
}

fn suit_pairs() -> Vec<(usize, usize)> {
    pairs(&Vec::from_iter(0..SUITS)).filter(|(one, other)| one != other).collect()
}

/// Each rank trades suits with another. That keeps any sum of a rank's and a suit's numbers.
fn same_counts(rng: &mut Rng) -> Vec<Cards> {
    let mut swaps: Vec<Swap> = Vec::new();
    for (one, other) in suit_pairs() {
        for rank in 0..RANKS {
            let partner = (rank + 1 + rng.below(RANKS - 1)) % RANKS;
            swaps.push(trade(one, other, &[rank], &[partner]));
        }
    }
    swapped(rng, swaps)
}

/// One suit loses the ranks `these` and doubles `those`; the other suit does the reverse.
fn trade(one: usize, other: usize, these: &[usize], those: &[usize]) -> Swap {
    (
        [cards(one, these), cards(other, those)].concat(),
        [cards(one, those), cards(other, these)].concat(),
    )
}

fn cards(suit: usize, ranks: &[usize]) -> Cards {
    ranks.iter().map(|&rank| card(suit, rank)).collect()
}

/// Swaps of two cards that keep `checksum`: within each suit, and across the deck, as numbered by
/// suit or by rank, from 0 or from 1.
fn keeping(rng: &mut Rng, checksum: fn(usize, usize) -> usize) -> Vec<Cards> {
    let by_rank: Cards = (0..RANKS).flat_map(of_rank).collect();
    let mut swaps: Vec<Swap> = Vec::new();
    for order in (0..SUITS).map(of_suit).chain([(0..SIZE).collect(), by_rank]) {
        for first in [0, 1, 0, 1] {
            swaps.push(loop {
                let [a, b, c, d] = [(); 4].map(|()| rng.below(order.len()));
                let is_swap = a != b && [c, d].iter().all(|&copy| copy != a && copy != b);
                if is_swap && checksum(a + first, b + first) == checksum(c + first, d + first) {
                    break (vec![order[a], order[b]], vec![order[c], order[d]]);
                }
            });
        }
    }
    swapped(rng, swaps)
}

/// Within each suit, 2 * 6 = 3 * 4, 4 * 9 = 6 * 6 and 6 * 12 = 8 * 9, wherever the numbers start.
fn same_product() -> Vec<Swap> {
    let mut swaps: Vec<Swap> = Vec::new();
    for suit in 0..SUITS {
        // The number that a program gives to the two; it is 1 if aces are high.
        for two in 1..=3 {
            let ranks = |numbers: [usize; 2]| numbers.map(|number| number + 1 - two);
            for (gone, copies) in [([2, 6], [3, 4]), ([4, 9], [6, 6]), ([6, 12], [8, 9])] {
                swaps.push((cards(suit, &ranks(gone)), cards(suit, &ranks(copies))));
            }
        }
    }
    swaps
}

/// 0, 4, 5 and 1, 2, 6 have the same sum, and the same sum of squares. Traded between two suits,
/// they keep the sum of cubes too, however the suits are numbered.
fn same_sums_of_powers() -> Vec<Swap> {
    let mut swaps: Vec<Swap> = Vec::new();
    for suit in 0..SUITS {
        // The cubes of 1 and 12 add up to those of 9 and 10. Counting may start at 0 or at 1.
        swaps.push((cards(suit, &[1, 12]), cards(suit, &[9, 10])));
        swaps.push((cards(suit, &[0, 11]), cards(suit, &[8, 9])));
    }
    // Among the ranks 2 to 9, which every program numbers in a row.
    for start in [1, 2] {
        let [these, those] = [[0, 4, 5], [1, 2, 6]].map(|steps| steps.map(|step| start + step));
        swaps.extend((0..SUITS).map(|suit| (cards(suit, &these), cards(suit, &those))));
        swaps
            .extend(suit_pairs().into_iter().map(|(one, other)| trade(one, other, &these, &those)));
    }
    swaps
}
