//! N cars (1..=100) with weights of 1..=1000 board a ferry of capacity C (1..=1000) in order, and
//! it leaves whenever the next car does not fit. Print the number of trips, or -1 if a car is
//! heavier than C.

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
    let n = rng.range(1, 12);
    let capacity = if rng.range(0, 3) == 0 { rng.range(1, 900) } else { rng.range(1, 15) };
    let heaviest = capacity + if rng.range(0, 2) == 0 { 3 } else { 0 };
    let weights: Vec<_> = (0..n).map(|_| rng.range(1, heaviest).to_string()).collect();
    println!("{n} {capacity}");
    println!("{}", weights.join(" "));
}
