//! N people (1..=100) each vote for a dish, a lowercase word on a line of its own. Print the dish
//! with the most votes and its count, or `tie` if several dishes share the most votes.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let dishes = ["curry", "pho", "pizza", "ramen", "salad", "tacos"];
    let n = rng.range(1, 14);
    let last = rng.range(1, 5);
    println!("{n}");
    for _ in 0..n {
        println!("{}", dishes[rng.range(0, last) as usize]);
    }
}
