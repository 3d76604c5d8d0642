//! A puzzle as a list of cases, pasted from a challenge.

use crate::common::{CARD, Folder, in_repository, read, utf16};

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
        folder.golf(&["try", "cards.txt", "--", CARD]).says(0, &["passed 52 cases"]);
    }
}

#[test]
fn a_failure_names_its_line_and_text_above_the_cases_is_pointed_out() {
    let folder = Folder::new();
    folder.write("a.sh", DOUBLE);
    folder.write("list", "Test cases\n\n1 -> 2\n2 -> 4\n3 -> 7\n");
    let report = folder.golf(&["try", "list", "a.sh"]).says(1, &["case     line 5", r#""7\n""#]);
    assert!(report.stderr.contains("skipped line 1,") && !report.stdout.contains("header"));

    folder.write("list", "word -> plural\nox -> oxen\n");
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
        ("Input -> Output\n", ["no cases", "input -> output"]),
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

/// Each list in `tests/lists`, with how many cases it holds.
const LISTS: [(&str, usize); 11] = [
    ("calls", 4),
    ("columns", 3),
    ("comment-lines", 4),
    ("comments", 5),
    ("label-lines", 4),
    ("labels", 4),
    ("long-arrow", 3),
    ("subheadings", 6),
    ("table", 6),
    ("truthy", 4),
    ("tuples", 4),
];

fn each_list_passes_with(extension: &str) {
    for (name, cases) in LISTS {
        let stem = in_repository("tests/lists").join(name).display().to_string();
        let (list, function) = (format!("{stem}.txt"), format!("{stem}.closure.{extension}"));
        let post = Folder::new().golf(&["submit", &list, &function]).says(0, &["ato.pxeger"]);
        assert!(post.stderr.contains(&format!("passed {cases} cases")), "{post:?}");
    }
}

#[test]
fn each_layout_goes_from_paste_to_post_in_rust() {
    each_list_passes_with("rs");
}

#[test]
#[ignore = "needs python3"]
fn each_layout_goes_from_paste_to_post_in_python() {
    each_list_passes_with("py");
}

#[test]
fn cases_prints_what_was_read() {
    let folder = Folder::new();
    for (text, read, skipped) in [
        ("2 --> 4\n10 -> 100", "2 -> 4\n10 -> 100", ""),
        ("Input: 1\nOutput:\nCase #1: no\n~~~", "Input:\n1\nOutput:\nCase #1: no\n~~~\n", ""),
        ("Truthy:\nthe false\nb\nFalsy:\nc", "the false -> truthy\nb -> truthy\nc -> falsy", ""),
        ("# a -> h1\n// b -> c\nc -> p", "# a -> h1\n// b -> c\nc -> p", ""),
        ("7 // 2 -> 3\n5 -> 5\n6 (six) -> 6", "7 // 2 -> 3\n5 -> 5\n6 -> 6", ""),
        (
            "1 -> 1\n2 -> 2\n-1 -> This is not a valid number.",
            "1 -> 1\n2 -> 2\n-1 -> This is not a valid number.",
            "",
        ),
        ("2-->4", "2 -> 4", ""),
        ("a-->b\nc->d", "a- -> b\nc -> d", ""),
        ("([) -> false\n# -> 1\n--- -> 3", "([) -> false\n# -> 1\n--- -> 3", ""),
        ("abc -> cba\n12 -> 21", "abc -> cba\n12 -> 21", ""),
        ("3 -> Fizz\n4 -> 4\n7 -> 7\n8 -> 8", "3 -> Fizz\n4 -> 4\n7 -> 7\n8 -> 8", ""),
        ("2 3\n==> 5\n\n[1,\n 2]\n==> 3", "2 3 -> 5\n[1, 2] -> 3", ""),
        ("n -> f(n)\n1 -> 2 // a => b\n# 2 -> 5\nThat is all of them.", "1 -> 2", "lines 1, 3, 4,"),
        ("| Input | Output |\n|---|---|\n| a | b |", "a -> b", "lines 1, 2,"),
        ("1: 2, 3\n4: 5", "1 -> 2, 3\n4 -> 5", ""),
        ("a b  sum\n1 2  3\n4 5  9 # odd", "1 2 -> 3\n4 5 -> 9", "line 1,"),
        ("Input  Output\n1      one\n21     twenty one", "1 -> one\n21 -> twenty one", "line 1,"),
        ("Input: 1 2; Output: 3\nInput: 4; Output: 4 or 5", "1 2 -> 3\n4 -> 4 or 5", ""),
        (
            "Input\n1\nOutput\n *\n**\nTest case 2\nInput\n0\nOutput\n*",
            "Input:\n1\nOutput:\n *\n**\n\nInput:\n0\nOutput:\n*\n",
            "line 6,",
        ),
        ("// Truthy test cases\nab\n\nFalsy:\nb a", "ab -> truthy\nb a -> falsy", ""),
        (
            "True instances:\n2,\n4\nFalse:\n1\nMore true cases:\n6",
            "2 -> true\n4 -> true\n1 -> false\n6 -> true",
            "",
        ),
        ("1 -> 2, // even\n2 -> 3", "1 -> 2\n2 -> 3", ""),
        ("1 -> 2;", "1 -> 2", ""),
        ("Expected output for each input:\n1 -> 2", "1 -> 2", "line 1,"),
        ("STDIN: 1\nSTDOUT: 2", "1 -> 2", ""),
        ("[1] -> 3,\n[2] -> 4,\n[] -> 0", "[1] -> 3\n[2] -> 4\n[] -> 0", ""),
        ("Input: 1\nOutput: o\nInput: 2\nOutput: o  (o)", "1 -> o\n2 -> o  (o)", ""),
        (
            "abc -> error\n\n1 -> 2\n2 -> 4\n3 -> 6",
            "1 -> 2\n2 -> 4\n3 -> 6",
            "line 1, as no case: \"abc -> error\"",
        ),
        ("Truthy:\n1 -> 7\nFalsy:\n2 -> 0", "1 -> 7\n2 -> 0", "lines 1, 3,"),
    ] {
        folder.write("list", text);
        let ran = folder.golf(&["cases", "list"]).says(0, &[]);
        assert_eq!(ran.stdout, format!("{read}\n"));
        assert_eq!(
            ran.stderr.contains(&format!("skipped {skipped}")),
            !skipped.is_empty(),
            "{ran:?}"
        );
    }
}

#[test]
fn what_is_in_doubt_is_refused() {
    let folder = Folder::new();
    for (text, line) in [
        (read("tests/lists/refuse-alternating.txt").as_str(), 1),
        (&read("tests/lists/refuse-outputs-only.txt"), 1),
        (&read("tests/lists/refuse-three-columns.txt"), 1),
        ("n  min  max\n1  2  3\n2  4  6", 2),
        ("0 1 1 0\n1 0 0 1", 1),
        ("7\n1 -> 2", 1),
        ("Truthy: 1, 2\nFalsy: 3, 5", 1),
        ("1. [1] -> 1\n2. [4] -> 4", 1),
        ("In: 1\nOut:\n*\n--------\nIn: 2\nOut:\n**", 4),
        ("a -> error\n1 -> 2\n2 -> 3\n3 -> 4", 1),
        ("0 | 2|ok", 1),
        ("0 | 2\n |", 2),
        ("ab -> ba\n\ncd\nef -> fe", 3),
        ("1 2\n3 4\nfive 6", 3),
        ("number -> double\n1 -> 2\n2 -> 4\n3 -> 6", 1),
        ("x: 1\ny: 2\nx: 3", 3),
        ("(empty) -> 0\na -> 1", 1),
        ("1 -> one\n2 -> two (or both)", 2),
        ("1 -> 1\n2 -> 2\n3 -> any number that is not 4", 3),
        ("1 -> #\n2 -> ##\n     ##", 3),
        ("Truthy:\n2\nFalsy:\n1\nNot truthy:\n7", 5),
        ("Truthy:\n2\nFalsy:\n1\n\n// Errors\n7", 6),
        ("ab false\n\na/8\tA/8\nb/8\tB/8", 1),
        ("Output    Input\n2    1\n4    2", 1),
        ("Output | Input\n2 | 1", 1),
        ("Output:  Input:\n2  1\n4  2", 1),
        ("Result  n\n2  1\n4  2", 1),
        ("a -> b,\nc -> d,", 1),
        ("Input: 2\nOutput:\n /\\\n/__\\\nShortest code wins.", 5),
        ("Input: 1\nInput: 2\nOutput: 3", 1),
        ("Input: 1\nOutput: a b\n        c d", 3),
        ("Truthy:\n1, 2, 3\nFalsy:\n4, 5, 6", 2),
        ("Truthy:\n1 0\n0 1\n\n1 1\n1 1\nFalsy:\n0", 2),
    ] {
        folder.write("list", text);
        folder.golf(&["cases", "list"]).says(2, &[&format!("list: line {line}: ")]);
    }
}

#[test]
fn brackets_with_no_letter_are_part_of_the_output_unless_lenient() {
    let folder = Folder::new();
    folder.write("list", "2 -> 1 (2)\n");
    folder.golf(&["try", "list", "--", "echo", "1"]).says(1, &["so does `--lenient`"]);
    folder.golf(&["try", "list", "--lenient", "--", "echo", "1"]).says(0, &["passed"]);
    folder.golf(&["try", "list", "--", "echo", "1 (2)"]).says(0, &["passed"]);
}
