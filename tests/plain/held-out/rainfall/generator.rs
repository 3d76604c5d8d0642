fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) % limit
    };
    let days = [1, 20, 20, 1 + below(20), 1 + below(20)][below(5) as usize];
    let span = [1, days, 1 + below(days), 1 + below(days)][below(4) as usize];
    let (least, most) = [(0, 0), (500, 500), (0, 2), (0, 500), (0, 500)][below(5) as usize];
    let rising = below(5) == 0;
    let amount = |day| if rising { 25 * day } else { least + below(most - least + 1) };
    let rainfall: Vec<_> = (1..=days).map(amount).map(|value| value.to_string()).collect();
    println!("{days} {span}\n{}", rainfall.join(" "));
}
