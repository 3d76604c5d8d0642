use std::collections::HashSet;
use std::io::{self, BufRead};

fn main() {
    let stdin = io::stdin();
    let mut seen: HashSet<String> = HashSet::new();
    for line in stdin.lock().lines() {
        let card = line.expect("a line");
        seen.insert(card.trim().to_string());
    }
    if seen.len() == 52 {
        println!("YES");
    } else {
        println!("NO");
    }
}
