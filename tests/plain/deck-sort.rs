use std::io::BufRead;

fn main() {
    let stdin = std::io::stdin();
    let mut cards: Vec<String> = stdin.lock().lines().map(|line| line.unwrap()).collect();
    cards.sort_unstable();
    cards.dedup();
    let complete: bool = cards.len() >= 52;
    let answer: &str = if complete { "YES" } else { "NO" };
    println!("{answer}");
}
