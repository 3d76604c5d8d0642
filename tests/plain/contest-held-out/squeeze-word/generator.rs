//! Given T and then T lowercase words, one a line, print `Case #i: ` and each word with every run
//! of two or more equal letters replaced by the letter and the length of the run.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed argument");
    let mut rng = Rng(seed.parse().expect("the seed is a u64"));
    let cases = rng.range(1, 6);
    println!("{cases}");
    for _ in 0..cases {
        let mut word = String::new();
        for _ in 0..rng.range(1, 6) {
            let letter = char::from(b'a' + rng.range(0, 25) as u8);
            let longest = if rng.range(0, 4) == 0 { 13 } else { 2 };
            for _ in 0..rng.range(1, longest) {
                word.push(letter);
            }
        }
        println!("{word}");
    }
}
