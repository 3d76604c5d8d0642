//! A hall is an H by W grid (1..=50 each) of free seats `.` and taken seats `#`. Print how many
//! free seats have no taken seat among their four neighbours.

#[path = "../../rng.rs"]
mod rng;

use rng::Rng;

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
