use std::collections::HashMap;

fn read<T: std::str::FromStr>() -> T {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).ok();
    s.trim().parse().ok().unwrap()
}

#[allow(dead_code)]
fn read_vec<T: std::str::FromStr>() -> Vec<T> {
    read::<String>()
        .split_whitespace()
        .map(|e| e.parse().ok().unwrap())
        .collect()
}

fn main() {
    let n = read::<usize>();
    let mut map: HashMap<String, usize> = HashMap::new();
    for _ in 0..n {
        let s = read::<String>();
        *map.entry(s).or_insert(0) += 1;
    }
    let mx = *map.values().max().unwrap();
    let winners = map
        .iter()
        .filter(|&(_, &v)| v == mx)
        .map(|(k, _)| k.clone())
        .collect::<Vec<_>>();
    if winners.len() == 1 {
        println!("{} {}", winners[0], mx);
    } else {
        println!("tie");
    }
}
