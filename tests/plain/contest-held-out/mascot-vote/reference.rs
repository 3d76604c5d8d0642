use std::collections::BTreeMap;
use std::io::{self, BufRead};

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines();
    let n = lines.next().unwrap().unwrap().trim().parse::<usize>().unwrap();

    let mut votes: BTreeMap<String, usize> = BTreeMap::new();
    for _ in 0..n {
        let name = lines.next().unwrap().unwrap().trim().to_string();
        *votes.entry(name).or_insert(0) += 1;
    }

    let best = *votes.values().max().unwrap();
    let winners = votes
        .iter()
        .filter(|(_, count)| **count == best)
        .map(|(name, _)| name.clone())
        .collect::<Vec<_>>();

    // more than half of the votes wins outright
    if best * 2 > n {
        println!("{} wins", winners[0]);
    } else {
        println!("leading: {}", winners.join(", "));
    }
}
