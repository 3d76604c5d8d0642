//! Given N and a ferry's weight limit, then the weights of N queued cars (all numbers 1 to 1000),
//! print how many trips carry the cars over in order, or -1 if one is too heavy.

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
    let limit = rng.range(1, 40);
    let heaviest = if rng.range(0, 3) == 0 { limit + 5 } else { limit };
    let weights: Vec<String> = (0..count).map(|_| rng.range(1, heaviest).to_string()).collect();
    println!("{count} {limit}");
    println!("{}", weights.join(" "));
}
