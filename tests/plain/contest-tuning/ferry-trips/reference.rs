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
    let c: i64 = read();
    let w: Vec<i64> = (0..n).map(|_| read()).collect();

    let mut ans = 1;
    let mut cur = 0;
    for i in 0..n {
        if w[i] > c {
            println!("-1");
            return;
        }
        if cur + w[i] > c {
            ans += 1;
            cur = 0;
        }
        cur += w[i];
    }
    println!("{}", ans);
}
