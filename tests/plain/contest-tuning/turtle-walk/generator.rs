//! A turtle at (0, 0) faces north (+y) and follows N commands (1..=100): `L` and `R` turn it and
//! `F` moves it one step. Print its final position, then `Yes` if it ever stepped on a cell it had
//! been on before and `No` otherwise.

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
    let n = rng.range(1, 30);
    let commands: String =
        (0..n).map(|_| ['F', 'F', 'F', 'L', 'R', 'R'][rng.range(0, 5) as usize]).collect();
    println!("{n}");
    println!("{commands}");
}
