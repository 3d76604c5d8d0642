//! A puzzle as a folder of cases.

use crate::common::{CARD, Folder, GOLF, finish, utf16};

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
    folder.golf(&["try", "./count", "a.sh"]).says(1, &["case     only", r#"line 2: "3\n""#]);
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

/// The last case of each layout is the only one on which `cat` is wrong.
#[test]
fn folders_are_read_as_sites_publish_them() {
    let layouts: [&[[&str; 2]]; 12] = [
        &[["1.in", "1.out"], ["2.IN", "2.Ans"], ["10.in", "10.ans"]],
        &[["data/sample/1.in", "data/sample/1.ans"], ["data/secret/g/1.in", "data/secret/g/1.ans"]],
        &[["in/example_00.in", "out/example_00.out"], ["in/random_00.in", "out/random_00.out"]],
        &[["test/sample-9.in", "test/sample-9.out"], ["test/sample-10.in", "test/sample-10.out"]],
        &[["in/01.txt", "out/01.txt"], ["in/02", "out/02"]],
        &[["input/input1.txt", "output/output1.TXT"], ["input2", "answer2"]],
        &[["in.in", "in.out"], ["main.in", "main.out"], ["out.in", "out.out"]],
        &[["1.in", "1.out"], ["inputs/2.txt", "outputs/2.txt"]],
        &[["1.in", "1.out"], ["x.in.2", "x.out.2"]],
        &[["1.in", "1.out"], ["input.2", "output.2"]],
        &[["01", "01.a"], ["tests/02", "tests/02.a"]],
        &[["1.in", "1.out"], ["a/b/c/1.in.txt", "a/b/c/1.out.txt"]],
    ];
    for pairs in layouts {
        let folder = Folder::new();
        for [input, output] in pairs {
            folder.write(&format!("p/{input}"), input);
            folder.write(&format!("p/{output}"), input);
        }
        folder.write("p/reference.sh", "echo it must not override a published output");
        let report = folder.golf(&["try", "p", "--", "cat"]).answer();
        assert!(
            report.starts_with(&format!("passed {} cases", pairs.len())),
            "{pairs:?}: {report}"
        );

        let [input, output] = pairs[pairs.len() - 1];
        folder.write(&format!("p/{output}"), "other");
        folder.golf(&["try", "p", "--", "cat"]).says(1, &[&format!("case     {input}\n")]);
        folder.golf(&["try", "p", "--", "true"]).says(1, &[&format!("case     {}\n", pairs[0][0])]);
    }
}

#[test]
fn what_is_not_used_is_named() {
    let folder = Folder::new();
    for name in ["1.in", "1.out", ".git/2.in", "target/3.in", "target/CACHEDIR.TAG", "mine.py"] {
        folder.write(&format!("p/{name}"), "1\n");
    }
    assert!(folder.golf(&["try", "p", "--", "cat"]).answer().starts_with("passed 1 case"));

    for name in ["1.ans", "more/4.in", "more/5.out", "input6.txt", "7.question"] {
        folder.write(&format!("p/{name}"), "2\n");
    }
    std::fs::copy(CARD, folder.0.join("p/a.out")).unwrap();
    let note = r#"note: not used: "1.ans", "7.question", "a.out", "input6.txt", "more/4.in", "more/5.out""#;
    let report = folder.golf(&["try", "p", "--", "cat"]).says(0, &["passed 1 case"]);
    assert_eq!(report.stderr.trim_end(), note);

    folder.write("p/reference.sh", "cat");
    folder.write("p/reference.cpp", "");
    folder.golf(&["try", "p", "--", "cat"]).says(2, &["keep one", "reference.cpp", "reference.sh"]);
}

#[test]
fn utf16_files_are_decoded() {
    let folder = Folder::new();
    folder.write("p/1.in", utf16("é\r\n", u16::to_le_bytes));
    folder.write("p/1.out", utf16("é\r\n", u16::to_be_bytes));
    folder.golf(&["try", "p", "--", "cat"]).says(0, &["passed 1 case"]);
    folder.golf(&["try", "p", "--", "echo", "é"]).says(0, &["passed 1 case"]);
}

#[test]
fn links_are_followed_but_a_loop_or_an_unreadable_case_is_an_error() {
    let folder = Folder::new();
    let link = |target: &str, name: &str| {
        let _ = std::fs::remove_file(folder.0.join(name));
        std::os::unix::fs::symlink(target, folder.0.join(name)).unwrap();
        folder.golf(&["try", "p", "--", "cat"])
    };
    folder.write("p/a/1.in", "1\n");
    folder.write("p/a/1.out", "1\n");
    link("a", "p/b").says(0, &["passed 1 case", "1 repeat"]);
    link("..", "p/b").says(2, &["p/b", "a loop of links"]);
    link("b", "p/b").says(2, &["cannot read \"p/b\""]);
    link("gone", "p/b").says(0, &["passed 1 case"]);
    link("gone", "p/a/1.out").says(2, &["cannot read \"p/a/1.out\""]);
}

#[test]
fn a_case_over_the_size_limit_is_refused() {
    let folder = Folder::new();
    folder.write("p/1.out", "");
    std::fs::File::create(folder.0.join("p/1.in")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.golf(&["try", "p", "--", "cat"]).says(2, &["1.in: too large", "256 MB"]);
}
