// One line holds 1 to 12 words of 1 to 10 ASCII letters, separated by single spaces.
// Print it as a headline: the first word and every word of four or more letters gets
// one leading capital, and all other letters are lower case.
use std::io;

fn capitalize(word: &str) -> String {
    let (first, rest) = word.split_at(1);
    format!("{}{}", first.to_uppercase(), rest)
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("failed to read line");

    let mut words: Vec<String> = Vec::new();
    for (index, word) in line.split_whitespace().enumerate() {
        let lower = word.to_lowercase();
        if index == 0 || lower.len() >= 4 {
            words.push(capitalize(&lower));
        } else {
            words.push(lower);
        }
    }
    println!("{}", words.join(" "));
}
