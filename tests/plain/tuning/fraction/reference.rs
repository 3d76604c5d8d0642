// Two lines each hold a fraction "P/Q" (-10000 <= P <= 10000, 1 <= Q <= 10000). Print their sum in
// lowest terms as "P/Q" with Q positive, or just "P" if it is a whole number.
struct Fraction {
    numerator: i64,
    denominator: i64,
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 {
        return a;
    }
    gcd(b, a % b)
}

fn read_fraction() -> Fraction {
    let mut text = String::new();
    std::io::stdin().read_line(&mut text).unwrap();
    let (top, bottom) = text.trim().split_once('/').unwrap();
    Fraction { numerator: top.parse().unwrap(), denominator: bottom.parse().unwrap() }
}

fn main() {
    let first = read_fraction();
    let second = read_fraction();
    let top = first.numerator * second.denominator + second.numerator * first.denominator;
    let bottom = first.denominator * second.denominator;
    let divisor = gcd(top.abs(), bottom);
    if bottom / divisor == 1 {
        println!("{}", top / divisor);
    } else {
        println!("{}/{}", top / divisor, bottom / divisor);
    }
}
