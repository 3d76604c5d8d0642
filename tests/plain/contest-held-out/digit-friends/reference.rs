use std::io::Read;

#[allow(dead_code)]
const MOD: u64 = 1_000_000_007;

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[allow(dead_code)]
fn lcm(a: u64, b: u64) -> u64 {
    a / gcd(a, b) * b
}

fn digit_sum(mut x: u64) -> u64 {
    let mut res = 0;
    while x > 0 {
        res += x % 10;
        x /= 10;
    }
    return res;
}

fn main() {
    let mut s = String::new();
    std::io::stdin().read_to_string(&mut s).unwrap();
    let mut it = s.split_whitespace();
    let a: u64 = it.next().unwrap().parse().unwrap();
    let b: u64 = it.next().unwrap().parse().unwrap();

    let mut total: u64 = 0;
    for x in a..b + 1 {
        let g = gcd(x, digit_sum(x));
        if g != 1 {
            total += x;
        }
    }
    println!("{}", total);
}
