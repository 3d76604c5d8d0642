//! Tests of the references that do not trust them: a solver that shares no code with the library,
//! counts worked out elsewhere, and hands that programs are known to get wrong.

use crate::common::{DECK, Folder, GREENS, MAHJONG, ORPHANS, melds, run, table, tile_names};
use std::collections::HashSet;

type Counts = [u8; 34];

const RIICHI: &[&str] = &["--distinct-pairs", "--no-all-green"];

/// Tries every choice of `wanted` melds that the tiles allow, and looks for a pair in what is left.
fn has_melds_and_pair(counts: Counts, melds: &[[usize; 3]], wanted: usize) -> bool {
    if wanted == 0 {
        return counts.contains(&2);
    }
    melds.iter().enumerate().any(|(i, meld)| {
        let mut rest = counts;
        let fits =
            meld.iter().all(|&tile| rest[tile].checked_sub(1).map(|n| rest[tile] = n).is_some());
        fits && has_melds_and_pair(rest, &melds[i..], wanted - 1)
    })
}

fn wins(counts: Counts, melds: &[[usize; 3]], flags: &[&str]) -> bool {
    let among = |tiles: &[usize]| tiles.iter().map(|&tile| counts[tile]).sum::<u8>() == 14;
    let pairs_in =
        |&count: &u8| if flags.contains(&RIICHI[0]) { u8::from(count == 2) } else { count / 2 };
    counts.iter().map(pairs_in).sum::<u8>() == 7
        || among(&ORPHANS) && ORPHANS.iter().all(|&tile| counts[tile] > 0)
        || among(&GREENS) && !flags.contains(&RIICHI[1])
        || has_melds_and_pair(counts, melds, 4)
}

fn solve(input: &str, flags: &[&str]) -> String {
    let (names, melds) = (tile_names(), melds());
    let answer = |line: &str| {
        let hand: Counts = std::array::from_fn(|tile| line.matches(&names[tile]).count() as u8);
        let is_wait = |&tile: &usize| {
            let mut counts = hand;
            counts[tile] += 1;
            counts[tile] <= 4 && wins(counts, &melds, flags)
        };
        let waits: Vec<&str> = (0..34).filter(is_wait).map(|tile| names[tile].as_str()).collect();
        if waits.is_empty() { "None\n".to_owned() } else { waits.join(", ") + "\n" }
    };
    input.lines().skip(1).map(answer).collect()
}

#[test]
fn mahjong_agrees_on_every_class_under_every_choice_of_rules() {
    for case in Folder::new().cases("mahjong", &[]) {
        assert_eq!(case.output, solve(&case.input, &[]), "the judge, on {}", case.class);
        for flags in [&[], &RIICHI[..1], &RIICHI[1..], RIICHI] {
            let answers = run(MAHJONG, flags, &case.input).answer();
            assert_eq!(answers, solve(&case.input, flags), "{} with {flags:?}", case.class);
        }
    }
}

/// `explain` runs on the plain definition of a win, and `waits` on the table.
#[test]
fn the_plain_definition_agrees_too() {
    use golf_receipts::mahjong::{Rules, Tile, explain, hands};
    for case in Folder::new().cases("mahjong", &[]) {
        for (rules, flags) in [(Rules::PUZZLE, &[][..]), (Rules::RIICHI, RIICHI)] {
            let solved = solve(&case.input, flags);
            for (hand, waits) in hands(case.input.as_bytes()).unwrap().zip(solved.lines()) {
                let hand = hand.unwrap();
                for tile in Tile::ALL {
                    let is_wait = waits.contains(&tile.to_string());
                    assert_eq!(explain(hand, tile, rules).is_some(), is_wait, "{hand:#}, {tile}");
                }
            }
        }
    }
}

#[test]
fn deck_agrees_on_every_class() {
    for case in Folder::new().cases("deck", &[]) {
        let different = case.input.lines().collect::<HashSet<&str>>().len();
        let answer = if different == 52 { "YES\n" } else { "NO\n" };
        assert_eq!(case.output, answer, "the judge, on {}", case.class);
        assert_eq!(run(DECK, &[], &case.input).answer(), answer, "{}", case.class);
    }
}

#[test]
fn characters_only_hands_have_the_known_numbers_of_waits() {
    let mut input = String::new();
    for code in 0..5_usize.pow(9) {
        let counts = (0..9).map(|rank| code / 5_usize.pow(rank) % 5);
        if counts.clone().sum::<usize>() == 13 {
            input.extend(counts.zip('1'..).flat_map(|(count, digit)| vec![digit; count]));
            input += "m\n";
        }
    }
    assert_eq!(input.lines().count(), 93_600);
    for (flags, known) in [
        (&[][..], [20766, 14492, 7670, 3140, 1377, 392, 79, 16, 1]),
        (RIICHI, [14193, 14493, 6739, 2948, 1335, 392, 79, 16, 1]),
    ] {
        let mut hands_with: [usize; 10] = [0; 10];
        for answer in run(MAHJONG, flags, &input).answer().lines() {
            hands_with[answer.matches("Character").count()] += 1;
        }
        assert_eq!(hands_with[1..], known, "{flags:?}");
    }
}

/// Short notation as the puzzle's names, without the library's help.
fn spell(notation: &str) -> String {
    let mut tiles: Vec<usize> = Vec::new();
    for group in notation.split_inclusive(char::is_alphabetic).filter(|&group| group != "-") {
        let (digits, suit) = group.split_at(group.len() - 1);
        tiles.extend(digits.bytes().map(|digit| usize::from(digit - b'1')).map(
            |rank| match suit {
                "z" => [27, 28, 29, 30, 33, 32, 31][rank],
                _ => "msp".find(suit).unwrap() * 9 + rank,
            },
        ));
    }
    let names: Vec<String> = tiles.iter().map(|&tile| tile_names().remove(tile)).collect();
    if names.is_empty() { "None\n".to_owned() } else { names.join(", ") + "\n" }
}

#[test]
fn pitfalls() {
    let rows = table("tests/samples/mahjong-pitfalls.tsv");
    assert_eq!(rows.len(), 9);
    for [hand, waits, riichi_waits, pitfall] in rows {
        for input in [format!("1\n{}", spell(&hand)), hand] {
            assert_eq!(run(MAHJONG, &[], &input).answer(), spell(&waits), "{pitfall}");
            assert_eq!(run(MAHJONG, RIICHI, &input).answer(), spell(&riichi_waits), "{pitfall}");
        }
    }
}
