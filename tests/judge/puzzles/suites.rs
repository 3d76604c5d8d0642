//! Tests of the tests: the quick suite must reject every program in `wrong/`, and each of its
//! classes must earn its place by exposing one.

use crate::common::{Case, Folder, in_repository, run, table, tile_names};
use std::collections::BTreeSet;

fn rejects_every_fault(puzzle: &str) {
    let folder = Folder::new();
    let program = folder.compile(&in_repository(&format!("tests/wrong/{puzzle}.rs")));
    let cases = folder.cases(puzzle, &[]);
    folder.golf(&["try", puzzle, "--", &program, "no-fault", "0"]).says(0, &["passed"]);

    let mut idle: BTreeSet<&str> = cases.iter().map(|case| case.class.as_str()).collect();
    for [_, fault, values, verdict, class] in
        table("tests/wrong/verdicts.tsv").into_iter().filter(|row| row[0] == puzzle)
    {
        idle.remove(class.as_str());
        // A fault that a case exposes is rejected. Only the name of a rarer verdict is left to
        // test.
        if verdict != "wrong output" {
            let timeout = if verdict == "too slow" { "3" } else { "60" };
            let words = ["try", puzzle, "--timeout", timeout, "--", &program, &fault, "0"];
            let judged = folder.golf(&words).says(1, &[&format!("failed: {verdict}")]);
            // It hangs on nine gates alone. Any other case would be slow by accident.
            let nine_gates = r#"expected "one Character, two Character, three Character, four"#;
            assert!(verdict != "too slow" || judged.stdout.contains(nine_gates), "{judged:?}");
        }
        for n in (0..values.parse().unwrap()).map(|n: usize| n.to_string()) {
            let exposes = |case: &Case| {
                let ran = run(&program, &[&fault, &n], &case.input);
                ran.stdout != case.output || !ran.stderr.is_empty()
            };
            let exposed = cases.iter().filter(|case| case.class == class).any(exposes);
            assert!(exposed || class == "-", "{class} lets {fault} {n} through");
        }
    }
    assert!(idle.is_empty(), "no fault is listed for {idle:?}");
}

#[test]
fn card() {
    rejects_every_fault("card");
}

#[test]
fn deck() {
    rejects_every_fault("deck");
}

#[test]
fn mahjong() {
    rejects_every_fault("mahjong");
}

/// These were made to pass an earlier suite. Each comes with an input on which it is wrong.
#[test]
fn tuned_answers_are_rejected() {
    let folder = Folder::new();
    for (puzzle, name, right) in [
        ("deck", "product", "NO"),
        ("deck", "suit-sums", "NO"),
        ("mahjong", "modulus", "None"),
        ("mahjong", "green-quad", "None"),
    ] {
        let stem = in_repository(&format!("tests/wrong/tuned/{puzzle}-{name}"));
        let [source, input] = ["rs", "in"].map(|end| format!("{}.{end}", stem.display()));
        let expected = format!(r#"expected "{right}\n""#);
        folder.golf(&["try", puzzle, &source, "--input", &input]).says(1, &[&expected]);
        folder.golf(&["try", puzzle, &source]).says(1, &["wrong output"]);
    }
}

/// Whether the test for green in our mah-jong answer, with another `shift`, would give `hand` a
/// wait that is not among the right `waits`. It only picks out hands, on which the real file then
/// runs.
fn fools_the_green_test(hand: &str, waits: &str, shift: fn(u64) -> u64) -> bool {
    static NAMES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(tile_names);
    let places = (7..48).filter(|i| i % 16 > 6).chain([49, 50, 52, 54, 64, 67, 69]);
    let mut copies = [0; 73];
    for (name, i) in NAMES.iter().zip(places) {
        copies[i] = hand.split(", ").filter(|tile| tile == name).count() as u64;
    }
    let passes_with = |tried: u64| {
        let end = (7..73).try_fold(0, |s: u64, i: u64| {
            let c = copies[i as usize] + u64::from(i == tried) + 1;
            let s = s | (c - 1).wrapping_shl(shift(i) as u32);
            let left = (c % 6).wrapping_sub(4 + s % 9) % !2;
            Some((s / 64) | (left << (i % 16 / 7 + 5))).filter(|&s| s != !0)
        });
        end.is_some()
    };
    waits == "None" && (7..70).any(passes_with)
}

/// These differ from our answer in one constant, and are wrong on a few hundred hands in all.
fn exposes_near_misses_of_our_answer(deep_suite: &[Case]) {
    let folder = Folder::new();
    let shifts: [fn(u64) -> u64; 2] =
        [|i| 78351064 % i + i * 2, |i| 2_u64.wrapping_sub(747801665 / i)];
    for (name, shift) in ["near-green", "near-green-2"].into_iter().zip(shifts) {
        let cases = deep_suite.iter().filter(|case| case.class == "patterns among green");
        let mut hands = cases.flat_map(|case| case.input.lines().skip(1).zip(case.output.lines()));
        let (hand, _) =
            hands.find(|(hand, waits)| fools_the_green_test(hand, waits, shift)).unwrap();
        folder.write("hand", hand);
        let source = in_repository(&format!("tests/wrong/tuned/mahjong-{name}.rs"));
        let words = ["try", "mahjong", source.to_str().unwrap(), "--input=hand"];
        folder.golf(&words).says(1, &[r#"expected "None\n""#]);
    }
}

#[test]
fn at_least_half_of_the_hands_have_a_wait() {
    let cases = Folder::new().cases("mahjong", &[]);
    let answers: Vec<&str> = cases.iter().flat_map(|case| case.output.lines()).collect();
    assert!(answers.iter().filter(|&&answer| answer != "None").count() * 2 >= answers.len());
}

#[test]
fn the_seed_decides_the_cases() {
    let inputs = |options: &[&str]| -> Vec<String> {
        Folder::new().cases("mahjong", options).into_iter().map(|case| case.input).collect()
    };
    assert!(inputs(&[]) == inputs(&[]));
    assert!(inputs(&[]) != inputs(&["--seed", "5"]));
}

#[test]
fn the_deep_suite_holds_every_hand_of_its_kinds_and_exposes_near_misses() {
    let cases = Folder::new().cases("mahjong", &["--deep"]);
    exposes_near_misses_of_our_answer(&cases);
    assert!(cases.iter().any(|case| case.input.starts_with("10000\n")));
    let early = cases.iter().take(150).filter(|case| case.class == "sparse");
    assert!(early.map(|case| case.output.lines().count()).sum::<usize>() >= 100_000);
    // 7,875 is the coefficient of x^13 in (1 + x + x^2 + x^3 + x^4)^7.
    for (class, known) in [
        ("every green hand", 1_686),
        ("every honours hand", 7_875),
        ("every one suit hand", 3 * 93_600),
    ] {
        let lines = cases
            .iter()
            .filter(|case| case.class == class)
            .flat_map(|case| case.input.lines().skip(1));
        let hands = lines.map(|line| {
            let mut tiles: Vec<&str> = line.split(", ").collect();
            tiles.sort_unstable();
            tiles.concat()
        });
        assert_eq!(hands.collect::<BTreeSet<String>>().len(), known, "{class}");
    }
}
