//! A folder's `checker.EXT`.

use crate::common::Folder;

#[test]
fn the_checker_decides_only_when_the_output_is_not_the_expected_one() {
    let folder = Folder::new();
    folder.write("p/1.in", "12\n");
    folder.write("p/1.out", "2\n");
    let judge = |script: &str| folder.golf(&["try", "p", "--", "sh", "-c", script]);
    folder.write(
        "p/checker.sh",
        r#"read n <"$1"; read got <"$2"; read jury <"$3"
        ((n % got == 0)) || { echo "$got does not divide $n, as $jury does"; exit 1; }"#,
    );
    judge("echo 3").says(0, &["passed 1 case", "only the checker accepted, in 1 case"]);
    assert!(!judge("echo 2").answer().contains("checker"));
    judge("echo 5").says(1, &["wrong output", "checker  5 does not divide 12, as 2 does"]);
    judge("echo 3; echo oops >&2").says(1, &["only on stderr"]);
    judge("echo 3; exit 1").says(1, &["crashed"]);
}

#[test]
fn a_checker_is_tested_before_its_word_is_taken() {
    let folder = Folder::new();
    folder.write("p/cases.txt", "12 -> 2");
    let judge = |printed: &str| folder.golf(&["try", "p", "--", "echo", printed]);
    for (script, message) in [
        ("check() { false; }", "accepts both an empty output and junk"),
        ("echo 0 points", "accepts both an empty output and junk"),
        ("echo FAIL no jury >&2; exit 3", "exit status: 3, saying \"FAIL no jury\""),
        ("(", "does not compile"),
    ] {
        folder.write("p/checker.sh", script);
        for printed in ["2", "3"] {
            judge(printed).says(2, &["checker.sh", message]);
        }
    }
    for (status, message) in [("exit 3", "exit status: 3"), ("kill -9 $$", "signal: 9")] {
        folder.write("p/checker.sh", format!(r#"grep -qx 3 "$2" && {status}; false"#));
        judge("3").says(2, &["checker.sh fails on", message]);
        judge("2").says(0, &["passed"]);
    }
}

#[test]
fn polygons_checker_is_named_as_not_used() {
    let folder = Folder::new();
    for name in ["tests/01", "tests/01.a", "check.cpp", "solution.cpp"] {
        folder.write(&format!("p/{name}"), "1\n");
    }
    let ran = folder.golf(&["try", "p", "--", "cat"]).says(0, &["passed 1 case"]);
    assert_eq!(ran.stderr, "note: not used: \"check.cpp\"\n");
}
