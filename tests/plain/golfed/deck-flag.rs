fn main(){let(mut e,mut r)=(vec![],1<0);for c in std::io::stdin().lines().flatten(){r|=e.contains(&c);e.push(c)}print!("{}
",if r{"NO"}else{"YES"})}