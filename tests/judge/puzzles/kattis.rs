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
