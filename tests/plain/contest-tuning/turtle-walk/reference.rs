use std::collections::HashSet;
use std::io::Read;

fn main() {
    let mut buf = String::new();
    std::io::stdin().read_to_string(&mut buf).unwrap();
    let mut it = buf.split_ascii_whitespace();
    let _n: usize = it.next().unwrap().parse().unwrap();
    let s = it.next().unwrap();

    let (mut x, mut y) = (0i32, 0i32);
    let (mut dx, mut dy) = (0, 1);
    let mut visited = HashSet::new();
    visited.insert((x, y));
    let mut flag = false;
    for c in s.chars() {
        match c {
            'L' => {
                let tmp = dx;
                dx = -dy;
                dy = tmp;
            }
            'R' => {
                let tmp = dx;
                dx = dy;
                dy = -tmp;
            }
            'F' => {
                x += dx;
                y += dy;
                if visited.contains(&(x, y)) {
                    flag = true;
                }
                visited.insert((x, y));
            }
            _ => unreachable!(),
        }
    }
    println!("{} {}", x, y);
    println!("{}", if flag { "Yes" } else { "No" });
}
