use std::io;

fn run_length(s: &Vec<char>) -> Vec<(char, usize)> {
    let mut res = vec![];
    let mut i = 0;
    while i < s.len() {
        let mut j = i;
        while j < s.len() && s[j] == s[i] {
            j += 1;
        }
        res.push((s[i], j - i));
        i = j;
    }
    return res;
}

fn main() {
    let mut input = String::new();
    io::stdin()
        .read_line(&mut input)
        .expect("Failed to read line");
    let s: Vec<char> = input.trim().chars().collect();

    let mut result = String::new();
    for (c, len) in run_length(&s) {
        result.push(c);
        if len >= 2 {
            result.push_str(&len.to_string());
        }
    }
    println!("{}", result);
    println!("{}", s.len() - result.len());
}
