//! N cars (1..=100) with weights of 1..=1000 board a ferry of capacity C (1..=1000) in order, and
//! it leaves whenever the next car does not fit. Print the number of trips, or -1 if a car is
//! heavier than C.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let n = rng.range(1, 12);
    let capacity = if rng.range(0, 3) == 0 { rng.range(1, 900) } else { rng.range(1, 15) };
    let heaviest = capacity + if rng.range(0, 2) == 0 { 3 } else { 0 };
    let weights: Vec<_> = (0..n).map(|_| rng.range(1, heaviest).to_string()).collect();
    println!("{n} {capacity}");
    println!("{}", weights.join(" "));
}
