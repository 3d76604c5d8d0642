use std::io::*;
use std::str::FromStr;

fn read<T: FromStr>() -> T {
    let stdin = stdin();
    let stdin = stdin.lock();
    let token: String = stdin
        .bytes()
        .map(|c| c.expect("failed to read char") as char)
        .skip_while(|c| c.is_whitespace())
        .take_while(|c| !c.is_whitespace())
        .collect();
    token.parse().ok().expect("failed to parse token")
}

fn main() {
    let n: usize = read();
    let limit: i64 = read();
    let weights: Vec<i64> = (0..n).map(|_| read()).collect();

    let mut trips = 1;
    let mut load = 0;
    for i in 0..n {
        if weights[i] > limit {
            println!("-1");
            return;
        }
        if load + weights[i] > limit {
            trips += 1;
            load = 0;
        }
        load += weights[i];
    }
    println!("{}", trips);
}
