//! A puzzle as a folder of cases.

use crate::common::{CARD, Folder, GOLF, finish, read};

#[test]
fn outputs_are_not_held_to_their_line_ends() {
    let folder = Folder::new();
    folder.write("a.sh", "echo 1; echo 2");
    folder.write("short.sh", "printf '1\\n2'");
    for saved in ["1\n2\n", "1\r\n2\r\n", "1\n2", "1\r\n2", "\u{FEFF}1\n2\n"] {
        folder.write("count/only.out", saved);
        folder.golf(&["try", "./count", "a.sh"]).says(0, &["passed 1 case"]);
        let short = folder.golf(&["try", "./count", "short.sh"]);
        short.says(i32::from(saved.ends_with('\n')), &[]);
    }
    folder.write("count/only.out", "1\n3\n");
    folder.golf(&["try", "./count", "a.sh"]).says(1, &["class    only", r#"line 2: "3\n""#]);
}

#[test]
fn the_reference_answers_what_has_no_output() {
    let folder = Folder::new();
    folder.write("up/a.in", "one\r\n");
    folder.write("up/b.in", "two\n");
    folder.write("up/b.out", "TWO\n");
    folder.write("a.sh", "tr a-z A-Z");
    folder.golf(&["try", "up", "a.sh"]).says(2, &["nothing answers \"a.in\""]);

    folder.write("up/reference.sh", "tr a-z A-Z");
    folder.golf(&["try", "up", "a.sh"]).says(0, &["passed 2 cases"]);
    folder.golf(&["try", "up", "--", "cat"]).says(1, &[r#"expected "ONE\n""#]);
    let mut own_input = folder.command(GOLF, &["try", "up", "--input", "-", "--", "cat"]);
    finish(&mut own_input, b"six\n").says(1, &[r#"expected "SIX\n""#]);

    folder.write("up/reference.sh", "echo oops >&2; exit 3");
    folder.golf(&["try", "up", "a.sh"]).says(2, &["reference.sh fails on \"a.in\"", "oops"]);
    folder.write("up/reference.rs", "fn main(");
    folder.golf(&["try", "up", "a.sh"]).says(2, &["keep one reference"]);
    std::fs::remove_file(folder.0.join("up/reference.sh")).unwrap();
    folder.golf(&["try", "up", "a.sh"]).says(2, &["reference.rs: does not compile"]);
}

#[test]
fn a_folder_without_readable_cases_is_never_a_pass() {
    let folder = Folder::new();
    folder.write("none/reference.sh", "cat");
    folder.golf(&["try", "none", "--", "cat"]).says(2, &["has no cases"]);
    folder.write("none/a.out", b"fine\n\xFF\n");
    folder.golf(&["try", "none", "--", "cat"]).says(2, &["a.out: line 2: not UTF-8"]);
    folder.golf(&["try", "gone", "--", "cat"]).says(2, &["unknown puzzle", "or a folder"]);
}

#[test]
fn a_bare_name_is_the_built_in_puzzle() {
    let folder = Folder::new();
    folder.write("card/a.out", "other\n");
    folder.golf(&["try", "card", "--", CARD]).says(0, &["52 cases"]);
    folder.golf(&["try", "./card", "--", "echo", "other"]).says(0, &["1 case"]);
}

/// The names are written out, since users keep folders in this format.
#[test]
fn what_cases_writes_reads_back_and_older_cases_are_pointed_out() {
    let folder = Folder::new();
    folder.golf(&["cases", "card", "--out", "cards"]).answer();
    for (line, number) in read("tests/samples/card.txt").lines().zip(1..) {
        let path =
            |end: &str| folder.0.join(format!("cards/card-{number:04}-every-position.{end}"));
        let [input, output] = ["in", "out"].map(|end| std::fs::read_to_string(path(end)).unwrap());
        assert_eq!(input + &output, line.replace('\t', "\n") + "\n");
    }
    folder.golf(&["try", "cards", "--", CARD]).says(0, &["passed 52 cases"]);

    folder.write("cards/card-0053-other.in", "1\n");
    let again = folder.golf(&["cases", "card", "--out", "cards"]).says(0, &["wrote 52"]);
    assert!(again.stderr.contains("also holds 1 older case"));
}
