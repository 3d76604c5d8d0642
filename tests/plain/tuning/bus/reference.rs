// An empty bus visits N stops (1..=12) and has C seats (1..=100); line one is "N C". Each stop is a
// line "A B" (0..=100 each): A riders get off (all, if fewer are aboard), then B people try to board.
// Print how many are aboard at the end and how many in total found no seat.
use std::io;

fn read_pair() -> (u32, u32) {
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("failed to read line");
    let parts: Vec<&str> = line.split_whitespace().collect();
    (parts[0].parse().unwrap(), parts[1].parse().unwrap())
}

fn main() {
    let (stop_count, capacity) = read_pair();
    let mut aboard: u32 = 0;
    let mut left_behind: u32 = 0;
    for _ in 0..stop_count {
        let (leaving, waiting) = read_pair();
        if leaving > aboard {
            aboard = 0;
        } else {
            aboard -= leaving;
        }
        aboard += waiting;
        if aboard > capacity {
            left_behind += aboard - capacity;
            aboard = capacity;
        }
    }
    println!("{} {}", aboard, left_behind);
}
