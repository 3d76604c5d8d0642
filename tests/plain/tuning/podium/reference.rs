// Line one holds N (1..=10); N lines "NAME POINTS SECONDS" follow (1..=6 lower-case letters, 0..=100,
// 1..=3600). Rank by most points, then fewest seconds, then input order. Print the best three
// (all, if fewer) as "PLACE. NAME M:SS".
use std::error::Error;
use std::io;

#[derive(Debug, Clone)]
struct Entrant {
    name: String,
    points: u32,
    seconds: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut buffer = String::new();
    io::stdin().read_line(&mut buffer)?;
    let count: usize = buffer.trim().parse()?;
    let mut entrants: Vec<Entrant> = Vec::with_capacity(count);
    for _ in 0..count {
        buffer.clear();
        io::stdin().read_line(&mut buffer)?;
        let fields: Vec<&str> = buffer.split_whitespace().collect();
        entrants.push(Entrant {
            name: fields[0].to_string(),
            points: fields[1].parse()?,
            seconds: fields[2].parse()?,
        });
    }
    entrants.sort_by(|a, b| b.points.cmp(&a.points).then(a.seconds.cmp(&b.seconds)));
    for (index, entrant) in entrants.iter().take(3).enumerate() {
        let minutes = entrant.seconds / 60;
        println!("{}. {} {}:{:02}", index + 1, entrant.name, minutes, entrant.seconds % 60);
    }
    Ok(())
}
