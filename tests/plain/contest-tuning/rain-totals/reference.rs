use std::io::{BufWriter, Write, stdin, stdout};

#[derive(Default)]
struct Scanner {
    buffer: Vec<String>,
}

impl Scanner {
    fn next<T: std::str::FromStr>(&mut self) -> T {
        loop {
            if let Some(token) = self.buffer.pop() {
                return token.parse().ok().expect("Failed parse");
            }
            let mut input = String::new();
            stdin().read_line(&mut input).expect("Failed read");
            self.buffer = input.split_whitespace().rev().map(String::from).collect();
        }
    }

    #[allow(dead_code)]
    fn chars(&mut self) -> Vec<char> {
        self.next::<String>().chars().collect()
    }
}

fn main() {
    let mut scan = Scanner::default();
    let out = &mut BufWriter::new(stdout());

    let n = scan.next::<usize>();
    let q = scan.next::<usize>();
    let mut pref = vec![0u64; n + 1];
    for i in 0..n {
        let a = scan.next::<u64>();
        pref[i + 1] = pref[i] + a;
    }
    for _ in 0..q {
        let l = scan.next::<usize>();
        let r = scan.next::<usize>();
        writeln!(out, "{}", pref[r] - pref[l - 1]).ok();
    }
}
