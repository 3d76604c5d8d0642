//! # Name the card at a position
//!
//! A new deck runs from two to ace in hearts, then in diamonds, spades and clubs. Given a position
//! from 1 to 52, name the card there.
//!
//! Count the cards before it. Each full 13 is a suit gone by, and the rest are ranks gone by.
//! Position 30 has 29 = 2 * 13 + 3 before it, so it is the five of spades.

pub const SUITS: [&str; 4] = ["hearts", "diamonds", "spades", "clubs"];
pub const RANKS: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];

/// The puzzle's output for a well-formed input.
pub fn solve(input: &str) -> String {
    let position: usize = input.trim().parse().expect("a position from 1 to 52");
    card_at(position) + "\n"
}

pub fn card_at(position: usize) -> String {
    let before = position - 1;
    let suit = SUITS[before / RANKS.len()];
    let rank = RANKS[before % RANKS.len()];
    format!("{rank} of {suit}")
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("text on standard input");
    print!("{}", solve(&input));
}
