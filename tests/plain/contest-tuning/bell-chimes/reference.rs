#![allow(dead_code, unused_macros)]

macro_rules! parse_line {
    ($($t:ty),+) => {{
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        let mut iter = line.split_whitespace();
        ($(iter.next().unwrap().parse::<$t>().unwrap()),+)
    }};
}

macro_rules! chmax {
    ($a:expr, $b:expr) => {
        if $a < $b {
            $a = $b;
        }
    };
}

const MOD: i64 = 998_244_353;

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn lcm(a: i64, b: i64) -> i64 {
    a / gcd(a, b) * b
}

fn solve() {
    let (a, b, n) = parse_line!(i64, i64, i64);
    let both = n / lcm(a, b);
    let ans = n / a + n / b - 2 * both;
    println!("{}", ans);
}

fn main() {
    let t = parse_line!(usize);
    for _ in 0..t {
        solve();
    }
}
