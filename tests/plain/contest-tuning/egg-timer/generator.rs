//! Given a time `HH:MM` on a 24-hour clock and, on the next line, a wait of 0..=10000 minutes,
//! print the time when the wait ends, followed by ` (+D)` if that is D > 0 days later.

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
    println!("{:02}:{:02}", rng.range(0, 23), rng.range(0, 59));
    let longest = [5, 90, 1500, 10000][rng.range(0, 3) as usize];
    println!("{}", rng.range(0, longest));
}
