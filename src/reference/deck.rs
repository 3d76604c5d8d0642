//! # Check a deck
//!
//! Each of 52 lines names a card, such as `10 of Clubs`. Print `YES` if they make a complete deck,
//! and `NO` if a card is missing.
//!
//! Go through a full deck, and look for each of its cards among the lines.

pub const SUITS: [&str; 4] = ["Spades", "Hearts", "Clubs", "Diamonds"];
pub const RANKS: [&str; 13] =
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];

/// The puzzle's output for a well-formed input.
pub fn solve(input: &str) -> String {
    let cards: Vec<&str> = input.lines().collect();
    format!("{}\n", answer(&cards))
}

pub fn answer(cards: &[&str]) -> &'static str {
    if missing(cards).is_empty() { "YES" } else { "NO" }
}

pub fn missing(cards: &[&str]) -> Vec<String> {
    full_deck().into_iter().filter(|card| !cards.contains(&card.as_str())).collect()
}

pub fn full_deck() -> Vec<String> {
    SUITS.iter().flat_map(|suit| RANKS.map(|rank| [rank, suit].join(" of "))).collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("text on standard input");
    print!("{}", solve(&input));
}
