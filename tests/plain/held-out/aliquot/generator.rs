fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) % limit
    };
    let cases = 1 + below(10);
    println!("{cases}");
    for _ in 0..cases {
        let special = [1, 2, 6, 16, 28, 496, 945, 8128, 9973, 10000][below(10) as usize];
        let number = [special, 1 + below(50), 1 + below(10000)][below(3) as usize];
        println!("{number}");
    }
}
