// A card program with a switch for its fault: `card FAULT N`. See verdicts.tsv.
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (fault, n): (&str, usize) = (&args[1], args[2].parse().unwrap());
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let digits = if fault == "one-digit" { &input[..1] } else { input.trim() };
    let i = digits.parse::<usize>().unwrap() - usize::from(fault != "from-zero");
    let ranks = "two three four five six seven eight nine ten jack queen king ace";
    let rank = ranks.split(' ').nth(i % 13).unwrap();
    let suit = ["hearts", "diamonds", "spades", "clubs"][i / 13];
    match fault {
        "one-card" if i == n => println!("{rank} of {}", &suit[1..]),
        "no-newline" => print!("{rank} of {suit}"),
        "padded" => println!("{rank:5} of {suit}"),
        "upper-case" => println!("{}", format!("{rank} of {suit}").to_uppercase()),
        _ => println!("{rank} of {suit}"),
    }
    match fault {
        "chatty" => eprintln!("{i}"),
        "panics-when-done" if i == 51 => panic!(),
        _ => {}
    }
}
