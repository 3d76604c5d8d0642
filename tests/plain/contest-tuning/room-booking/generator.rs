//! Given N meetings (1..=100) `s e` with 0 <= s < e <= 1000, print the most that fit in one room.
//! A meeting may start at the moment another ends.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let n = rng.range(1, 12);
    let day_end = if rng.range(0, 3) == 0 { 1000 } else { 16 };
    println!("{n}");
    for _ in 0..n {
        let start = rng.range(0, day_end - 1);
        let end = (start + rng.range(1, day_end / 3)).min(day_end);
        println!("{start} {end}");
    }
}
