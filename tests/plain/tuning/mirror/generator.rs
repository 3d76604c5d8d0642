fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut state = seed;
    let mut pick = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i64
    };
    let edges = [0, 1, 9, 10, 89, 196, 829, 7059, 150296, 999998, 999999, 1000000];
    if seed < edges.len() as u64 {
        println!("{}", edges[seed as usize]);
    } else {
        let digits = pick(2, 8).min(6) as u32;
        println!("{}", pick(0, 10_i64.pow(digits)));
    }
}
