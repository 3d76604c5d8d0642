//! `golf minify`, and the README's byte counts.

use crate::common::{Folder, answers, read, run};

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
