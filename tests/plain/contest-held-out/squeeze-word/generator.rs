//! Given T and then T lowercase words, one a line, print `Case #i: ` and each word with every run
//! of two or more equal letters replaced by the letter and the length of the run.

struct Rng(u64);

impl Rng {
    /// Returns a number in `low..=high`.
    fn range(&mut self, low: u64, high: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let mixed = (self.0 ^ (self.0 >> 29)).wrapping_mul(0xbf58476d1ce4e5b9);
        low + (mixed >> 32) % (high - low + 1)
    }
}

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
