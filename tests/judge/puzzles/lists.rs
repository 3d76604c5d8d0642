//! A puzzle as a file with one `input -> output` on each line.

use crate::common::{CARD, Folder, read, utf16};

const DOUBLE: &str = "read n;echo $((n*2))";

#[test]
fn a_list_is_read_the_same_however_it_was_saved() {
    let (folder, tabs) = (Folder::new(), read("tests/samples/card.txt"));
    let arrows = tabs.replace('\t', " -> ");
    let texts = [
        tabs.clone(),
        tabs.replace('\t', "=>"),
        tabs.replace('\t', "\u{A0}→\u{A0}"),
        tabs.replace('\t', "\t->\t"),
        tabs.replace('\n', "\t\n"),
        arrows.replace('\n', "\r\n"),
        arrows.replace('\n', "\r"),
        arrows.replace('\n', "  \n\n    "),
        format!("\u{FEFF}{}", arrows.trim_end()),
        format!("```text\n**Input** -> **Output**\n{arrows}```\n"),
    ];
    let wide = utf16(&texts[5], u16::to_le_bytes);
    for saved in texts.map(String::into_bytes).into_iter().chain([wide]) {
        folder.write("cards.txt", saved);
        let report = folder.golf(&["try", "cards.txt", "--", CARD]).answer();
        assert!(report.starts_with("passed 52 cases"), "{report}");
    }
}

#[test]
fn a_failure_names_its_line_and_text_above_the_cases_is_pointed_out() {
    let folder = Folder::new();
    folder.write("a.sh", DOUBLE);
    folder.write("list", "Test cases\n\n1 -> 2\n2 -> 4\n3 -> 7\n");
    let report = folder.golf(&["try", "list", "a.sh"]).says(1, &["case     line 5", r#""7\n""#]);
    assert!(report.stderr.contains("skipped line 1,") && !report.stdout.contains("header"));

    folder.write("list", "n -> twice n\n1 -> 2\n");
    folder.golf(&["try", "list", "a.sh"]).says(1, &["this is the first row and could be a header"]);
}

#[test]
fn the_sides_are_kept_as_typed() {
    let folder = Folder::new();
    folder.write("list", "\"a  b\", [1] => \"a  b\", [1]\nx -> y => x -> y\n => \n");
    folder.golf(&["try", "list", "--", "cat"]).says(0, &["passed 3 cases"]);
}

#[test]
fn a_line_that_is_no_case_is_an_error() {
    let folder = Folder::new();
    for (text, phrases) in [
        ("1 -> 2\nand then\n2 -> 4\n", ["list: line 2: \"and then\"", "lacks"]),
        ("1 -> 2\n2 -> 3 -> 4\n", ["list: line 2", "twice"]),
        ("1 -> 2\n2 -> 4\n3 => 6\n", ["list: line 3", "lacks"]),
        ("1 => 2\n2 -> 4\n3 -> 6\n", ["list: line 1", "lacks"]),
        ("Input -> Output\n", ["has no cases", "input -> output"]),
        ("", ["has no cases", "input -> output"]),
    ] {
        folder.write("list", text);
        folder.golf(&["try", "list", "--", "cat"]).says(2, &phrases);
    }
    folder.write("list", b"1 -> 2\n\xFF -> 4\n");
    folder.golf(&["try", "list", "--", "cat"]).says(2, &["list: line 2: not UTF-8"]);
}

#[test]
fn a_list_gets_a_post_and_says_that_it_has_no_more_cases() {
    let folder = Folder::new();
    folder.write("a.sh", DOUBLE);
    folder.write("list", "10 -> 20\n2 -> 4\n");
    let post = folder.golf(&["submit", "list", "a.sh", "--deep", "--seed=1", "--edition=2021"]);
    let post = post.says(0, &["# Bash, 20 bytes"]);
    assert!(post.stderr.contains("--deep and --seed add nothing"), "{post:?}");
    assert!(post.stderr.contains("--edition is not used"), "{post:?}");
    folder.golf(&["try", "list", "a.sh", "--input=a.sh"]).says(2, &["needs a reference"]);
}
