//! Given H and W (1 to 50) and a grid of flower beds `#` and grass `.`, print how many sides of
//! beds touch grass or the edge of the grid.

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
    let height = rng.range(1, 8);
    let width = rng.range(1, 10);
    let density = rng.range(1, 9);
    println!("{height} {width}");
    for _ in 0..height {
        let row: String =
            (0..width).map(|_| if rng.range(0, 9) < density { '#' } else { '.' }).collect();
        println!("{row}");
    }
}
