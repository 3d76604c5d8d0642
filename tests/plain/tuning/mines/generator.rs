fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut state = seed;
    let mut pick = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i64
    };
    let mut side = || {
        if seed < 5 {
            8
        } else if seed < 10 {
            1
        } else {
            pick(0, 9).clamp(1, 8)
        }
    };
    let (height, width) = (side(), side());
    let percent = [0, 20, 50, 85, 100][(seed % 5) as usize];
    println!("{height} {width}");
    for _ in 0..height {
        let row: String =
            (0..width).map(|_| if pick(1, 100) <= percent { '*' } else { '.' }).collect();
        println!("{row}");
    }
}
