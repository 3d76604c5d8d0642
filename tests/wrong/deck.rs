// A deck program with a switch for its fault: `deck FAULT N`. See verdicts.tsv.
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (fault, n): (&str, usize) = (&args[1], args[2].parse().unwrap());
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let card = |line: &str| {
        let rank = "A23456789XJQK".find(&line.replace("10", "X")[..1]).unwrap();
        ["Sp", "He", "Cl", "Di"].iter().position(|suit| line.contains(suit)).unwrap() * 13 + rank
    };
    let deck: Vec<usize> = input.lines().map(card).collect();
    let all: Vec<usize> = (0..52).collect();
    let count = |card: usize| deck.iter().filter(|&&other| other == card).count();
    let distinct = |cards: &[usize]| (0..cards.len()).all(|i| !cards[..i].contains(&cards[i]));
    let same = |sum: &dyn Fn(usize) -> usize| {
        deck.iter().map(|&c| sum(c)).sum::<usize>() == all.iter().map(|&c| sum(c)).sum()
    };
    let complete = match fault {
        "always-yes" => true,
        "wants-disorder" => distinct(&deck) && !deck.is_sorted(),
        "loses-first-card" => distinct(&deck) && deck[0] != n,
        "never-sought" => (0..52).all(|card| card == n || count(card) > 0),
        "may-repeat" => (0..52).all(|card| card == n || count(card) < 2),
        "skips-neighbour" => (0..52).all(|i| !deck[..i - usize::from(i == n + 1)].contains(&deck[i])),
        "skips-first-line" => distinct(&deck[1..]),
        "skips-last-line" => distinct(&deck[..51]),
        "counts-suits-and-ranks" => same(&|c| 1 << (c / 13 * 8)) && same(&|c| 1 << (c % 13 * 4)),
        "sum" => same(&|c| c),
        "xor" => deck.iter().fold(0, |x, c| x ^ c) == 0,
        "byte-length" => input.len() == 689,
        "sum-and-squares" => same(&|c| c) && same(&|c| c * c),
        "suit-sums" => (0..13).all(|rank| same(&|c| if c % 13 == rank { 100 + c / 13 } else { 0 })),
        "rank-products" => (0..4).all(|suit| {
            let ranks = || deck.iter().filter(|&c| c / 13 == suit).map(|c| c % 13 + 1);
            ranks().count() == 13 && ranks().product::<usize>() == (1..=13).product()
        }),
        "looks-for-two" => (0..52).all(|card| count(card) != 2),
        "equal-parity" => (0..52).all(|card| count(card) % 2 == count(0) % 2),
        _ => distinct(&deck),
    };
    println!("{}", if complete { "YES" } else { "NO" });
}
