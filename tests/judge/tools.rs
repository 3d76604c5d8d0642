//! `golf minify` and `golf shave`, and the files that must stay in step with them.

use crate::common::{Folder, answers, read, run};
use std::fs;

#[test]
fn the_readme_has_each_byte_count() {
    let readme = read("README.md");
    for name in answers() {
        let row_end = format!("(golf/{name}) | {} |\n", read(&format!("golf/{name}")).len());
        assert!(readme.contains(&row_end), "no row ends in {row_end:?}; run `make golf`");
    }
}

/// rustc is the independent witness here: the minified program must still build and pass.
#[test]
fn a_minified_program_still_works() {
    let folder = Folder::new();
    folder.write("long.rs", read("tests/wrong/mahjong.rs"));
    folder.write("short.rs", folder.golf(&["minify", "long.rs"]).answer());
    let program = folder.compile(&folder.0.join("short.rs"));
    folder.golf(&["try", "mahjong", "--", &program, "no-fault", "0"]).says(0, &["passed"]);

    folder.write("open.rs", "fn main() {\n\"");
    folder.golf(&["minify", "open.rs"]).says(2, &["open.rs: line 2", "never closed"]);
}

#[test]
fn minified_oddities_still_compile() {
    let folder = Folder::new();
    let source = r#"#!./run
        type T<A> = A;
        fn main() {
            let (f, g, t) = (| | 1, |a| |b: u8| b, ((0, 7), 0));
            for c in "a".chars() {
                print!("{} {} {} {} {c}", 8 as T<u8> >> 1, f(), g(0)(2), * * & & t.0 .1);
            }
        }"#;
    folder.write("a.rs", source);
    for (edition, loop_start) in [("--edition=2018", "in\"a\""), ("--edition=2024", "in \"a\"")] {
        let short = folder.golf(&["minify", edition, "a.rs"]);
        let short = short.says(0, &["(||1,|a||b:u8|", "**&&t.0.1", loop_start]).stdout;
        folder.write("short.rs", short);
        let program = folder.compile_with(&folder.0.join("short.rs"), &[edition]);
        assert_eq!(run(program, &[], "").answer(), "4 1 2 7 a");
    }
}

#[test]
fn shave_goes_on_until_nothing_is_left_and_writes_nothing() {
    let folder = Folder::new();
    let header = "fn main() { print!(\"{}\", (\n// golf: begin\n";
    let plain = format!(
        "{header}|x: u8| {{ let big = x >= 52; big }}\n// golf: end\n)(std::io::read_to_string(std::io::stdin()).unwrap().parse::<u8>().unwrap())) }}"
    );
    folder.write("a.rs", &plain);
    for (input, output) in [("0", "false"), ("51", "false"), ("52", "true"), ("99", "true")] {
        folder.write(&format!("big/{input}.in"), input);
        folder.write(&format!("big/{input}.out"), output);
    }
    let ran = folder.golf(&["shave", "big", "a.rs"]).says(0, &["inline `b`", "`>=52` to `>51`"]);
    assert!(ran.stdout.starts_with("7 bytes\n|x|x>51\n\n"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.0.join("a.rs")).unwrap(), plain);
}

/// Edits are tried on only some of the cases, and 52 passes for 5 on all but one of these.
#[test]
fn shave_backs_off_from_what_only_a_few_cases_allow() {
    let folder = Folder::new();
    let header = "fn main() { let x = std::io::stdin().lines().count(); print!(\"{}\",";
    folder.write("a.rs", format!("{header}\n// golf: begin\nx<52\n// golf: end\n) }}"));
    for case in 100..200 {
        let lines = if case == 101 { 51 } else { [0, 0, 60][case % 3] };
        folder.write(&format!("few/{case}.in"), "\n".repeat(lines));
        folder.write(&format!("few/{case}.out"), (lines < 52).to_string());
    }
    folder.golf(&["shave", "few", "a.rs"]).says(0, &["4 bytes\nx<52\n", "no shorter variant"]);
}

#[test]
fn shave_refuses_a_failing_answer_and_other_languages() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main(){}");
    folder.golf(&["shave", "deck", "a.rs"]).says(1, &["wrong output"]);
    folder.write("a.py", "print()");
    folder.golf(&["shave", "deck", "a.py"]).says(2, &["only Rust"]);
}
