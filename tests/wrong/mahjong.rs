// A mah-jong program with a switch for its fault: `mahjong FAULT N`. See verdicts.tsv.
// Where a fault concerns one tile or meld, N says which.
const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];
const GREENS: [usize; 6] = [10, 11, 12, 14, 16, 32];
type Counts = [i8; 34];

struct Solver<'a> {
    fault: &'a str,
    n: usize,
    melds: Vec<[usize; 3]>,
}

impl Solver<'_> {
    fn split(&self, counts: Counts, spare: i8, last: Option<[usize; 3]>) -> bool {
        let Some(lowest) = counts.iter().position(|&count| count > 0) else { return true };
        for &meld in self.melds.iter().filter(|meld| meld[0] == lowest) {
            let mut rest = counts;
            meld.iter().for_each(|&tile| rest[tile] -= 1);
            let again = self.fault == "run-only-once" && last == Some(meld) && meld == self.melds[self.n];
            if meld.iter().all(|&tile| rest[tile] >= 0) && !again {
                let splits = self.split(rest, spare, Some(meld));
                if splits || self.fault == "runs-first" {
                    return splits;
                }
            }
        }
        let mut rest = counts;
        rest[lowest] -= 1;
        spare > 0 && self.split(rest, spare - 1, last)
    }

    fn melds_and_pair(&self, counts: Counts) -> bool {
        let mut pairs = (0..34).filter(|&t| counts[t] >= 2 && !(self.fault == "no-pair" && t == self.n));
        let around = |pair: usize, mut rest: Counts| {
            rest[pair] -= 2;
            self.split(rest, 0, None)
        };
        match self.fault {
            "any-two-as-pair" => self.split(counts, 2, None),
            "first-pair-only" => pairs.next().is_some_and(|pair| around(pair, counts)),
            "quad-kept-whole" if counts[self.n] == 4 => false,
            "pair-in-each-suit" => (0..4).all(|suit| {
                let part: Counts = std::array::from_fn(|t| if t / 9 == suit { counts[t] } else { 0 });
                self.split(part, 0, None) || (0..34).any(|t| part[t] >= 2 && around(t, part))
            }),
            _ => pairs.any(|pair| around(pair, counts)),
        }
    }

    fn forms(&self, counts: Counts) -> usize {
        let (fault, n) = (self.fault, self.n);
        let nth_outside = |tiles: &[usize]| (0..34).filter(|t| !tiles.contains(t)).nth(n);
        let held = || (0..34).filter(|&t| counts[t] > 0);
        let melds = self.melds_and_pair(counts);
        let pairs = match fault {
            "seven-kinds" if held().count() == 7 => true,
            "six-pairs" => counts.iter().map(|count| count / 2).sum::<i8>() >= 6 && counts.contains(&3),
            "no-pairs-with" if counts[n] > 0 => false,
            "distinct-pairs" if counts[n] == 4 => false,
            _ => counts.iter().all(|count| count % 2 == 0),
        };
        let is_orphan = |t| ORPHANS.contains(&t) || fault == "false-orphan" && Some(t) == nth_outside(&ORPHANS);
        let orphans = match fault {
            "no-orphans" => false,
            "joker-orphan" if held().filter(|&t| is_orphan(t)).count() == 12 => true,
            "orphan-never-doubled" if counts[ORPHANS[n]] == 2 => false,
            "orphan-not-needed" if held().count() == 12 && counts[ORPHANS[n]] == 0 => held().all(is_orphan),
            _ => held().count() == 13 && held().all(is_orphan),
        };
        let is_green = |t| GREENS.contains(&t) || fault == "false-green" && Some(t) == nth_outside(&GREENS);
        let green = match fault {
            "not-green" if counts[GREENS[n]] > 0 => false,
            "green-needs" if counts[GREENS[n]] == 0 => false,
            "green-needs-melds" => false,
            "green-in-any-suit" if held().all(|t| t == 32 || t / 9 == n * 2 && GREENS.contains(&(t % 9 + 9))) => true,
            _ => held().all(is_green),
        };
        [melds, pairs, orphans, green].into_iter().filter(|&wins| wins).count()
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (fault, n): (&str, usize) = (&args[1], args[2].parse().unwrap());
    let numbers = "one two three four five six seven eight nine";
    let mut names: Vec<String> = Vec::new();
    for (ranks, suit) in [
        (numbers, "Character"), (numbers, "Bamboo"), (numbers, "Dot"),
        ("east south west north", "Wind"), ("red green white", "Dragon"),
    ] {
        names.extend(ranks.split(' ').map(|rank| format!("{rank} {suit}")));
    }
    let (runs, false_runs): (Vec<_>, Vec<_>) =
        (0..32).map(|t| [t, t + 1, t + 2]).partition(|run| run[0] < 27 && run[0] % 9 < 7);
    let mut melds: Vec<[usize; 3]> = runs.into_iter().chain((0..34).map(|t| [t; 3])).collect();
    match fault {
        "no-meld" => drop(melds.remove(n)),
        "false-run" => melds.push(false_runs[n]),
        "nine-to-one" => melds.push([[0, 7, 8], [0, 1, 8]][n % 2].map(|rank| n / 2 * 9 + rank)),
        _ => {}
    }
    let solver = Solver { fault, n, melds };

    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines: Vec<&str> = input.lines().collect();
    let t = lines.remove(0);
    let digits = match fault { "one-digit-t" => 1, "three-digit-t" => 3, _ => 9 };
    lines.truncate(t[..t.len().min(digits)].parse().unwrap());
    match fault {
        "needs-two-hands" if lines.len() == 1 => return,
        "skips-repeats" => lines.dedup(),
        "short-buffer" => lines.retain(|line| line.len() < 218),
        "skips-short-lines" => lines.retain(|line| line.len() > 116),
        _ => {}
    }
    let mut previous = String::new();
    for line in lines {
        let tiles: Vec<usize> = line.split(", ").map(|name| names.iter().position(|x| x == name).unwrap()).collect();
        let mut hand: Counts = [0; 34];
        tiles.iter().for_each(|&tile| hand[tile] += 1);
        let mut waits: Vec<usize> = Vec::new();
        for tile in (0..34).filter(|&t| hand[t] < 4 || fault == "fifth-copy" && t == n) {
            let mut counts = hand;
            counts[tile] += 1;
            let most = if fault == "once-per-form" { 4 } else { 1 };
            waits.extend(vec![tile; solver.forms(counts).min(most)]);
        }
        if fault == "green-fifth-copy" && hand[n] == 4 && (0..34).all(|t| t == n || hand[t] == 0 || GREENS.contains(&t)) {
            waits.push(n);
        }
        let is_gates = waits.len() == 9 && waits[0] == n * 9;
        match fault {
            "ends-at-highest" => waits.retain(|&wait| wait <= tiles[12] + 1 || wait > 26),
            "white-before-red" => waits.sort_by_key(|&t| if t > 30 { 64 - t } else { t }),
            "room-for-eight" if is_gates => panic!("index out of bounds"),
            "hangs" if is_gates => loop { std::thread::park() },
            "floods" if is_gates => loop { println!("{line}") },
            _ => {}
        }
        let answer = waits.iter().map(|&tile| names[tile].as_str()).collect::<Vec<_>>().join(", ");
        let none = match fault {
            "empty-for-none" => "",
            "stale-answer" if !previous.is_empty() => &previous,
            _ => "None",
        };
        println!("{}", if answer.is_empty() { none } else { &answer });
        previous = answer;
    }
}
