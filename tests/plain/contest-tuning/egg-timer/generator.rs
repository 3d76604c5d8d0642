//! Given a time `HH:MM` on a 24-hour clock and, on the next line, a wait of 0..=10000 minutes,
//! print the time when the wait ends, followed by ` (+D)` if that is D > 0 days later.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    println!("{:02}:{:02}", rng.range(0, 23), rng.range(0, 59));
    let longest = [5, 90, 1500, 10000][rng.range(0, 3) as usize];
    println!("{}", rng.range(0, longest));
}
