fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut state = seed;
    let mut pick = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i64
    };
    let stops = if seed == 0 { 12 } else { pick(-1, 14).clamp(1, 12) };
    let seats = if seed == 0 { 1 } else { pick(-15, 115).clamp(1, 100) };
    println!("{stops} {seats}");
    for _ in 0..stops {
        let leaving = if seed == 0 { 0 } else { pick(-20, 110).clamp(0, 100) };
        let waiting = if seed == 0 { 100 } else { pick(-20, 110).clamp(0, 100) };
        println!("{leaving} {waiting}");
    }
}
