//! A turtle starts at (0, 0) facing +y. Given N (1 to 1000) and a line of N commands (`L` and `R`
//! turn, `F` steps forward), print its final position and then how many cells it has stood on.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed argument");
    let mut rng = Rng(seed.parse().expect("the seed is a u64"));
    let count = rng.range(1, 40);
    let choices = ['L', 'R', 'F', 'F'];
    let commands: String = (0..count).map(|_| choices[rng.range(0, 3) as usize]).collect();
    println!("{count}");
    println!("{commands}");
}
