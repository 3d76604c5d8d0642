//! `golf try`: sizes, closures, leniency and the failure report.

use crate::common::{CARD, Folder, GOLF, MAHJONG, Ran, finish, in_repository, read};
use std::path::Path;

/// Runs the command that a report offers for running its input again.
fn again(folder: &Folder, report: &Ran) -> Ran {
    let (_, script) = report.stdout.split_once("\n  again    ").unwrap();
    let path = format!(
        "{}:{}",
        Path::new(GOLF).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    finish(folder.command("sh", &["-c", script]).env("PATH", path), b"")
}

#[test]
fn a_file_is_measured_against_ours() {
    let (folder, ours) = (Folder::new(), read("golf/deck.rs"));
    folder.write("my deck v1.2.rs", format!("\u{FEFF}{ours}\r\n"));
    let (bytes, characters) = (ours.len(), ours.chars().count());
    let size =
        format!("{} bytes ({} characters), 5 more than our {bytes}", bytes + 5, characters + 3);
    let ran = folder.golf(&["try", "deck", "my deck v1.2.rs"]);
    let ran = ran.says(0, &[&size, "(BOM)", "(CR)", "final newline", "passed 400 cases"]);
    assert!(!ran.stdout.contains('\x1b'), "only a terminal gets colour");
}

#[test]
fn a_closure_keeps_one_base_for_all_cards() {
    let folder = Folder::new();
    let judge = |index: &str| {
        let names = "include_str!(CARDS).lines().map(|row| row.split('\\t').last().unwrap())";
        let names =
            names.replace("CARDS", &format!("{:?}", in_repository("tests/samples/card.txt")));
        folder.write("it's.closure.rs", format!("|n| {names}.nth({index}).unwrap().into()"));
        folder.golf(&["try", "card", "it's.closure.rs"])
    };
    judge("n").says(0, &["52 cases, counting from 0"]);
    judge("n-1").says(0, &["52 cases, counting from 1"]);
    judge("n.max(1)").says(1, &["counting from 0", r#"expected "two of hearts\n""#]);
    let mixed = judge("n-n/27").says(1, &["counting from 0", "input    27"]);
    assert_eq!(again(&folder, &mixed).stdout, "two of spades\n");
    folder.golf(&["try", "deck", "it's.closure.rs"]).says(2, &["whole programs"]);
}

#[test]
fn lenient_forgives_what_golf_sites_do_and_no_more() {
    let folder = Folder::new();
    let judge = |puzzle: &str, options: &[&str], script: &str| {
        let reference = if puzzle == "card" { CARD } else { MAHJONG };
        folder.golf(&[&["try", puzzle], options, &["--", "sh", "-c", script, reference]].concat())
    };
    for script in [
        r#""$0" | tr -d '\n'"#,
        r#""$0" | tr a-z A-Z"#,
        r#""$0"; echo oops >&2"#,
        r#""$0"; exit 3"#,
    ] {
        judge("card", &[], script).says(1, &["so does `golf try --lenient`"]);
        judge("card", &["--lenient"], script).says(0, &["leniently, counting from 1"]);
    }
    let from_zero = r#"read n; "$0" $((n + 1))"#;
    judge("card", &[], from_zero).says(1, &["wrong output"]);
    judge("card", &["--lenient"], from_zero).says(0, &["counting from 0"]);
    judge("card", &["--lenient"], r#"printf ' '; "$0""#).says(1, &["white space", "but not this"]);
    judge("mahjong", &["--lenient"], r#""$0" | sed 's/$/ /'"#).says(0, &["passed"]);
    judge("mahjong", &["--lenient"], r#""$0" | tr a-z A-Z"#).says(1, &["letter case"]);
}

#[test]
fn a_failure_is_shrunk_explained_and_can_be_run_again() {
    let folder = Folder::new();
    let program = folder.compile(&in_repository("tests/wrong/mahjong.rs"));
    let judge = |fault: &str| folder.golf(&["try", "mahjong", "--", &program, fault, "32"]);

    let report = judge("distinct-pairs").says(1, &["hands to 1\n", "missed: ", "  seven pairs: "]);
    assert!(report.stdout.lines().count() < 15);
    let rerun = again(&folder, &report).answer();
    assert!(report.stdout.contains(&format!("actual   {rerun:?}")), "{rerun}");

    judge("fifth-copy").says(1, &["no wait: green Dragon, since the hand holds all four"]);
    judge("stale-answer").says(1, &["hands to 2\n", r#"expected line 2: "None\n""#]);
    judge("one-digit-t").says(1, &["from 12 hands to 10\n", "actual   line 2: nothing"]);
    let long = judge("three-digit-t").says(1, &["... and 998 more lines", "golf cases mahjong"]);
    assert_eq!(again(&folder, &long).answer().lines().count(), 1 + 100);
}

#[test]
fn rustc_speaks_for_itself_and_the_edition_holds() {
    let folder = Folder::new();
    folder.write("old.rs", format!("{}\nfn gen(){{}}", read("golf/card.rs")));
    folder
        .golf(&["try", "card", "old.rs"])
        .says(1, &["does not compile", "reserved keyword", "--> old.rs:"]);
    folder.golf(&["try", "card", "--edition", "2021", "old.rs"]).says(0, &["passed"]);
}

#[test]
fn bad_usage_is_not_a_verdict() {
    let folder = Folder::new();
    for (arguments, message) in [
        ("try", "name a puzzle"),
        ("try card", "FILE.rs"),
        ("try card a.py", "COMMAND"),
        ("try card a.rs -- cat", "either"),
        ("try card gone.rs", "cannot read \"gone.rs\""),
        ("try card -- no-such-program", "cannot run \"no-such-program\""),
        ("try card --timeout 0 -- cat", "--timeout takes"),
        ("try card --timeout=nan -- cat", "--timeout takes"),
        ("try card --seed", "needs a value"),
        ("try card --edition 2020 a.rs", "2021"),
        ("try card --quick a.rs", "--quick"),
        ("try card --watch -- cat", "needs a file"),
        ("cases card", "--out"),
    ] {
        folder.golf(&arguments.split(' ').collect::<Vec<&str>>()).says(2, &[message]);
    }
}
