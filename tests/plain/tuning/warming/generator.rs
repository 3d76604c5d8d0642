fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut state = seed;
    let mut pick = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let z = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i64
    };
    let days = if seed < 4 { 20 } else { pick(-1, 22).clamp(1, 20) };
    let (low, high) =
        [(1, 2), (-4, -1), (0, 0), (-2, 4), (-70, 70), (-15, 25)][(seed % 6) as usize];
    let mut values = vec![if seed == 0 { -50 } else { pick(-60, 55).clamp(-50, 50) }];
    for _ in 1..days {
        values.push((values[values.len() - 1] + pick(low, high)).clamp(-50, 50));
    }
    let words: Vec<String> = values.iter().map(|value| value.to_string()).collect();
    println!("{days}\n{}", words.join(" "));
}
