// A label maker has the letters a to z on a ring and starts at 'a'; one click turns it one
// letter either way. Given a word of 1 to 40 lower-case letters, print the fewest clicks
// needed to spell it, then the largest number of clicks spent on a single letter.
use std::io::{self, Read};

const ALPHABET_SIZE: i32 = 26;

fn ring_distance(from: char, to: char) -> i32 {
    let direct = (from as i32 - to as i32).abs();
    direct.min(ALPHABET_SIZE - direct)
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;

    let mut current = 'a';
    let mut total_clicks = 0;
    let mut longest_turn = 0;
    for letter in input.trim().chars() {
        let clicks = ring_distance(current, letter);
        total_clicks += clicks;
        if clicks > longest_turn {
            longest_turn = clicks;
        }
        current = letter;
    }
    println!("{} {}", total_clicks, longest_turn);
    Ok(())
}
