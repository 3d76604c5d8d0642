use std::io::{self, Read};
use std::str::SplitWhitespace;

type Ll = i64;

struct Input<'a> {
    iter: SplitWhitespace<'a>,
}

impl<'a> Input<'a> {
    fn new(s: &'a str) -> Self {
        Self { iter: s.split_whitespace() }
    }
    fn int(&mut self) -> Ll {
        self.iter.next().unwrap().parse().unwrap()
    }
    fn usize(&mut self) -> usize {
        self.int() as usize
    }
    fn string(&mut self) -> String {
        self.iter.next().unwrap().to_owned()
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut sc = Input::new(&text);

    let n = sc.usize();
    let mut segs: Vec<(Ll, Ll)> = vec![];
    for _i in 0..n {
        let s = sc.int();
        let e = sc.int();
        segs.push((s, e));
    }
    segs.sort_unstable_by_key(|p| p.1);

    let mut last: Ll = 0;
    let mut res = 0usize;
    for &(s, e) in &segs {
        if s >= last {
            res = res + 1;
            last = e;
        }
    }
    println!("{}", res);
}
