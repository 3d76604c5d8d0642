// Line one holds H and W (1..=8 each); H rows of W characters follow, '*' for a mine and '.' for
// a free cell. Print the grid with each free cell replaced by the number of mines touching it,
// diagonals included.
use std::io::{self, BufRead};

fn count_mines(grid: &Vec<Vec<char>>, row: usize, col: usize) -> usize {
    let mut count = 0;
    for r in row.saturating_sub(1)..=row + 1 {
        for c in col.saturating_sub(1)..=col + 1 {
            if r < grid.len() && c < grid[r].len() && grid[r][c] == '*' {
                count += 1;
            }
        }
    }
    count
}

fn main() {
    let lines: Vec<String> = io::stdin().lock().lines().map(|line| line.unwrap()).collect();
    let size: Vec<usize> = lines[0].split_whitespace().map(|s| s.parse().unwrap()).collect();
    let (height, width) = (size[0], size[1]);
    let grid: Vec<Vec<char>> = lines[1..].iter().map(|line| line.chars().collect()).collect();
    for row in 0..height {
        let mut output = String::new();
        for col in 0..width {
            match grid[row][col] {
                '*' => output.push('*'),
                _ => output.push_str(&count_mines(&grid, row, col).to_string()),
            }
        }
        println!("{}", output);
    }
}
