//! A folder with `problem.yaml`. The rules are those of Kattis/problem-package-format.

use crate::common::{Folder, Ran};

fn judge(yaml: &str, expected: &str, printed: &str) -> Ran {
    let folder = Folder::new();
    folder.write("p/problem.yaml", yaml);
    folder.write("p/data/secret/group/1.in", "1\n");
    folder.write("p/data/secret/group/1.ans", expected);
    folder.write("p/submissions/accepted/a.go", "");
    for name in ["invalid_output/1.in", "invalid_output/1.ans", "invalid_input/2.in"] {
        folder.write(&format!("p/data/{name}"), "no case");
    }
    folder.golf(&["try", "p", "--", "printf", "%s", printed])
}

#[test]
fn only_samples_and_secret_cases_count_and_words_are_compared() {
    let ran = judge("name: An interactive tale", "Yes 2\n", " yES\n\n2");
    let notes = ran.says(0, &["passed 1 case\n", "word by word"]).stderr;
    assert!(notes.contains("invalid_input/2.in") && !notes.contains("a.go"), "{notes}");
    for wrong in ["Yes", "Yes 2 2", "Yes2", "Yes 2.0", ""] {
        judge("", "Yes 2\n", wrong).says(1, &["wrong output"]);
    }
}

#[test]
fn the_flags_change_the_comparison() {
    for (yaml, right, wrong) in [
        ("validator_flags: case_sensitive", "a  100", "A 100"),
        ("validator_flags: 'space_change_sensitive'", "A 100\n", "a  100\n"),
        ("validator_flags: float_tolerance 1e-2 # or so", "a 1.009e2", "a 101.1"),
        ("validator_flags: float_tolerance 1e9", "a 0", "a nan"),
        ("validator_flags: float_absolute_tolerance 0.5", "a 100.5", "a 100.6"),
        (
            "output_validator_args:\n- float_relative_tolerance\n- \"0.5\"\nname: x",
            "a 150",
            "a 151",
        ),
        ("output_validator_args: [case_sensitive, float_tolerance, 1E-6]", "a 100.0", "A 100"),
        ("# validator_flags: float_tolerance 9", "A 100", "a 101"),
    ] {
        judge(yaml, "a 100\n", right).says(0, &["passed"]);
        judge(yaml, "a 100\n", wrong).says(1, &["wrong output"]);
    }
    judge("validator_flags: float_tolerance", "", "").says(2, &["problem.yaml", "needs a number"]);
}

#[test]
fn a_packages_own_validator_is_not_run() {
    let yaml = "validation: custom\nvalidator_flags: float_tolerance 1 its_own_flag";
    judge(yaml, "a 1\n", "a\n1").says(0, &["passed"]);
    for wrong in ["A 1", "a 1.5"] {
        judge(yaml, "a 1\n", wrong).says(1, &["only the package's validator could accept"]);
    }
}

#[test]
fn interactive_and_multi_pass_problems_are_refused() {
    for yaml in [
        "validation: custom interactive",
        "type: [pass-fail, interactive]",
        "\u{FEFF}type:\r\n  - scoring\r\n  - multi-pass\r\n",
        "validation:\n  interactive: true",
    ] {
        judge(yaml, "", "").says(2, &["problem.yaml: the problem is"]);
    }
    judge("validation:\n  interactive: false", "", "").says(0, &["passed"]);
}

#[test]
fn a_groups_flags_hold_for_its_own_cases() {
    let folder = Folder::new();
    folder.write("p/problem.yaml", "validator_flags: case_sensitive");
    folder.write("p/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.1");
    folder.write("p/data/secret/b/testdata.yaml", "scoring: sum");
    folder.write("p/data/secret/c/test_group.yaml", "output_validator_args: []");
    folder.write("p/data/secret/c/2.yaml", "output_validator_args: [float_tolerance, 0.5]");
    for (case, printed, status) in [
        ("sample/1", "a 105", 1),
        ("secret/1", "a 105", 0),
        ("secret/1", "A 100", 1),
        ("secret/b/1", "a 105", 0),
        ("secret/c/1", "a 105", 1),
        ("secret/c/2", "a 140", 0),
    ] {
        let files = ["in", "ans"].map(|extension| format!("p/data/{case}.{extension}"));
        files.iter().for_each(|file| folder.write(file, "a 100\n"));
        folder.golf(&["try", "p", "--", "echo", printed]).says(status, &[]);
        files.iter().for_each(|file| std::fs::remove_file(folder.0.join(file)).unwrap());
    }
}

#[test]
fn the_packages_limits_hold_unless_a_flag_replaces_them() {
    let folder = Folder::new();
    folder.write("p/data/secret/1.in", "");
    folder.write("p/data/secret/1.ans", "1\n");
    folder.write("a.rs", "fn main(){std::hint::black_box(vec![1u8;80<<20]);print!(\"1\")}");
    folder.write("p/problem.yaml", "limits:\n  validation_memory: 999\n  memory: 64 # MiB\n");
    folder.golf(&["try", "p", "a.rs"]).says(1, &["too much memory", "over 64.0 MB"]);
    folder.golf(&["try", "p", "a.rs", "--memory=200"]).says(0, &["passed"]);

    folder.write("p/problem.yaml", "limits: {time_limit: 0.2}");
    folder.golf(&["try", "p", "--", "sleep", "600"]).says(1, &["still running after 200ms"]);
    judge("limits:\n  memory: lots", "", "").says(2, &["problem.yaml: memory needs a number"]);
}

#[test]
fn a_package_that_gives_an_answer_more_than_its_input_is_refused() {
    for (file, text, cause) in [
        ("problem.yaml", "constants:\n  n: 5", "needs `constants`"),
        ("data/secret/1.yaml", "args: [-x]", "needs `args`"),
        ("data/secret/test_group.yaml", "args:\n- a", "needs `args`"),
        ("data/secret/1.files/map.txt", "", "extra files"),
        ("include/cpp/a.h", "", "extra files"),
    ] {
        let folder = Folder::new();
        for name in ["problem.yaml", "data/secret/1.in", "data/secret/1.ans"] {
            folder.write(&format!("p/{name}"), "");
        }
        folder.write(&format!("p/{file}"), text);
        folder.golf(&["try", "p", "--", "cat"]).says(2, &[file, cause]);
    }
}

#[test]
fn a_function_is_held_to_the_same_rules_and_stderr_is_allowed() {
    let folder = Folder::new();
    folder.write("p/problem.yaml", "validator_flags: float_tolerance 1e-6 space_change_sensitive");
    folder.write("p/data/secret/1.in", "1\n");
    folder.write("p/data/secret/1.ans", "0.25 1\n");
    for (body, status) in [
        (r#"{eprint!("x");(0.2500001,1)}"#, 0),
        ("(0.26,1)", 1),
        (r#""0.25  1""#, 1),
        (r#"println!("[0.25, 1]")"#, 1),
    ] {
        folder.write("a.closure.rs", format!("|_:u8|{body}"));
        folder.golf(&["try", "p", "a.closure.rs"]).says(status, &[]);
    }
}
