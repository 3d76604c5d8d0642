//! The flags for a challenge's looser rules, and how a failure names them. The comparison itself has
//! unit tests.

use crate::common::{Folder, Link, Ran};

/// An answer that starts with `|` is a Rust closure, and any other a shell script.
fn golf(verb: &str, list: &str, code: &str, flags: &str) -> Ran {
    let folder = Folder::new();
    let file = if code.starts_with('|') { "a.closure.rs" } else { "a.sh" };
    folder.write("list", list);
    folder.write(file, code);
    folder
        .golf(&[verb, "list", file].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>())
}

const PARITY: &str = "Truthy:\n1\n3\nFalsy:\n2\n4";

#[test]
fn a_failure_names_the_flags_that_pass_and_the_post_states_their_rule() {
    for (list, code, flags, stated) in [
        ("3 -> 1.73205\n2 -> 1.414", "|n:f64|n.sqrt()", "--tolerance 0.001", "at most 0.001."),
        ("1 -> pi 3.14", "echo pi 3.1416", "--tolerance 0.001", "at most 0.001."),
        ("Input: 1\nOutput:\na\nb", "echo b; echo a", "--any-order", "in any order."),
        ("1 -> 1 2.5", "echo '[2.51, 1]'", "--lenient --any-order --tolerance 0.01", "any order."),
        ("1 -> True\n2 -> False", "|n:u8|n%2", "--lenient", "1 and 0 for true and false"),
        (PARITY, "|n:u8|n%2<1", "--any-values", "`true` for `falsy`, and `false` for `truthy`"),
        (PARITY, "read n; echo x$((n%2))", "--any-values", "`\"x1\"` for `truthy`"),
    ] {
        golf("try", list, code, "").says(1, &["wrong output", &format!("`{flags}`\n")]);
        let post = golf("submit", list, code, flags).says(0, &[stated]);
        assert!(Link::in_post(&post.stdout).run().answer().ends_with('\n'));
    }
    let partly = golf("try", "1 -> 0.5\n2 -> 9", "echo 0.501", "");
    partly.says(1, &["`--tolerance 0.01`, but line 2 still fails"]);
    let wrong = golf("try", "1 -> 1000\n2 -> 7", "echo 1001", "").says(1, &["wrong output"]);
    assert!(!wrong.stdout.contains("hint"), "{wrong:?}");
}

#[test]
fn any_values_must_stand_one_for_one() {
    let judge = |list: &str, code: &str| golf("try", list, code, "--any-values");
    judge(PARITY, "|n:u8|n%2*7").says(0, &["it gives 7 for truthy", "it gives 0 for falsy"]);
    judge(PARITY, "|n:u8|n").says(1, &["line 3", "an earlier case gave 1 for truthy"]);
    judge(PARITY, "echo 1").says(1, &["line 5", "an earlier case gave \"1\" for truthy"]);
    judge("1 -> a\n2 -> b\n1 -> a", "cat").says(2, &["no output repeats"]);
    judge("1 -> 2\n2 -> 2 or 3", "cat").says(2, &["line 2", "several right outputs"]);
    let shaved = golf("shave", PARITY, "|n:u8|if n%2==0{7}else{9}", "--any-values");
    shaved.says(0, &["passed 4 cases, and agrees"]);
}

#[test]
fn a_bad_tolerance_is_refused() {
    for bad in ["-1", "nan", "inf", "1%", ""] {
        golf("try", "1 -> 1", "cat", &format!("--tolerance={bad}")).says(2, &["--tolerance takes"]);
    }
}

#[test]
fn a_set_in_another_order_is_not_flaky() {
    let list: String = (0..40).map(|n| format!("{n} -> [0,1]\n")).collect();
    let code = "|_:u8|std::collections::HashSet::from([0,1])";
    golf("try", &list, code, "").says(1, &["wrong output", "`--any-order`"]);
    golf("try", &list, code, "--any-order").says(0, &["in another order"]);
}

#[test]
fn a_grid_of_characters_is_shown_as_text() {
    let report = golf("try", "Input: 2\nOutput:\n #\n##", "|_:u8|[vec!['#'],vec!['#';2]]", "");
    report.says(
        1,
        &["only in white space", r#"expected line 1: " #\n""#, r##"actual   line 1: "#\n""##],
    );
}
