//! `golf shave`. `make shaves` measures how far it gets on whole programs.

use crate::common::{Folder, Ran, in_repository, read, run};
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
    let ordinary = folder.golf(&["shave", "sign.txt", "sign.rs"]);
    let ordinary =
        ordinary.says(0, &["rename `number`, `line`\n", "--guess would also try", "drop branch"]);
    assert!(ordinary.stdout.ends_with(" far inputs\n"), "{ordinary:?}");
    folder.write("short.rs", result(&ordinary));
    let program = folder.compile(&folder.0.join("short.rs"));
    for (input, output) in [("0\n", "zero\n"), ("5000000000\n", "positive\n")] {
        assert_eq!(run(&program, &[], input).answer(), output);
    }

    // No case has a 0, but it lies between them.
    let guessed = folder.golf(&["shave", "sign.txt", "sign.rs", "--guess"]);
    let guessed = guessed.says(0, &["near inputs\n"]);
    assert!(result(&guessed).contains("zero") && result(&guessed).len() < result(&ordinary).len());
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

/// The search runs only some of so many cases, and 777 is not among those.
#[test]
fn it_backs_off_from_what_only_the_sample_allows() {
    let folder = Folder::new();
    folder.write("a.closure.rs", "|n:u32|n>1&&n*n!=603729");
    for (odd_one, is_needed) in [(777, true), (490, false)] {
        let numbers = [0, odd_one].into_iter().chain(1..490);
        folder.write(
            "list",
            numbers.map(|n| format!("{n} -> {}\n", n > 1 && n != 777)).collect::<String>(),
        );
        let shaved = folder
            .golf(&["shave", "list", "a.closure.rs", "--guess"])
            .says(0, &["passed 491 cases"]);
        assert_eq!(result(&shaved) != "|n:u32|n>1", is_needed, "{shaved:?}");
    }
}

/// A rule that went by tokens alone once changed what each of these prints on the input given.
#[test]
fn the_result_agrees_with_the_original_beyond_the_cases() {
    let folder = Folder::new();
    for (name, input, output) in [
        ("entry-alias", "abcd efgh\n", "0\n1\n1\n"),
        ("capacity-width", "31\n", "2147483648 1\n"),
        ("count-width", "40\n", "40\n"),
    ] {
        let stem = in_repository("tests/shave").join(name).display().to_string();
        let shaved = folder.golf(&["shave", &format!("{stem}.txt"), &format!("{stem}.rs")]);
        folder.write("short.rs", result(&shaved.says(0, &["agrees with the original on"])));
        assert_eq!(run(folder.compile(&folder.0.join("short.rs")), &[], input).answer(), output);
    }
}

/// `n>=1000` to `n>999` is ordinary, but not where the program prints its own tokens.
#[test]
fn an_ordinary_step_is_undone_if_a_derived_input_shows_a_difference() {
    let folder = Folder::new();
    folder.write("list", "1 -> 0\n2 -> 0");
    for (limit, is_kept) in [("9", true), ("255", false)] {
        folder.write(
            "a.closure.rs",
            format!("|n:u8|if n>{limit}{{stringify!(n>=1000).len()}}else{{0}}"),
        );
        let shaved = folder.golf(&["shave", "list", "a.closure.rs"]).says(0, &[]);
        assert_eq!(result(&shaved).contains("n>=1000"), is_kept, "{shaved:?}");
    }
}

#[test]
fn closures_are_shaved() {
    let folder = Folder::new();
    let shave = |name: &str, flags: &[&str], more_cases: &str| {
        let list = read(&format!("tests/shave/{name}.txt"));
        folder.write("list", &list);
        folder.write("a.closure.rs", read(&format!("tests/shave/{name}.closure.rs")));
        let code = result(
            &folder.golf(&[&["shave", "list", "a.closure.rs"], flags].concat()).says(0, &[]),
        );
        folder.write("list", list + more_cases);
        folder.write("a.closure.rs", &code);
        folder.golf(&["try", "list", "a.closure.rs"]).says(0, &["passed"]);
        code
    };
    assert!(
        shave("digit", &["--guess"], "8 -> false\n128 -> true").starts_with("|mut n:u32|{while")
    );
    let by_rote = "|mut n:usize|{n*=n;let v=vec![0;n];if v.len()>0&&n>0{v.len()}else{0}}";
    assert!(shave("routine", &[], "100 -> 10000").len() <= by_rote.len());
}

#[test]
#[cfg(unix)]
fn a_generator_adds_inputs_but_no_guesses() {
    let folder = Folder::new();
    folder.write("p/generator.sh", "echo $(($1 % 9))");
    folder.write("p/reference.sh", "read n; echo $((n % 1000))");
    folder.write("a.closure.rs", "|n:usize|[0;1000].len().min(n%1000)");
    let shaved =
        folder.golf(&["shave", "p", "a.closure.rs"]).says(0, &["passed 9 cases", "far inputs"]);
    assert!(
        result(&shaved).contains("n%1000") && !shaved.stdout.contains("  guess  "),
        "{shaved:?}"
    );

    let guessed = folder.golf(&["shave", "p", "a.closure.rs", "--guess"]);
    let guessed = guessed
        .says(0, &["on this far input; if that is legal", "\n  input    1000\n", "expected 0\n"]);
    assert_eq!(result(&guessed).matches("1000").count(), 0);
}

