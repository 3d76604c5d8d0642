//! Given N (1 to 100) and N lines with a film's start (0 to 10000) and length (1 to 300), print the
//! most films one can watch whole and the earliest time at which one can finish that many.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed argument");
    let mut rng = Rng(seed.parse().expect("the seed is a u64"));
    let count = rng.range(1, 12);
    println!("{count}");
    for _ in 0..count {
        println!("{} {}", rng.range(0, 30), rng.range(1, 10));
    }
}
