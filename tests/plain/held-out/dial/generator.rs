fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) % limit
    };
    let length = [1, 40, 1 + below(40), 1 + below(8)][below(4) as usize];
    let style = below(8);
    let word: String = (0..length)
        .map(|index| match style {
            0 => 'a',
            1 => ['n', 'a'][index as usize % 2],
            2 => ['a', 'z'][below(2) as usize],
            _ => (b'a' + below(26) as u8) as char,
        })
        .collect();
    println!("{word}");
}
