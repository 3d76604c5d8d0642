//! N players (1..=100) each have a distinct lowercase name, a score and a penalty (0..=1000).
//! Print the place and name of the best three or fewer, by higher score, then lower penalty, then
//! name.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let mut names = vec!["ada", "al", "alma", "bo", "cyril", "dina", "emi", "finn", "yuki", "zed"];
    let n = rng.range(1, 9);
    let largest = if rng.range(0, 2) == 0 { 1000 } else { 2 };
    println!("{n}");
    for _ in 0..n {
        let name = names.swap_remove(rng.range(0, names.len() as u64 - 1) as usize);
        println!("{name} {} {}", rng.range(0, largest), rng.range(0, largest));
    }
}
