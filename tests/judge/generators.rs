//! A folder's `generator.EXT` and `checker.EXT`.

use crate::common::Folder;

/// A puzzle that doubles a number, whose generator prints its seed.
fn doubling() -> Folder {
    let folder = Folder::new();
    folder.write("p/1.in", "1\n");
    folder.write("p/reference.sh", "read n; echo $((n*2))");
    folder.write("p/generator.sh", "echo $1");
    folder.write("right.sh", "read n; echo $((n+n))");
    folder
}

#[test]
fn the_generator_runs_only_when_asked_and_says_so_otherwise() {
    let folder = doubling();
    let judge = |flags: &[&str]| folder.golf(&[&["try", "p", "right.sh"], flags].concat());
    assert!(judge(&[]).says(0, &["passed 1 case"]).stderr.contains("generator.sh was not used"));
    assert_eq!(judge(&["--seed=5"]).says(0, &["passed 101 cases"]).stderr, "");
    judge(&["--deep"]).says(0, &["passed 1,001 cases"]);

    std::fs::remove_file(folder.0.join("p/1.in")).unwrap();
    judge(&[]).says(2, &["has no cases", "runs its generator"]);
    judge(&["--seed=5"]).says(0, &["passed 100 cases"]);

    folder.write("p/1.in", "1\n");
    std::fs::rename(folder.0.join("p/generator.sh"), folder.0.join("p/generator.zsh")).unwrap();
    for flag in ["--deep", "--seed=1", "--for=600"] {
        let notes = judge(&[flag]).says(0, &["passed 1 case"]).stderr;
        assert!(notes.contains("adds nothing") && notes.contains(r#"not used: "generator.zsh""#));
    }
}

#[test]
fn a_failure_gives_its_seed_and_a_command_that_makes_the_input() {
    let folder = doubling();
    folder.write("wrong.sh", "read n; echo $((n==130 ? 0 : n*2))");
    folder.golf(&["try", "p", "wrong.sh", "--seed=0"]).says(0, &[]);
    for flags in [&["--seed=130"][..], &["--deep"], &["--for=600", "--seed=0"]] {
        let report = folder.golf(&[&["try", "p", "wrong.sh"], flags].concat());
        let report = report.says(1, &["from seed 130", "bash p/generator.sh 130 | bash wrong.sh"]);
        assert_eq!(folder.run_again_line(&report).answer(), "0\n");
    }

    std::fs::remove_file(folder.0.join("p/generator.sh")).unwrap();
    folder.write("p/generator.rs", "mod seed; fn main() { seed::print() }");
    folder.write(
        "p/seed.rs",
        r#"pub fn print() { println!("{}", std::env::args().nth(1).unwrap()) }"#,
    );
    let report = folder.golf(&["try", "p", "wrong.sh", "--seed=130"]).says(1, &["from seed 130"]);
    assert_eq!(folder.run_again_line(&report).answer(), "0\n");
}

#[test]
fn a_generator_that_ignores_its_seed_gets_a_note() {
    let folder = doubling();
    folder.write("p/generator.sh", "echo 7");
    let notes = folder.golf(&["try", "p", "right.sh", "--seed=5"]).says(0, &["passed"]).stderr;
    assert!(notes.contains("the same input for its first 20 seeds"), "{notes}");
}

#[test]
fn a_broken_generator_is_no_verdict() {
    let folder = doubling();
    let judge = || folder.golf(&["try", "p", "right.sh", "--seed=7"]);
    for (script, message) in [
        ("if", "generator.sh: does not compile"),
        (
            "echo sorry >&2; exit 3",
            "generator.sh fails on seed 7: exit status: 3, saying \"sorry\"",
        ),
        ("sleep 600", "generator.sh fails on seed 7: still running after 10s"),
    ] {
        folder.write("p/generator.sh", script);
        judge().says(2, &[message]);
    }
    folder.write("p/generator.sh", "echo $1");
    folder.write("p/1.out", "2\n");
    std::fs::remove_file(folder.0.join("p/reference.sh")).unwrap();
    judge().says(2, &["seed 7", "no reference"]);
}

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
    judge("echo 3").says(0, &["passed 1 case"]);
    judge("echo 5").says(1, &["wrong output", "checker  5 does not divide 12, as 2 does"]);
    judge("echo 3; echo oops >&2").says(1, &["only on stderr"]);
    judge("echo 3; exit 1").says(1, &["crashed"]);

    for (script, message) in [("kill -9 $$", "signal: 9"), ("(", "does not compile")] {
        folder.write("p/checker.sh", script);
        judge("echo 3").says(2, &["checker.sh", message]);
        judge("echo 2").says(0, &["passed"]);
    }
}
