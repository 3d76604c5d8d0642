#[allow(unused_imports)]
use std::{cmp::*, collections::*, io::*};

macro_rules! input {
    ($it:ident; $($name:ident : $t:tt),* $(,)?) => {
        $(let $name = read_value!($it, $t);)*
    };
}

macro_rules! read_value {
    ($it:ident, [$t:tt; $len:expr]) => {
        (0..$len).map(|_| read_value!($it, $t)).collect::<Vec<_>>()
    };
    ($it:ident, usize1) => {
        read_value!($it, usize) - 1
    };
    ($it:ident, $t:ty) => {
        $it.next().unwrap().parse::<$t>().expect("Parse error")
    };
}

const INF: usize = 1 << 60;

fn main() {
    let src = read_to_string(stdin()).unwrap();
    let mut tokens = src.split_whitespace();
    input! { tokens;
        n: usize,
        x: usize,
        a: [usize; n],
    }
    let mut dp = vec![INF; x + 1];
    dp[0] = 0;
    for i in 1..=x {
        for &c in a.iter() {
            if i >= c && dp[i - c] != INF {
                dp[i] = min(dp[i], dp[i - c] + 1);
            }
        }
    }
    // eprintln!("{:?}", dp);
    if dp[x] == INF {
        println!("impossible");
    } else {
        println!("{}", dp[x]);
    }
}
