use std::error::Error;
use std::io;

const MINUTES_PER_DAY: u32 = 24 * 60;

fn to_minutes(time: &str) -> Result<u32, Box<dyn Error>> {
    let (hours, minutes) = time.split_once(':').ok_or("bad time")?;
    Ok(hours.parse::<u32>()? * 60 + minutes.parse::<u32>()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let start = to_minutes(line.trim())?;

    line.clear();
    io::stdin().read_line(&mut line)?;
    let wait: u32 = line.trim().parse()?;

    let end = start + wait;
    let days = end / MINUTES_PER_DAY;
    let rest = end % MINUTES_PER_DAY;

    let mut answer = format!("{:02}:{:02}", rest / 60, rest % 60);
    if days > 0 {
        answer += &format!(" (+{})", days);
    }
    println!("{answer}");

    Ok(())
}
