use std::io::{BufWriter, Read, Write, stdin, stdout};

struct Scanner {
    tokens: Vec<String>,
}

impl Scanner {
    fn new() -> Self {
        let mut buf = String::new();
        stdin().read_to_string(&mut buf).unwrap();
        Scanner { tokens: buf.split_ascii_whitespace().rev().map(String::from).collect() }
    }

    fn next<T: std::str::FromStr>(&mut self) -> T {
        self.tokens.pop().unwrap().parse().ok().expect("parse error")
    }

    #[allow(dead_code)]
    fn chars(&mut self) -> Vec<char> {
        self.next::<String>().chars().collect()
    }
}

fn main() {
    let mut sc = Scanner::new();
    let mut out = BufWriter::new(stdout().lock());
    let n: usize = sc.next();
    let q: usize = sc.next();
    let mut pre = vec![0i64; n + 1];
    for i in 0..n {
        let a: i64 = sc.next();
        pre[i + 1] = pre[i] + a;
    }
    for _ in 0..q {
        let l = sc.next::<usize>() - 1;
        let r = sc.next::<usize>();
        let sum = pre[r] - pre[l];
        if sum == 0 {
            writeln!(out, "dry").unwrap();
        } else {
            writeln!(out, "{:.2}", sum as f64 / (r - l) as f64).unwrap();
        }
    }
    out.flush().unwrap();
}
