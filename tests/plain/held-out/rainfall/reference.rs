// The first line holds N and K (1 <= K <= N <= 20), the second N daily rainfalls (0 to 500).
// Find the wettest K days in a row, taking the earliest on a tie. Print the number of
// their first day (counting from 1) and their total rainfall.
fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn main() {
    let header = read_numbers();
    let days = header[0];
    let span = header[1];
    let rainfall = read_numbers();

    let mut best_start = 0;
    let mut best_total = 0;
    for start in 0..days - span + 1 {
        let mut total = 0;
        for day in start..start + span {
            total = total + rainfall[day];
        }
        if total > best_total {
            best_total = total;
            best_start = start;
        }
    }
    println!("{} {}", best_start + 1, best_total);
}
