fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) % limit
    };
    let tills = [1, 5, 1 + below(5), 2 + below(3)][below(4) as usize];
    let customers = [1, 15, 15, 1 + below(15), 1 + below(15)][below(5) as usize];
    let (least, most) = [(100, 100), (1, 3), (1, 100), (1, 100)][below(4) as usize];
    let minutes: Vec<_> =
        (0..customers).map(|_| (least + below(most - least + 1)).to_string()).collect();
    println!("{tills} {customers}\n{}", minutes.join(" "));
}
