//! For each of T non-empty strings (1..=100, each of up to 100 of the characters `()[]`), print
//! `Case #i: ` and then its deepest nesting if it is balanced, or `broken` if it is not.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let cases = rng.range(1, 6);
    println!("{cases}");
    for _ in 0..cases {
        let mut text = String::new();
        for _ in 0..rng.range(1, 7) {
            let at = rng.range(0, text.len() as u64) as usize;
            text.insert_str(at, ["()", "[]"][rng.range(0, 1) as usize]);
        }
        if rng.range(0, 2) == 0 {
            let at = rng.range(0, text.len() as u64 - 1) as usize;
            text.replace_range(at..=at, ["", "(", ")", "[", "]"][rng.range(0, 4) as usize]);
        }
        println!("{text}");
    }
}
