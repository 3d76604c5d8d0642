//! Given N (1 to 100) and N lowercase names, one a line, print `NAME wins` if a name has more than
//! half the votes, or else `leading: ` and the most voted names, sorted and joined by `, `.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed argument");
    let mut rng = Rng(seed.parse().expect("the seed is a u64"));
    let names = ["otter", "bear", "owl", "bee", "lynx", "beetle"];
    let count = rng.range(1, 14);
    let last = rng.range(1, 5);
    println!("{count}");
    for _ in 0..count {
        println!("{}", names[rng.range(0, last) as usize]);
    }
}
