//! `golf shave`. `make shaves` measures how far it gets on whole programs.

use crate::common::{Folder, Ran, read, run};
use std::fs;

/// The code that shave printed, checked against the size that it gave.
fn result(shaved: &Ran) -> String {
    let (size, rest) = shaved.stdout.split_once(" bytes\n").unwrap();
    rest[..size.parse().unwrap()].to_owned()
}

fn sign_puzzle() -> Folder {
    let folder = Folder::new();
    folder.write("sign.txt", "5 -> positive\n-3 -> negative\n");
    folder.write("sign.rs", read("tests/plain/sign.rs"));
    folder
}

/// A file in which only `body`, an expression in the number `n` from stdin, is counted.
fn with_body(of_type: &str, body: &str) -> String {
    let n = "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
    format!(
        "fn main(){{let n:{of_type}={n};println!(\"{{}}\",\n// golf: begin\n{body}\n// golf: end\n)}}"
    )
}

#[test]
fn with_few_cases_it_keeps_the_meaning_unless_asked_to_guess() {
    let folder = sign_puzzle();
    let safe = folder.golf(&["shave", "sign.txt", "sign.rs"]);
    let safe =
        safe.says(0, &["rename `number`, `line`\n", "--guess would also try", "drop branch"]);
    assert!(safe.stdout.ends_with("passed 2 cases, and no step is a guess\n"), "{safe:?}");
    folder.write("safe.rs", result(&safe));
    let program = folder.compile(&folder.0.join("safe.rs"));
    for (input, output) in [("0\n", "zero\n"), ("5000000000\n", "positive\n")] {
        assert_eq!(run(&program, &[], input).answer(), output);
    }

    let guessed = folder.golf(&["shave", "sign.txt", "sign.rs", "--guess"]).says(0, &["no proof"]);
    assert!(!result(&guessed).contains("zero"));
    assert_eq!(fs::read_to_string(folder.0.join("sign.rs")).unwrap(), read("tests/plain/sign.rs"));
}

#[test]
fn it_finds_a_formula_for_a_match_and_for_arithmetic() {
    let folder = Folder::new();
    let quarters: String = (1..=12_u32).map(|n| format!("{n} -> {}\n", n.div_ceil(3))).collect();
    folder.write("quarter.txt", quarters);
    folder
        .write("a.rs", with_body("usize", "match n {1..=3 => 1, 4..=6 => 2, 7..=9 => 3, _ => 4}"));
    let shaved = folder.golf(&["shave", "quarter.txt", "a.rs", "--guess"]);
    assert_eq!(result(&shaved.says(0, &["formula", "on 12 values"])), "(n+2)/3");

    folder.write("down.txt", (0..6).map(|n| format!("{n} -> {}\n", 3 - n)).collect::<String>());
    folder.write("a.rs", with_body("usize", "[3, 2, 1, 0, -1, -2][n]"));
    let shaved = folder.golf(&["shave", "down.txt", "a.rs", "--guess"]).says(0, &["on 6 values"]);
    assert!(result(&shaved).len() <= "(3-n)as i32".len(), "{shaved:?}");

    let ours = read("golf/card.rs");
    folder.write("a.rs", ours.replace("n*3/40", "(n-1)/13"));
    let shaved = folder.golf(&["shave", "card", "a.rs"]);
    assert_eq!(result(&shaved.says(0, &["on 52 values", "passed all 52 inputs"])), ours);
}

/// The search runs only some of so many cases, and `n<5` is right on all of these but one.
#[test]
fn it_backs_off_from_what_only_the_sample_allows() {
    let folder = Folder::new();
    let row = |line: u32| {
        let n = if line == 1 { 51 } else { [0, 60][line as usize / 7 % 2] };
        format!("{n} -> {}\n", n < 52)
    };
    folder.write("few.txt", (0..140).map(row).collect::<String>());
    folder.write("a.rs", with_body("u8", "n<52"));
    let shaved = folder.golf(&["shave", "few.txt", "a.rs", "--guess"]);
    shaved.says(0, &["4 bytes\nn<52\n", "no shorter variant"]);
}

#[test]
fn it_never_guesses_in_a_program_that_touches_files() {
    let folder = Folder::new();
    folder.write("notes", "keep me");
    folder.write("hi.txt", "1 -> hi");
    let backup = format!("{:?}", folder.0.join("notes "));
    folder.write("a.rs", format!(r#"use std::{{fs as f}}; fn main() {{ f::remove_file({backup}).ok(); println!("hi"); }}"#));
    let shaved =
        folder.golf(&["shave", "hi.txt", "a.rs", "--guess"]).says(0, &["no guess was tried"]);
    assert!(result(&shaved).contains(&backup) && folder.0.join("notes").exists());
}

#[test]
fn a_program_that_cannot_be_a_module_is_shaved_too() {
    let folder = Folder::new();
    folder.write("hi.txt", "1 -> hi");
    folder.write("a.rs", r#"const WORD: &str = "hi"; fn main() { println!("{}", crate::WORD); }"#);
    folder.golf(&["shave", "hi.txt", "a.rs"]).says(0, &["crate::W)", "passed 1 case"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_best_result_so_far() {
    use crate::common::{Background, GOLF, wait_until};
    let folder = sign_puzzle();
    let mut shave =
        Background::start(folder.command(GOLF, &["shave", "sign.txt", "sign.rs", "--guess"]));
    let temporary = || fs::read_dir(folder.0.join("tmp")).unwrap().flatten();
    wait_until(|| temporary().any(|dir| dir.path().join("variant_1.rs").exists()));
    shave.signal("INT");
    assert!(shave.line_with("fn main").starts_with("fn main(){let"));
    shave.line_with("not yet judged in full");
    assert_eq!(shave.wait().code(), None);
    folder.assert_tidy();
}

#[test]
fn it_refuses_a_failing_answer_bad_rust_and_other_languages() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main(){}");
    folder.golf(&["shave", "deck", "a.rs"]).says(1, &["wrong output", "passes to begin with"]);
    folder.write("a.rs", "fn main(){\n\"}");
    folder.golf(&["shave", "deck", "a.rs"]).says(2, &["a.rs: line 2", "never closed"]);
    folder.write("a.py", "print()");
    folder.golf(&["shave", "deck", "a.py"]).says(2, &["only Rust"]);
}
