//! Given N kinds of coin (1..=20) with values of 1..=1000, in unlimited supply, and a price X
//! (1..=1000), print the fewest coins that add up to exactly X, or `impossible`.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let n = rng.range(1, 5);
    let (largest, dearest) = if rng.range(0, 3) == 0 { (200, 1000) } else { (15, 50) };
    let coins: Vec<_> = (0..n).map(|_| rng.range(1, largest).to_string()).collect();
    println!("{n} {}", rng.range(1, dearest));
    println!("{}", coins.join(" "));
}
