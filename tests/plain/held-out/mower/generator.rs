fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) % limit
    };
    let side = [1, 9, 1 + below(9), 2 + below(3)][below(4) as usize];
    let length = [1, 60, 60, 1 + below(60), 1 + below(60)][below(5) as usize];
    let moves = ["L", "R", "F", "FF", "RF", "FFFFFFFFFR"];
    let choices = [2, 3, 5, 6, 6, 6][below(6) as usize];
    let commands: String = (0..length).map(|_| moves[below(choices) as usize]).collect();
    println!("{side}\n{}", &commands[..length as usize]);
}
