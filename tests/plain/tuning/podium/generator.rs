fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut state = seed;
    let mut pick = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i64
    };
    let count = pick(0, 11).clamp(1, 10);
    println!("{count}");
    for _ in 0..count {
        let name: String = (0..pick(1, 6)).map(|_| pick(97, 122) as u8 as char).collect();
        let points = if seed.is_multiple_of(2) { pick(0, 2) * 50 } else { pick(0, 100) };
        let seconds =
            if seed % 4 < 2 { [1, 59, 60, 3600][pick(0, 3) as usize] } else { pick(1, 3600) };
        println!("{name} {points} {seconds}");
    }
}
