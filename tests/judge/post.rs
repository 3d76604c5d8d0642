//! `golf submit`: the post says what the answer relies on, and its link runs.

use crate::common::{Folder, Link, in_repository, read};

fn right(name: &str) -> String {
    in_repository("tests/right").join(name).to_str().unwrap().to_owned()
}

/// What a closure's link prints, if it counts from `first`.
fn all_cards(first: usize) -> String {
    let rows = read("tests/samples/card.txt");
    let names = rows.lines().map(|row| row.split_once('\t').unwrap().1);
    (first..).zip(names).map(|(position, name)| format!("{position} -> {name}\n")).collect()
}

#[test]
fn our_answers_are_posted_from_anywhere() {
    let folder = Folder::new();
    for (file, operands, printed) in [
        ("card.rs", &["card"][..], "five of spades\n".to_owned()),
        ("card.closure.rs", &["card", "closure"], all_cards(0)),
    ] {
        let (code, explained) =
            (read(&format!("golf/{file}")), read(&format!("golf/explained/{file}")));
        let start = format!("# Rust, {} bytes\n\n```rust\n{code}\n```\n", code.len());
        let post = folder.golf(&[&["submit"], operands].concat());
        let post = post.says(0, &["`rustc --edition=2024 -O`", &explained]).stdout;
        assert!(post.starts_with(&start) && post.contains("Tested with rustc 1."));
        assert_eq!(Link::in_post(&post).run().answer(), printed);
    }
    assert_eq!(folder.golf(&["submit", "card", "--raw"]).stdout, read("golf/card.rs"));
    folder.golf(&["submit", "card", "card.closure.rs"]).says(2, &["say `closure`"]);
}

#[test]
fn what_golf_sites_take_is_posted_with_what_it_relies_on() {
    let folder = Folder::new();
    for (file, flags, heading, relies_on) in [
        ("card-from-zero.rs", &["--lenient"][..], "228 bytes", "reads standard input"),
        ("card-argv.rs", &["--argv", "--lenient"], "211 bytes", "command-line argument"),
        ("card-prints.closure.rs", &[], "153 bytes", "`fn(usize)` that prints"),
    ] {
        let post = folder.golf(&[&["submit", "card", &right(file)], flags].concat());
        let post = post.says(0, &[heading, relies_on, "counting from 0"]);
        let printed = if flags.is_empty() { all_cards(0) } else { "five of spades".to_owned() };
        assert_eq!(Link::in_post(&post.stdout).run().answer(), printed);
        if !flags.is_empty() {
            let refusal = folder.golf(&["submit", "card", &right(file)]).says(1, &[]);
            assert!(refusal.stderr.contains(&format!("so does `{}`", flags.join(" "))));
        }
    }
}

#[test]
fn only_the_marked_part_is_counted_minified_and_posted() {
    let folder = Folder::new();
    let code = r#"|v|["NO","YES"][std::collections::BTreeSet::from_iter(v).len()/52]"#;
    folder.write("crlf.rs", read("tests/right/deck-function.rs").replace('\n', "\r\n"));
    for file in [right("deck-function.rs"), "crlf.rs".to_owned()] {
        let post = folder.golf(&["submit", "deck", &file, "--was", "154,140"]);
        let heading = "# Rust, <s>154</s> <s>140</s> 66 bytes\n";
        let link = Link::in_post(&post.says(0, &[heading, "are not counted"]).stdout);
        assert!(link.code == code && !format!("{link:?}").contains("golf: "));
        assert_eq!(link.run().answer(), read("tests/samples/deck-1.out"));
        assert_eq!(folder.golf(&["minify", &file]).answer(), code);
    }
}

#[test]
fn awkward_text_survives_the_post_and_the_link() {
    let folder = Folder::new();
    let input = "say \"hi\" \\ \t$(x)\n";
    folder.write("echo/a.in", input);
    folder.write("echo/a.out", input);
    let code = "printf\t'%s\\n' \"$1\" #\x01 </code>&amp;";
    folder.write("a.sh", code);
    let shown = "<pre><code>printf&#9;'%s\\n' \"$1\" #&#1; &lt;/code&gt;&amp;amp;</code></pre>";
    let post = folder.golf(&["submit", "echo", "a.sh", "--argv"]).says(0, &[shown]);
    let link = Link::in_post(&post.stdout);
    assert_eq!((&*link.code, link.run().answer().as_str()), (code, input));

    for (padding, link_is_long, post_is_long) in
        [(5_900, false, false), (6_200, true, false), (30_000, true, true)]
    {
        folder.write("a.sh", format!("cat #{}", "x".repeat(padding)));
        let post = folder.golf(&["submit", "echo", "a.sh"]).says(0, &[]);
        assert_eq!(post.stderr.contains("Stack Exchange takes 30,000"), post_is_long);
        assert_eq!(post.stderr.contains("no link, since it would be too long"), link_is_long);
        assert_eq!(post.stdout.contains("ato.pxeger"), !link_is_long);
    }
}

