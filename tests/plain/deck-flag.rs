fn main() {
    let mut earlier: Vec<String> = Vec::new();
    let mut repeated = false;
    for line in std::io::stdin().lines() {
        let card: String = line.expect("cannot read a card");
        if earlier.contains(&card) {
            repeated = true;
        }
        earlier.push(card);
    }
    let verdict = if repeated { "NO" } else { "YES" };
    println!("{}", verdict);
}
