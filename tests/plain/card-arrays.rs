use std::io;

fn main() {
    let mut input = String::new();
    io::stdin().read_line(&mut input).expect("failed to read");
    let position: usize = input.trim().parse().expect("not a number");
    let ranks = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];
    let suits = ["hearts", "diamonds", "spades", "clubs"];
    let rank = ranks[(position - 1) % 13];
    let suit = suits[(position - 1) / 13];
    println!("{} of {}", rank, suit);
}
