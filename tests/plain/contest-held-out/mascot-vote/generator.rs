//! Given N (1 to 100) and N lowercase names, one a line, print `NAME wins` if a name has more than
//! half the votes, or else `leading: ` and the most voted names, sorted and joined by `, `.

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
    let names = ["otter", "bear", "owl", "bee", "lynx", "beetle"];
    let count = rng.range(1, 14);
    let last = rng.range(1, 5);
    println!("{count}");
    for _ in 0..count {
        println!("{}", names[rng.range(0, last) as usize]);
    }
}
