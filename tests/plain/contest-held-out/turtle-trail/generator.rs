//! A turtle starts at (0, 0) facing +y. Given N (1 to 1000) and a line of N commands (`L` and `R`
//! turn, `F` steps forward), print its final position and then how many cells it has stood on.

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
    let count = rng.range(1, 40);
    let choices = ['L', 'R', 'F', 'F'];
    let commands: String = (0..count).map(|_| choices[rng.range(0, 3) as usize]).collect();
    println!("{count}");
    println!("{commands}");
}
