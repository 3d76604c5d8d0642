//! Given N (1 to 100) and N lines with a film's start (0 to 10000) and length (1 to 300), print the
//! most films one can watch whole and the earliest time at which one can finish that many.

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
    let count = rng.range(1, 12);
    println!("{count}");
    for _ in 0..count {
        println!("{} {}", rng.range(0, 30), rng.range(1, 10));
    }
}
