// Read N (0..=1000000). One step adds to the number its own digits written backwards. Print the
// fewest steps (0..=10) after which it is a palindrome, and that palindrome, or "never" if ten
// steps are not enough.
use std::io::{self, Read};

const MAX_STEPS: u32 = 10;

fn reverse_digits(mut number: u64) -> u64 {
    let mut reversed: u64 = 0;
    while number != 0 {
        reversed = reversed * 10 + number % 10;
        number /= 10;
    }
    return reversed;
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut current: u64 = input.trim().parse().expect("not a number");
    for steps in 0..=MAX_STEPS {
        let mirrored = reverse_digits(current);
        if mirrored == current {
            println!("{} {}", steps, current);
            return;
        }
        current += mirrored;
    }
    println!("never");
}
