//! What a failure's report shows: the smallest input, the cause and a hint.

use crate::common::{CARD, Folder, MAHJONG, in_repository, read};

#[test]
fn a_failure_is_shrunk_explained_and_can_be_run_again() {
    let folder = Folder::new();
    let program = folder.compile(&in_repository("tests/wrong/mahjong.rs"));
    let judge = |fault: &str| folder.golf(&["try", "mahjong", "--", &program, fault, "32"]);

    let report = judge("distinct-pairs").says(1, &["hands to 1\n", "missed: ", "  seven pairs: "]);
    assert!(report.stdout.lines().count() < 15);
    let rerun = folder.run_again_line(&report).answer();
    assert!(report.stdout.contains(&format!("actual   {rerun:?}")), "{rerun}");

    judge("fifth-copy").says(1, &["no wait: green Dragon, since the hand holds all four"]);
    judge("stale-answer").says(1, &["hands to 2\n", r#"expected line 2: "None\n""#]);
    judge("one-digit-t").says(1, &["from 12 hands to 10\n", "actual   line 2: nothing"]);
    let long = judge("three-digit-t").says(1, &["... and 998 more lines"]);
    assert_eq!(folder.run_again_line(&long).answer().lines().count(), 100);
}

#[test]
fn a_failure_shows_what_is_needed_to_mend_it() {
    let folder = Folder::new();
    let debugging = folder.golf(&["try", "card", "--", "sh", "-c", r#"echo debug; "$0""#, CARD]);
    debugging.says(1, &["only in extra lines", "\"debug\\n\"\n           \"two of hearts\\n\""]);
    folder.golf(&["try", "card", "--timeout=0.1", "--", "sleep", "600"]).says(1, &["--timeout"]);
    folder.write("a.rs", read("golf/card.closure.rs"));
    folder.golf(&["try", "card", "a.rs"]).says(1, &["does not compile", "NAME.closure.rs"]);

    let traceback = folder.golf(&["try", "card", "--", "sh", "-c", "seq 101 120 >&2"]);
    traceback.says(1, &["105\n           ... and 14 more lines\n           120\n"]);
}

#[test]
fn a_hint_survives_shrinking_and_is_not_given_on_one_lucky_case() {
    let folder = Folder::new();
    folder.write("a.sh", format!(r#"printf '%s\n' "$@" | '{MAHJONG}' 2>/dev/null; true"#));
    folder.golf(&["try", "mahjong", "a.sh"]).says(1, &["shrunk from", "so does `--argv`"]);

    // With --argv this gets no input and prints NO, which is right for the deck that it fails.
    folder.write("a.sh", "read card && echo YES || echo NO");
    let report = folder.golf(&["try", "deck", "a.sh"]).says(1, &[r#"expected "NO\n""#]);
    assert!(!report.stdout.contains("--argv"), "{report:?}");
}

#[test]
fn a_stack_overflow_is_told_from_other_crashes() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main(){main();std::hint::black_box(0);}");
    folder.golf(&["try", "card", "a.rs"]).says(1, &["crashed by a stack overflow"]);
    folder.write("a.sh", "kill -SEGV $$");
    folder.golf(&["try", "card", "a.sh"]).says(1, &["crashed, with signal: 11"]);
}

#[test]
fn the_screen_claims_nothing_false() {
    let folder = Folder::new();
    folder.write("a.sh", format!("'{CARD}'"));
    let exhaustive = folder.golf(&["try", "card", "a.sh"]).answer();
    assert!(!exhaustive.contains("no proof"), "{exhaustive}");

    let built_in = folder.golf(&["submit", "card", "--argv"]).says(1, &[]).stderr;
    assert!(built_in.contains("the built-in card.rs") && !built_in.contains("again"), "{built_in}");
}
