fn main(){let mut c:Vec<_>=std::io::stdin().lines().flatten().collect();c.sort();c.dedup();print!("{}
",["NO","YES"][c.len()/52])}