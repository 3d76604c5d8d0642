//! A turtle at (0, 0) faces north (+y) and follows N commands (1..=100): `L` and `R` turn it and
//! `F` moves it one step. Print its final position, then `Yes` if it ever stepped on a cell it had
//! been on before and `No` otherwise.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

fn main() {
    let seed = std::env::args().nth(1).expect("a seed").parse().expect("a u64 seed");
    let mut rng = Rng(seed);
    let n = rng.range(1, 30);
    let commands: String =
        (0..n).map(|_| ['F', 'F', 'F', 'L', 'R', 'R'][rng.range(0, 5) as usize]).collect();
    println!("{n}");
    println!("{commands}");
}
