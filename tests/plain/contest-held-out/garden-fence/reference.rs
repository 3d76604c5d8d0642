#![allow(unused_imports)]
use std::cmp::{max, min};
use std::collections::{HashMap, VecDeque};

fn read_line() -> String {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).unwrap();
    s.trim().to_string()
}

fn read_vec<T: std::str::FromStr>() -> Vec<T> {
    read_line()
        .split_whitespace()
        .map(|e| e.parse().ok().unwrap())
        .collect()
}

const DIRS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() {
    let hw = read_vec::<usize>();
    let (h, w) = (hw[0], hw[1]);
    let mut grid: Vec<Vec<char>> = Vec::new();
    for _ in 0..h {
        grid.push(read_line().chars().collect());
    }
    let mut ans = 0;
    for i in 0..h {
        for j in 0..w {
            if grid[i][j] != '#' {
                continue;
            }
            for &(di, dj) in DIRS.iter() {
                let ni = i as i32 + di;
                let nj = j as i32 + dj;
                if ni < 0 || nj < 0 || ni >= h as i32 || nj >= w as i32 {
                    ans += 1;
                } else if grid[ni as usize][nj as usize] == '.' {
                    ans += 1;
                }
            }
        }
    }
    println!("{}", ans);
}
