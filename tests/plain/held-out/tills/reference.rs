// A shop has K tills (1 to 5) and one queue of N customers (1 to 15). Line one holds K and N, line
// two the minutes each customer needs (1 to 100). Each goes to the till that is free soonest, the
// lowest-numbered on a tie. Print each one's till (from 1) and leaving time, then the closing time.
use std::error::Error;
use std::io::{Read, stdin};

fn main() -> Result<(), Box<dyn Error>> {
    let mut text = String::new();
    stdin().read_to_string(&mut text)?;
    let values = text
        .split_ascii_whitespace()
        .map(str::parse)
        .collect::<Result<Vec<usize>, _>>()?;
    let (till_count, customer_count) = (values[0], values[1]);

    let mut free_at = vec![0; till_count];
    for &minutes in values.iter().skip(2).take(customer_count) {
        let till = (0..till_count)
            .min_by_key(|&candidate| free_at[candidate])
            .ok_or("no tills")?;
        free_at[till] += minutes;
        println!("till {}: {}", till + 1, free_at[till]);
    }

    let closing_time = free_at.iter().copied().max().unwrap_or(0);
    println!("closed at {closing_time}");
    Ok(())
}
