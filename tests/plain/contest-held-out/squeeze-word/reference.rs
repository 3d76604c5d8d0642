use std::io;

fn compress(word: &str) -> String {
    let chars: Vec<char> = word.chars().collect();
    let mut result = String::new();
    let mut i = 0;
    while i < chars.len() {
        let mut j = i;
        while j < chars.len() && chars[j] == chars[i] {
            j += 1;
        }
        result.push(chars[i]);
        if j - i > 1 {
            result.push_str(&(j - i).to_string());
        }
        i = j;
    }
    result
}

fn main() {
    let mut input = String::new();
    io::stdin().read_line(&mut input).expect("Failed to read line");
    let t: u32 = input.trim().parse().expect("Not a number");

    for case in 1..=t {
        let mut word = String::new();
        io::stdin().read_line(&mut word).expect("Failed to read line");
        let answer = compress(word.trim());
        println!("Case #{}: {}", case, answer);
    }
}