#[test]
fn the_link_runs_the_smallest_case_that_has_input() {
    let folder = Folder::new();
    for (name, text) in
        [("1", "x".repeat(9_000) + "\n"), ("2", String::new()), ("3", "ab\n".into())]
    {
        folder.write(&format!("echo/{name}.in"), &text);
        folder.write(&format!("echo/{name}.out"), &text);
    }
    folder.write("a.sh", "cat");
    let post = folder.golf(&["submit", "echo", "a.sh"]).says(0, &["reads standard input"]);
    assert_eq!(Link::in_post(&post.stdout).stdin, "ab\n");
}

#[test]
fn a_link_that_fails_is_not_printed() {
    let folder = Folder::new();
    folder.write("hi/a.out", "hi\n");
    folder.write("hi.sh", r#"basename "$0" .sh"#);
    folder.write(
        "hi.rs",
        r#"fn main(){println!("{}",&include_str!("hi.rs")[..0].replace("","hi"))}"#,
    );
    for (file, cause) in [("hi.sh", "wrong output"), ("hi.rs", "does not compile")] {
        let post = folder.golf(&["submit", "hi", file]).says(0, &[" bytes\n"]);
        assert!(post.stderr.contains("has no link") && post.stderr.contains(cause), "{post:?}");
        assert!(!post.stdout.contains("link") && !post.stdout.contains("ato.pxeger"));
    }
}

#[test]
fn code_that_cannot_be_pasted_gets_a_hex_dump_and_no_link() {
    let folder = Folder::new();
    folder.write("hi/a.out", "hi\n");
    let code = b"echo hi #\xFF\xFE>>>???\xE9";
    folder.write("a.sh", code);
    let dump = "\n00000000: 6563 686f 2068 6920 23ff fe3e 3e3e 3f3f  echo hi #..>>>??\n\
                00000010: 3fe9                                     ?.\n";
    let post = folder.golf(&["submit", "hi", "a.sh"]).says(0, &["# Bash, 18 bytes", dump]);
    assert!(!post.stdout.contains("ato.pxeger") && post.stderr.contains("only code that is UTF-8"));
}

#[test]
fn each_sentence_holds() {
    let folder = Folder::new();
    let submit = |puzzle: &str, code: &str| {
        folder.write("a.sh", code);
        folder.golf(&["submit", puzzle, "a.sh", "--lenient"]).says(0, &[]).stdout
    };
    folder.write("blank/a.out", "a\n\n");
    let post = submit("blank", "echo a");
    assert!(
        post.contains("that takes no input. It differs in trailing white space. Run"),
        "{post}"
    );

    folder.write("list", "1 -> a\n2 -> a\n");
    let post = submit("list", "read n; printf a; ((n > 1))");
    let sentence = "input. It exits with an error on some inputs.";
    assert!(post.contains(sentence) && post.contains("Tested with bash "), "{post}");
}

#[test]
fn a_closures_type_is_stated_and_backticks_stay_inside_the_fence() {
    let folder = Folder::new();
    let ours = read("golf/card.closure.rs");
    let code = format!("|n|{{\"\n````\";let f:fn(usize)->String={ours};f(n)}}");
    folder.write("a.closure.rs", &code);
    folder.write("explained/a.closure.rs", "// stale\n|n|n");
    let fenced = format!("\n`````rust\n{code}\n`````\n");
    let phrases = [&fenced, "`fn(usize)->String`, counting from "];
    let post = folder.golf(&["submit", "card", "a.closure.rs"]).says(0, &phrases);
    assert!(!post.stdout.contains("Explanation"));

    folder.write("explained/a.closure.rs", format!("// fresh\n{code}"));
    folder.golf(&["submit", "card", "a.closure.rs"]).says(0, &["## Explanation", "// fresh"]);

    folder.write("a.closure.rs", format!("|n|{{let f:fn(usize)->String={ours};&*f(n).leak()}}"));
    let post = folder.golf(&["submit", "card", "a.closure.rs"]).says(0, &["->&'static str`"]);
    assert_eq!(Link::in_post(&post.stdout).run().answer(), all_cards(0));

    folder.write("a.closure.rs", format!("\u{FEFF}{ours}"));
    let heading = format!("# Rust, {} bytes\n", ours.len());
    let post = folder.golf(&["submit", "card", "a.closure.rs"]).says(0, &[&heading]);
    assert_eq!(Link::in_post(&post.stdout).run().answer(), all_cards(0));
}

#[test]
fn there_is_no_post_for_a_failing_answer_or_a_command() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main(){}");
    let ran = folder.golf(&["submit", "deck", "a.rs", "--raw"]).says(1, &[]);
    assert!(ran.stdout.is_empty() && ran.stderr.contains("wrong output"));
    folder.golf(&["submit", "deck", "--", "cat"]).says(2, &["no source"]);
    folder.golf(&["submit", "deck", "--was", "1,x"]).says(2, &["--was takes"]);
}
