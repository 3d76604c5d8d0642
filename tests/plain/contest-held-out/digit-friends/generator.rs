//! Given A and B on one line (1 <= A <= B <= 1000000), print the sum of the numbers from A to B
//! that share a factor above 1 with their own digit sum.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed argument");
    let mut rng = Rng(seed.parse().expect("the seed is a u64"));
    let largest = 10u64.pow(rng.range(1, 6) as u32);
    let low = rng.range(1, largest);
    println!("{low} {}", rng.range(low, largest.min(low + 20_000)));
}
