//! Given a word of 1..=100 lowercase letters, replace each run of two or more equal letters with
//! the letter and the length of the run. Print the result, then how many characters were saved.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let mut word = String::new();
    for _ in 0..rng.range(1, 8) {
        let letter = ["a", "b", "k", "q", "z"][rng.range(0, 4) as usize];
        let longest = if rng.range(0, 3) == 0 { 12 } else { 2 };
        word += &letter.repeat(rng.range(1, longest) as usize);
    }
    println!("{word}");
}
