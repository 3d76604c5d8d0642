// A mower starts at (0, 0) on a square lawn of side N (1 to 9), facing +y. Line one holds N, line
// two 1 to 60 commands: L and R turn, F moves one cell, or is a bump if it would leave the lawn.
// Print the final x and y, the number of different cells visited, and the number of bumps.
use std::collections::HashSet;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (first_line, commands) = input.split_once('\n').unwrap();
    let side: i32 = first_line.parse().unwrap();

    let (mut x, mut y) = (0, 0);
    let (mut dx, mut dy) = (0, 1);
    let mut bumps = 0;
    let mut visited = HashSet::new();
    visited.insert((x, y));

    for command in commands.trim_end().chars() {
        match command {
            'L' => (dx, dy) = (-dy, dx),
            'R' => (dx, dy) = (dy, -dx),
            _ => {
                let (next_x, next_y) = (x + dx, y + dy);
                if next_x >= 0 && next_x < side && next_y >= 0 && next_y < side {
                    x = next_x;
                    y = next_y;
                    visited.insert((x, y));
                } else {
                    bumps += 1;
                }
            }
        }
    }
    println!("{x} {y} {} {bumps}", visited.len());
}
