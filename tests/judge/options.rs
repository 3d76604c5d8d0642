//! Judging on the user's own terms: `--input`, `--for`, other readings and `--memory`.

use crate::common::{CARD, DECK, Folder, GOLF, MAHJONG, Ran, finish, read, sample};

/// Judges the reference on `input`, and also returns what it was given.
fn given(puzzle: &str, reference: &str, input: &str) -> (Ran, String) {
    let folder = Folder::new();
    let words = ["try", puzzle, "--input", "-", "--", "sh", "-c", r#"tee seen | "$0""#, reference];
    let ran = finish(&mut folder.command(GOLF, &words), input.as_bytes());
    (ran, std::fs::read_to_string(folder.0.join("seen")).unwrap_or_default())
}

#[test]
fn a_users_input_reaches_the_answer_well_formed_and_in_order() {
    let ([deck, _], [hands, _]) = (sample("deck-2"), sample("mahjong-1"));
    let orphans = format!("1\n{}\n", hands.lines().last().unwrap());
    for (puzzle, reference, typed, well_formed) in [
        ("card", CARD, " 030\r\n", "30\n"),
        ("deck", DECK, &deck.to_uppercase().replace('\n', ";"), &deck),
        ("mahjong", MAHJONG, &hands[2..].to_lowercase(), &hands),
        ("mahjong", MAHJONG, "19m19s19p1234567z", &orphans),
    ] {
        let (ran, seen) = given(puzzle, reference, typed);
        ran.says(0, &["passed 1 case"]);
        assert_eq!(seen, well_formed);
    }
    let (ran, seen) = given("mahjong", MAHJONG, "1112345678999m\n123m\n");
    ran.says(2, &["line 2", "3 tiles"]);
    assert_eq!(seen, "");
}

#[test]
fn a_users_hands_are_shrunk_and_explained() {
    let folder = Folder::new();
    folder.write("mine.txt", "1112345678999m\n1111335577889m\n123456789m1111p\n");
    let words = ["try", "mahjong", "--input=mine.txt", "--", MAHJONG, "--distinct-pairs"];
    folder.golf(&words).says(1, &["from 3 hands to 1", "the hand is 1111335577889m"]);

    folder.write("mine.txt", sample("deck-1")[0].to_uppercase());
    let report = folder.golf(&["try", "deck", "--input=mine.txt", "--", "echo", "NO"]).says(1, &[]);
    assert!(report.stdout.lines().all(|line| line.len() < 100), "{report:?}");
}

#[test]
fn each_reading_passes_under_its_own_flags_and_is_named_otherwise() {
    let folder = Folder::new();
    let judge = |judged: &[&str], answered: &[&str]| {
        folder.golf(&[&["try", "mahjong"], judged, &["--", MAHJONG], answered].concat())
    };
    let flags = ["--distinct-pairs", "--no-all-green"];
    judge(&flags, &flags).says(0, &["passed"]);
    for flag in flags {
        judge(&[flag], &[flag]).says(0, &["passed"]);
        judge(&[], &[flag]).says(1, &[&format!("judge with {flag}\n")]);
        judge(&[flag], &[]).says(1, &[&format!("leave out {flag}\n")]);
        judge(&[flag], &flags).says(1, &["judge with --distinct-pairs --no-all-green\n"]);
    }
    folder.golf(&["try", "deck", flags[0], "--", DECK]).says(2, &["is for mahjong"]);
}

#[test]
fn fresh_cases_catch_what_was_tuned_to_the_suite() {
    let folder = Folder::new();
    let known: String =
        folder.cases("deck", &[]).iter().map(|case| case.input.replace('\n', ",") + "\n").collect();
    folder.write("known", known);
    let tuned = r#"grep -qxF "$(tr '\n' , | tee $$)" known && tr , '\n' <$$ | "$0""#;
    let report = folder.golf(&["try", "deck", "--for", "600", "--", "sh", "-c", tuned, DECK]);
    let report = report.says(1, &["fresh from seed"]);
    let seed = report.stderr.split_once("--seed ").unwrap().1.trim();
    let fetch = format!("golf cases deck fresh-1 --seed {seed} | ");
    assert!(report.stdout.contains(&fetch), "{report:?}");
    assert_eq!(
        folder.golf(&["cases", "deck", "fresh-1", "--seed", seed]).answer().lines().count(),
        52
    );

    folder.golf(&["try", "mahjong", "--for", "0.2", "--", MAHJONG]).says(0, &["passed"]);
    let card = folder.golf(&["try", "card", "--for", "600", "--", CARD]).says(0, &["passed 52"]);
    assert!(card.stderr.contains("no cases beyond"));
}

#[test]
fn sizes_are_compared_like_with_like_and_a_record_is_doubted() {
    let folder = Folder::new();
    folder.write("a", read("golf/deck.rs"));
    folder.write("a.rs", r#"include!(env!("A"));"#);
    let judge = |flags: &[&str]| {
        let mut command = folder.command(GOLF, &[&["try", "deck", "a.rs"], flags].concat());
        finish(command.env("A", folder.0.join("a")), b"")
    };
    judge(&[]).says(0, &["fewer than our", "no proof; try --deep, and --for"]);
    assert!(!judge(&["--lenient"]).says(0, &["a.rs: 20 bytes\n"]).stdout.contains("our"));
}

#[test]
fn peak_memory_is_the_answers_own_even_beside_a_large_suite() {
    let folder = Folder::new();
    let peak = |ran: &Ran| -> f64 {
        ran.stdout.split_once("peak memory ").unwrap().1.trim_end_matches(" MB\n").parse().unwrap()
    };
    // The judge holds these 40 MB while the answers run.
    folder.write("big/a.in", "x".repeat(40 << 20));
    folder.write("big/a.out", "\n");
    let small = folder.golf(&["try", "big", "--memory", "20", "--", "echo"]);
    assert!(peak(&small.says(0, &["slowest case "])) < 20.0);

    folder.write("a.rs", "fn main(){std::hint::black_box(vec![1u8;60<<20]);println!()}");
    assert!((60.0..200.0).contains(&peak(&folder.golf(&["try", "big", "a.rs"]).says(0, &[]))));
    folder
        .golf(&["try", "big", "a.rs", "--memory=50"])
        .says(1, &["too much memory", "over 50.0 MB"]);
    folder
        .golf(&["try", "big", "--", "no-such-program"])
        .says(2, &["cannot run \"no-such-program\""]);
    folder.golf(&["try", "big", "--", "sh", "-c", "echo; exit 3"]).says(1, &["exit status: 3"]);
}
