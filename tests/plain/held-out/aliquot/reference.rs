// The first line holds T (1 to 10); each of the next T lines holds N (1 to 10000). For each N,
// add up its divisors smaller than N and print "N is perfect" if the sum equals N,
// "N is abundant" if it is larger, or "N is deficient" if it is smaller.
use std::cmp::Ordering;
use std::io::{self, BufRead};

fn proper_divisor_sum(number: u32) -> u32 {
    (1..number).filter(|divisor| number % divisor == 0).sum()
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines();
    let cases: usize = lines.next().unwrap().unwrap().trim().parse().unwrap();

    for _ in 0..cases {
        let number: u32 = lines.next().unwrap().unwrap().trim().parse().unwrap();
        let kind = match proper_divisor_sum(number).cmp(&number) {
            Ordering::Less => "deficient",
            Ordering::Equal => "perfect",
            Ordering::Greater => "abundant",
        };
        println!("{number} is {kind}");
    }
}
