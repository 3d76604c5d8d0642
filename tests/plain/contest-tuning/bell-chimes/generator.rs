//! For each of T cases (1..=100) `a b n` (1..=10^9 each), one bell rings every a seconds and
//! another every b seconds. Print in how many of the seconds 1..=n exactly one bell rings.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let cases = rng.range(1, 6);
    println!("{cases}");
    for _ in 0..cases {
        let longest = if rng.range(0, 4) == 0 { 1_000_000_000 } else { 12 };
        let limit = if rng.range(0, 2) == 0 { 1_000_000_000 } else { 100 };
        println!("{} {} {}", rng.range(1, longest), rng.range(1, longest), rng.range(1, limit));
    }
}
