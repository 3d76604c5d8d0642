// Line one holds N (1..=20), line two N daily temperatures (-50..=50). Print the length of the
// longest stretch of strictly rising days and the day (from 1) it starts on; the earliest wins a tie.
use std::cmp::max;
use std::io::stdin;

fn main() {
    let mut first_line = String::new();
    stdin().read_line(&mut first_line).unwrap();
    let days: usize = first_line.trim().parse().unwrap();

    let mut second_line = String::new();
    stdin().read_line(&mut second_line).unwrap();
    let mut temperatures: Vec<i32> = Vec::new();
    for word in second_line.trim().split(' ') {
        temperatures.push(word.parse::<i32>().unwrap());
    }

    let mut best_length = 1;
    let mut best_start = 1;
    let mut length = 1;
    let mut day = 1;
    while day < days {
        if temperatures[day] > temperatures[day - 1] {
            length = length + 1;
        } else {
            length = 1;
        }
        if length > best_length {
            best_length = length;
            best_start = day + 2 - length;
        }
        day += 1;
    }
    println!("{} {}", best_length, best_start);
}
