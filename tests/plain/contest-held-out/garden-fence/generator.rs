//! Given H and W (1 to 50) and a grid of flower beds `#` and grass `.`, print how many sides of
//! beds touch grass or the edge of the grid.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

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
