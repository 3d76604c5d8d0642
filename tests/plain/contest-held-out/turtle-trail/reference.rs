use std::collections::HashSet;

fn input() -> String {
    let mut ret = String::new();
    std::io::stdin().read_line(&mut ret).ok();
    ret.trim_end().to_owned()
}

#[allow(unused)]
fn yes_no(b: bool) {
    println!("{}", if b { "Yes" } else { "No" });
}

fn solve() {
    let _n: usize = input().parse().unwrap();
    let s = input();
    let (mut x, mut y) = (0i32, 0i32);
    let (mut dx, mut dy) = (0, 1);
    let mut visited = HashSet::new();
    visited.insert((x, y));
    for c in s.chars() {
        match c {
            'L' => (dx, dy) = (-dy, dx),
            'R' => (dx, dy) = (dy, -dx),
            'F' => {
                x += dx;
                y += dy;
                visited.insert((x, y));
            }
            _ => unreachable!(),
        }
    }
    println!("{} {}", x, y);
    println!("{}", visited.len());
}

fn main() {
    solve();
}
