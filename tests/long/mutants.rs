//! `make mutants`: changes each constant and operator of our deck and mah-jong answers, one at a
//! time. A mutant that compiles must fail the quick suite, or be shown right by the golf's proof.

#[path = "../common/mod.rs"]
mod common;
#[path = "../proof/mod.rs"]
mod proof;

use common::{Folder, read};
use std::collections::BTreeMap;

/// Each operator, longest first, and what takes its place.
#[rustfmt::skip]
const OPERATORS: [(&str, &[&str]); 16] = [
    ("::", &[]), ("..", &["..="]), ("<<", &[">>"]), (">>", &["<<"]), ("||", &["&&"]),
    ("|=", &["^=", "+=", "="]), ("+", &["-"]), ("-", &["+"]), ("*", &["+", "/"]), ("/", &["%"]),
    ("%", &["/"]), ("|", &["^", "&", "+"]), ("&", &["|"]), ("^", &["|", "+"]),
    ("<", &[">", "<=", "!="]), ("!", &[""]),
];

/// Changes to the answer's outline, which the proof cannot follow, that make no difference.
const HARMLESS: [&str; 1] = [
    // Nothing is above `!0`, so to differ from it is to be below it.
    "})!=[!0;_]",
];

fn main() {
    let folder = Folder::new();
    let mut unexplained: usize = 0;
    for puzzle in ["deck", "mahjong"] {
        let golf = read(&format!("golf/{puzzle}.rs"));
        // Mutants of a broken answer would all be rejected, and show nothing.
        folder.write("a.rs", &golf);
        folder.golf(&["try", puzzle, "a.rs"]).says(0, &["passed"]);

        let mut tally: BTreeMap<&str, usize> = BTreeMap::new();
        for (change, mutant) in mutants(&golf) {
            folder.write("a.rs", &mutant);
            let judged = folder.golf(&["try", puzzle, "a.rs"]);
            let fate = match judged.code {
                Some(1) if judged.stdout.contains("does not compile") => "do not compile",
                Some(1) => "are rejected",
                Some(0) if proof::prove(&mutant).is_some_and(|proof| proof.code == Some(0)) => {
                    "are right by the proof"
                }
                Some(0) if HARMLESS.iter().any(|text| mutant.contains(text)) => "are harmless",
                _ => {
                    println!("neither rejected nor right: {change}");
                    unexplained += 1;
                    "are neither"
                }
            };
            *tally.entry(fate).or_default() += 1;
        }
        println!("{puzzle}: {tally:?}");
    }
    assert_eq!(unexplained, 0);
}

/// Each mutant, after the change in its surroundings.
fn mutants(golf: &str) -> Vec<(String, String)> {
    let mut mutants: Vec<(String, String)> = Vec::new();
    let mut at: usize = 0;
    while at < golf.len() {
        let (length, replacements) = first_token(&golf[at..]);
        let (before, after) = (&golf[..at], &golf[at + length..]);
        for new in replacements {
            let change = format!("{}«{new}»{after:.12}", &before[at.saturating_sub(12)..]);
            mutants.push((change, format!("{before}{new}{after}")));
        }
        at += length;
    }
    mutants
}

/// The length of what `code` starts with, and what could stand in its place.
fn first_token(code: &str) -> (usize, Vec<String>) {
    let digits = code.bytes().take_while(u8::is_ascii_digit).count();
    if let Ok(number) = code[..digits].parse::<u64>() {
        let neighbours = [number.checked_sub(1), Some(number + 1)].into_iter().flatten();
        (digits, neighbours.map(|number| number.to_string()).collect())
    } else if let Some(string) = code.strip_prefix('"') {
        (string.find('"').unwrap() + 2, Vec::new())
    } else if let Some((old, new)) = OPERATORS.iter().find(|(old, _)| code.starts_with(old)) {
        (old.len(), new.iter().map(|&new| new.to_owned()).collect())
    } else {
        (1, Vec::new())
    }
}
