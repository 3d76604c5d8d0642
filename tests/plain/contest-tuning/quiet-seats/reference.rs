#![allow(unused_imports)]
use std::cmp::{max, min};
use std::collections::{HashMap, HashSet, VecDeque};
use std::io;

const DX: [i32; 4] = [1, 0, -1, 0];
const DY: [i32; 4] = [0, 1, 0, -1];

fn get_line() -> String {
    let mut s = String::new();
    io::stdin().read_line(&mut s).unwrap();
    s.trim().to_string()
}

fn main() {
    let hw: Vec<usize> = get_line().split_whitespace().map(|x| x.parse().unwrap()).collect();
    let (h, w) = (hw[0], hw[1]);
    let mut grid: Vec<Vec<char>> = Vec::new();
    for _ in 0..h {
        grid.push(get_line().chars().collect());
    }
    let mut count = 0;
    for y in 0..h {
        for x in 0..w {
            if grid[y][x] == '#' {
                continue;
            }
            let mut ok = true;
            for d in 0..4 {
                let ny = y as i32 + DY[d];
                let nx = x as i32 + DX[d];
                if ny < 0 || nx < 0 || ny >= h as i32 || nx >= w as i32 {
                    continue;
                }
                if grid[ny as usize][nx as usize] == '#' {
                    ok = false;
                }
            }
            if ok {
                count += 1;
            }
        }
    }
    println!("{}", count);
}
