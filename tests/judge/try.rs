//! `golf try`: sizes, closures, leniency and the failure report.

use crate::common::{CARD, Folder, GOLF, MAHJONG, finish, in_repository, read};
use std::path::Path;

#[test]
fn a_file_is_measured_against_ours() {
    let (folder, ours) = (Folder::new(), read("golf/deck.rs"));
    folder.write("my deck v1.2.rs", format!("\u{FEFF}{ours}\r\n"));
    let (bytes, characters) = (ours.len(), ours.chars().count());
    let size =
        format!("{} bytes ({} characters), 5 more than our {bytes}", bytes + 5, characters + 3);
    let ran = folder.golf(&["try", "deck", "my deck v1.2.rs"]);
    let ran = ran.says(0, &[&size, "(BOM)", "(CR)", "final newline", "passed"]);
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
    assert_eq!(folder.run_again_line(&mixed).stdout, "two of spades\n");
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
        r#""$0"; printf '\013'"#,
    ] {
        judge("card", &[], script).says(1, &["so does `--lenient`"]);
        judge("card", &["--lenient"], script).says(0, &["leniently, counting from 1"]);
    }
    let from_zero = r#"read n; "$0" $((n + 1))"#;
    judge("card", &[], from_zero).says(1, &["wrong output", "it counts from 0", "`--lenient`"]);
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
    let rerun = folder.run_again_line(&report).answer();
    assert!(report.stdout.contains(&format!("actual   {rerun:?}")), "{rerun}");

    judge("fifth-copy").says(1, &["no wait: green Dragon, since the hand holds all four"]);
    judge("stale-answer").says(1, &["hands to 2\n", r#"expected line 2: "None\n""#]);
    judge("one-digit-t").says(1, &["from 12 hands to 10\n", "actual   line 2: nothing"]);
    let long = judge("three-digit-t").says(1, &["... and 998 more lines", "golf cases mahjong"]);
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

    // It prints a line count only when its input is a pipe.
    folder.write("a.sh", "[ -p /dev/stdin ] && grep -c .");
    let report =
        folder.golf(&["try", "deck", "a.sh"]).says(1, &["golf cases deck 1 | bash a.sh\n"]);
    assert_eq!(folder.run_again_line(&report).answer(), "52\n");
    folder.write("a.sh", "echo $#");
    let report = folder.golf(&["try", "deck", "--argv", "a.sh"]).says(1, &[]);
    assert_eq!(folder.run_again_line(&report).answer(), "52\n");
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
fn only_a_failure_that_also_happens_alone_counts() {
    let folder = Folder::new();
    for (case, number) in folder.cases("deck", &[]).iter().step_by(10).zip(0..) {
        folder.write(&format!("some/{number}.in"), &case.input);
        folder.write(&format!("some/{number}.out"), &case.output);
    }
    let scratch_file = in_repository("tests/right/deck-scratch-file.sh");
    folder.golf(&["try", "some", scratch_file.to_str().unwrap()]).says(0, &["passed"]);

    let is_parallel = std::thread::available_parallelism().unwrap().get() > 1;
    let fails_once = r#"read n; [ $n = 40 ] && mkdir once 2>/dev/null || "$0" $n"#;
    let flaky = folder.golf(&["try", "card", "--", "sh", "-c", fails_once, CARD]);
    assert_eq!(flaky.code, Some(if is_parallel { 0 } else { 1 }));
    assert_eq!(flaky.stderr.contains("or the answer is flaky"), is_parallel);

    let hangs_once = r#"read n; [ $n = 40 ] && mkdir hung 2>/dev/null && sleep 600; "$0" $n"#;
    let flaky = folder.golf(&["try", "card", "--timeout=3", "--", "sh", "-c", hangs_once, CARD]);
    let verdict = if is_parallel { "passed 52 cases" } else { "too slow" };
    assert_eq!(
        flaky.says(i32::from(!is_parallel), &[verdict]).stderr.contains("passed alone"),
        is_parallel
    );

    // A hang is cut short in company, and given its whole time once.
    let hangs = r#"read n; [ $n = 40 ] && echo >>hangs && sleep 600; "$0" $n"#;
    let report = folder.golf(&["try", "card", "--timeout=3", "--", "sh", "-c", hangs, CARD]);
    report.says(1, &["still running after 3s", "input    40"]);
    let hangs = std::fs::read(folder.0.join("hangs")).unwrap().len();
    assert_eq!(hangs, if is_parallel { 2 } else { 1 });
}

#[test]
fn a_failure_that_does_not_repeat_is_followed_by_ten_times_the_runs() {
    let folder = Folder::new();
    // It prints nothing on its 30th run and on its 270th, and never twice on one case.
    let script = r#"echo >>runs; n=$(($(wc -l <runs))); [ $n -ge 30 ] && mkdir 30 2>/dev/null ||
        { [ $n -ge 270 ] && mkdir 270 2>/dev/null; } || "$0""#;
    let report = folder.golf(&["try", "card", "--", "sh", "-c", script, CARD]);
    report.says(1, &["failed: flaky", "actual   nothing"]);

    // This one fails only while another run holds the lock.
    let script = r#"mkdir lock 2>/dev/null || exit 0; "$0"; sleep 0.005; rmdir lock"#;
    folder.golf(&["try", "card", "--", "sh", "-c", script, CARD]).says(0, &["passed 52 cases"]);
}

#[test]
fn each_run_of_a_file_gets_an_empty_folder() {
    let folder = Folder::new();
    folder.write("a.sh", format!("set -C; ls -A; echo >lock || exit; '{CARD}'"));
    folder.golf(&["try", "card", "a.sh"]).answer();

    folder.write("same.txt", "1 -> x\n2 -> x\n");
    folder.write("a.sh", "read n; [ $n = 1 ] && echo x >left; cat left");
    folder.golf(&["try", "same.txt", "a.sh"]).says(1, &["line 2"]);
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

    // The `again` line must not overwrite a case's expected output with its executable.
    folder.write("a.out", "hi\n");
    folder.write("a.rs", "fn main(){}");
    folder.run_again_line(&folder.golf(&["try", ".", "a.rs"]).says(1, &[])).answer();
    assert_eq!(std::fs::read(folder.0.join("a.out")).unwrap(), b"hi\n");
}

#[test]
fn the_time_limit_grows_with_each_thousand_hands() {
    let folder = Folder::new();
    folder.write("hands", "1112345678999m\n".repeat(2_001));
    let words = ["try", "mahjong", "--input=hands", "--timeout=0.2", "--", "sh", "-c"];
    let hangs_on_all = r#"read t; [ $t = 2001 ] && exec sleep 600; exit 1"#;
    folder.golf(&[&words[..], &[hangs_on_all]].concat()).says(1, &["still running after 600ms"]);
}

#[test]
fn a_broken_set_up_is_no_verdict() {
    let folder = Folder::new();
    folder.write("a.rs", read("golf/card.rs"));
    folder.write("a.py", "print(1)");
    let script = |name: &str, body: &str| {
        folder.write("body", format!("#!/bin/sh\n{body}"));
        // Copied by another process: a file that this one holds open for writing cannot be run.
        finish(&mut folder.command("install", &["-m755", "body", name]), b"").answer();
        folder.0.join(name)
    };
    let judge = |file: &str, name: &str, value: &Path| {
        finish(folder.command(GOLF, &["try", "card", file]).env(name, value), b"")
    };
    for flags in ["-Clinker=false", "--sysroot=/nowhere"] {
        let rustc = script("my-rustc", &format!(r#"exec rustc {flags} "$@""#));
        judge("a.rs", "RUSTC", &rustc).says(2, &["my-rustc does not work here"]);
    }
    script("python3", "echo no such version >&2; exit 127");
    judge("a.py", "PATH", &folder.0).says(2, &["python3 does not work here", "no such version"]);
    judge("a.rs", "TMPDIR", &folder.0.join("gone")).says(2, &["cannot make a folder"]);
    judge("a.rs", "TMPDIR", Path::new("")).says(0, &["passed"]);
    folder.assert_tidy();
}

#[test]
fn rustc_speaks_for_itself_and_the_edition_holds() {
    let folder = Folder::new();
    folder.write("old.rs", format!("{}\nfn gen(){{}}", read("golf/card.rs")));
    folder
        .golf(&["try", "card", "old.rs"])
        .says(1, &["does not compile", "with rustc 1.", "reserved keyword", "--> old.rs:"]);
    folder.golf(&["try", "card", "--edition", "2021", "old.rs"]).says(0, &["passed"]);
}

#[test]
fn bad_usage_is_not_a_verdict() {
    let folder = Folder::new();
    folder.write("a.lua", "print(1)");
    for (arguments, message) in [
        ("try", "name a puzzle"),
        ("try card", "FILE"),
        ("try card a.lua", "COMMAND"),
        ("try card a.lua -- cat", "must name"),
        ("try card gone.rs", "cannot read \"gone.rs\""),
        ("try card -- no-such-program", "cannot run \"no-such-program\""),
        ("try card --timeout 0 -- cat", "--timeout takes"),
        ("try card --timeout=nan -- cat", "--timeout takes"),
        ("try card --seed", "needs a value"),
        ("try card --edition 2020 a.rs", "2021"),
        ("try card --quick a.rs", "--quick"),
        ("try card --watch -- cat", "needs a file"),
        ("try card --memory 0 -- cat", "--memory takes"),
        ("try card --for 1 --input - -- cat", "not both"),
        ("cases card", "--out"),
        ("cases card 53", "no case"),
    ] {
        folder.golf(&arguments.split(' ').collect::<Vec<&str>>()).says(2, &[message]);
    }
}
