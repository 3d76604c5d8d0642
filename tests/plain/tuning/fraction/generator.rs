fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut state = seed;
    let mut pick = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i64
    };
    let edges = [
        (10000, 10000, 10000, 10000),
        (-10000, 10000, -10000, 10000),
        (10000, 9999, 9999, 10000),
        (-10000, 9999, -9999, 10000),
        (10000, 1, 10000, 1),
        (-10000, 1, -10000, 1),
        (0, 1, 0, 7),
        (3, 4, -6, 8),
    ];
    let limit = [4, 12, 100, 10000][(seed % 4) as usize];
    let random = (pick(-limit, limit), pick(1, limit), pick(-limit, limit), pick(1, limit));
    let (a, b, c, d) = *edges.get(seed as usize).unwrap_or(&random);
    println!("{a}/{b}\n{c}/{d}");
}
