//! Given A and B on one line (1 <= A <= B <= 1000000), print the sum of the numbers from A to B
//! that share a factor above 1 with their own digit sum.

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
    let largest = 10u64.pow(rng.range(1, 6) as u32);
    let low = rng.range(1, largest);
    println!("{low} {}", rng.range(low, largest.min(low + 20_000)));
}
