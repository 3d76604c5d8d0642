use std::io::{self, Read};

const SUITS: [&str; 4] = ["hearts", "diamonds", "spades", "clubs"];
const RANKS: &str = "two three four five six seven eight nine ten jack queen king ace";

fn name(index: usize) -> String {
    let ranks: Vec<&str> = RANKS.split_whitespace().collect();
    format!("{} of {}", ranks[index % 13], SUITS[index / 13])
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let number = text.trim().parse::<usize>().unwrap();
    println!("{}", name(number - 1));
}
