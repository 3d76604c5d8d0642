//! A hall is an H by W grid (1..=50 each) of free seats `.` and taken seats `#`. Print how many
//! free seats have no taken seat among their four neighbours.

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
    let (height, width) = (rng.range(1, 7), rng.range(1, 9));
    let crowding = rng.range(0, 5);
    println!("{height} {width}");
    for _ in 0..height {
        let row: String =
            (0..width).map(|_| if rng.range(0, 9) < crowding { '#' } else { '.' }).collect();
        println!("{row}");
    }
}
