//! N people (1..=100) each vote for a dish, a lowercase word on a line of its own. Print the dish
//! with the most votes and its count, or `tie` if several dishes share the most votes.

struct Rng(u64);

impl Rng {
    /// A number in `low..=high`.
    fn range(&mut self, low: u64, high: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let mixed = (self.0 ^ (self.0 >> 29)).wrapping_mul(0x9e3779b97f4a7c15);
        low + (mixed >> 32) % (high - low + 1)
    }
}

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let dishes = ["curry", "pho", "pizza", "ramen", "salad", "tacos"];
    let n = rng.range(1, 14);
    let last = rng.range(1, 5);
    println!("{n}");
    for _ in 0..n {
        println!("{}", dishes[rng.range(0, last) as usize]);
    }
}
