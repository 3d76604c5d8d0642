//! Given N and Q (1 to 1000), a line of N daily rainfalls (0 to 1000) and Q lines `L R`, print the
//! mean rainfall of days L to R to two decimals for each, or `dry` if no rain fell.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed argument");
    let mut rng = Rng(seed.parse().expect("the seed is a u64"));
    let days = rng.range(1, 12);
    let queries = rng.range(1, 8);
    println!("{days} {queries}");
    let rainfall: Vec<String> = (0..days)
        .map(|_| if rng.range(0, 2) == 0 { 0 } else { rng.range(1, 1000) }.to_string())
        .collect();
    println!("{}", rainfall.join(" "));
    for _ in 0..queries {
        let first = rng.range(1, days);
        println!("{first} {}", rng.range(first, days));
    }
}