#[test]
fn it_never_guesses_in_a_program_that_touches_files() {
    let folder = Folder::new();
    folder.write("notes", "keep me");
    folder.write("hi.txt", "1 -> hi");
    let backup = format!("{:?}", folder.0.join("notes "));
    folder.write("a.rs", format!(r#"use std::{{fs as f}}; fn main() {{ f::remove_file({backup}).ok(); println!("hi"); }}"#));
    let shaved = folder
        .golf(&["shave", "hi.txt", "a.rs", "--guess"])
        .says(0, &["no guess was tried", "only the cases were compared"]);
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
    shave.line_with("interrupted: this was compared on only");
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
    folder.write("a.rs", format!("fn main(){{{}}}", "let a = 1;\n".repeat(4_000)));
    folder.golf(&["shave", "deck", "a.rs"]).says(2, &["the limit is 2,000 tokens"]);
    folder.write("a.py", "print()");
    folder.golf(&["shave", "deck", "a.py"]).says(2, &["only Rust"]);
}

/// Shaves a closure, and returns the whole report.
fn shave_closure(list: &str, code: &str, flags: &[&str]) -> Ran {
    let folder = Folder::new();
    folder.write("list", list);
    folder.write("a.closure.rs", code);
    folder.golf(&[&["shave", "list", "a.closure.rs"], flags].concat()).says(0, &[])
}

#[test]
fn the_result_needs_no_allowance_that_the_original_did_not() {
    for (list, code, kept) in [
        ("1 -> 1.01", "|x:f64|x+0.01", "+"),
        ("1 -> 1.0000000000001", "|x:f64|x+1e-13", "+1e-13"),
        ("[1] -> 1", "|v:&[u8]|v.last().unwrap()", "unwrap"),
    ] {
        let shaved = shave_closure(list, code, &["--guess"]);
        assert!(result(&shaved).contains(kept), "{shaved:?}");
    }
}

#[test]
fn a_fn_becomes_a_closure_and_its_size_without_types_is_given() {
    let code = "#[must_use] pub fn f(s:&str,n:usize)->&str{&s[n..]}";
    let shaved = shave_closure("ab 1 -> b", code, &[]);
    let line = "12 bytes without the parameters' types, as |s,n|, with --type \"fn(&'static str, usize)->_\"\n";
    assert_eq!(result(&shaved.says(0, &[line])), "|s:&str,n:usize|&s[n..]");

    let curried = "use std::cmp::max;|first:u8|move|b:u8|{max(first,b)}";
    let shaved = shave_closure("1 2 -> 2\n4 3 -> 4", curried, &[]);
    assert_eq!(result(&shaved.says(0, &["fn(u8)->impl Fn(u8)->_"])), "|f:u8|move|b:u8|f.max(b)");
}

/// Each also passes a second list, which shave never sees.
#[test]
fn a_closure_keeps_its_meaning_where_its_cases_do_not_show_it() {
    for (name, flags, said) in [
        ("drops-f", &[][..], "passed 3 cases"),
        ("drops-set", &[], "passed 3 cases"),
        ("tuple-assignment", &[], "passed 2 cases"),
        ("unreached", &["--guess"], "matters:\n  line 1: `{y*y+x*1000+5}`\n"),
    ] {
        let file = |ending: &str| read(&format!("tests/shave/{name}.{ending}"));
        let shaved = shave_closure(&file("txt"), &file("closure.rs"), flags).says(0, &[said]);
        let folder = Folder::new();
        folder.write("other", file("other.txt"));
        folder.write("a.closure.rs", result(&shaved));
        folder.golf(&["try", "other", "a.closure.rs"]).says(0, &["passed"]);
    }
}

#[test]
fn a_guess_leaves_each_kind_of_unreached_branch_alone_unless_it_only_panics() {
    let code = "|n:u32|{
        const K:u32=if 1>0{70}else{80};
        let rare=n*13+K;
        if n==77{panic!(\"no\")}
        if n<50{return match n{1..=9=>n,_=>n*111}}
        rare
    }";
    let shaved = shave_closure("1 -> 1\n9 -> 9", code, &["--guess"]);
    let shaved = shaved.says(0, &["  line 5: the way past `if n<50`\n  line 5: `n*111`\n"]);
    let code = result(&shaved);
    assert!(["n*111", "n<50", "n*13+"].iter().all(|kept| code.contains(kept)), "{code}");
    assert!(code.matches("if n").count() == 1, "{code}");
}

#[test]
fn one_case_has_near_inputs_and_the_far_one_shown_is_close_to_it() {
    let list = "Input:\n0 1\n0 0\n0 0\n0 0\n1 1\nOutput: 1";
    let shaved = shave_closure(list, "|m:Vec<Vec<i8>>|m[4][1]%2", &["--guess"]);
    let shaved = shaved.says(0, &["line 5: 1 2\n"]);
    assert!(!shaved.stdout.contains(" 0 near inputs"), "{shaved:?}");
}

#[test]
fn a_closure_is_shaved_whichever_way_it_is_called() {
    let squares = "1, 4, 9, 16";
    for (list, code, flags, said) in [
        (
            squares,
            "|last:u32|(1..=last).map(|i|i*i).collect::<Vec<_>>()",
            &["--layout=sequence"][..],
            "far inputs",
        ),
        (
            squares,
            "||(1..).map(|term|term*term)",
            &["--layout=sequence"],
            "4 cases; no other input",
        ),
        ("hi", "||{\"hi\"}", &["--layout=output"], "1 case; no other input"),
        (
            "[1,2] -> [2,1]",
            "|list:&[u8],out:&mut Vec<u8>|out.extend(list.iter().rev())",
            &[],
            "far inputs",
        ),
    ] {
        assert!(result(&shave_closure(list, code, flags).says(0, &[said])).len() < code.len());
    }
}
