use std::io::{self, BufRead};

#[derive(Debug, Clone)]
struct Player {
    name: String,
    score: i32,
    penalty: i32,
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines();
    let n: usize = lines.next().unwrap().unwrap().trim().parse().unwrap();

    let mut players = Vec::with_capacity(n);
    for _ in 0..n {
        let line = lines.next().unwrap().unwrap();
        let parts: Vec<&str> = line.split_whitespace().collect();
        players.push(Player {
            name: parts[0].to_string(),
            score: parts[1].parse::<i32>().unwrap(),
            penalty: parts[2].parse::<i32>().unwrap(),
        });
    }

    // highest score first, ties by penalty and then name
    players.sort_by(|a, b| {
        b.score
            .cmp(&a.score)
            .then(a.penalty.cmp(&b.penalty))
            .then_with(|| a.name.cmp(&b.name))
    });

    for (i, player) in players.iter().take(3).enumerate() {
        println!("{}. {}", i + 1, player.name);
    }
}
