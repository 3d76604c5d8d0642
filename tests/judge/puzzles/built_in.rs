//! The built-in puzzles' other readings and fresh cases.

use crate::common::{CARD, DECK, Folder, MAHJONG};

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
    assert!(report.stdout.contains(&format!("fresh from seed {seed}")), "{report:?}");

    folder.golf(&["try", "mahjong", "--for", "0.2", "--", MAHJONG]).says(0, &["passed"]);
    let card = folder.golf(&["try", "card", "--for", "600", "--", CARD]).says(0, &["passed 52"]);
    assert!(card.stderr.contains("no cases beyond"));
}
