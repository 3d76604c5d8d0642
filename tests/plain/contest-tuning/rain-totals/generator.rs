//! Given the rainfall (0..=10^9) on each of N days and Q queries `l r` (1 <= l <= r <= N; N and Q
//! in 1..=1000), print the total rainfall of days l to r for each query.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let (n, queries) = (rng.range(1, 12), rng.range(1, 8));
    let largest = if rng.range(0, 2) == 0 { 1_000_000_000 } else { 20 };
    let rain: Vec<_> = (0..n).map(|_| rng.range(0, largest).to_string()).collect();
    println!("{n} {queries}");
    println!("{}", rain.join(" "));
    for _ in 0..queries {
        let left = rng.range(1, n);
        println!("{left} {}", rng.range(left, n));
    }
}
