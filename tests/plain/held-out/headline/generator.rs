fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) % limit
    };
    let count = [1, 12, 1 + below(12), 1 + below(12)][below(4) as usize];
    let mut words = Vec::new();
    for _ in 0..count {
        let length = 1 + below(10);
        let letters = (0..length).map(|_| (b"aA"[below(2) as usize] + below(26) as u8) as char);
        words.push(letters.collect::<String>());
    }
    println!("{}", words.join(" "));
}
