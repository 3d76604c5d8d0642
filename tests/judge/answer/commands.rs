//! `FILE -- COMMAND...`, and files whose extension names no known language.

use crate::common::{Folder, Link, read};

fn echoing() -> Folder {
    let folder = Folder::new();
    folder.write("echo.txt", "a -> a\nbc -> bc\n");
    folder
}

#[test]
fn any_command_gets_a_size_and_a_post_without_local_paths() {
    let folder = echoing();
    folder.write("my dir/a.sed", "s/x/y/");
    let absolute = folder.0.join("my dir/a.sed").to_str().unwrap().to_owned();
    let joined = format!("--file={absolute}");
    for (command, shown) in [
        (&["sed", "-f", "my dir/a.sed"][..], "`sed -f a.sed`"),
        (&["/usr/bin/env", "sed", "-f", &absolute], "`env sed -f a.sed`"),
        (&["sed", &joined], "`sed --file=a.sed`"),
    ] {
        let golf =
            |verb: &str| folder.golf(&[&[verb, "echo.txt", &absolute, "--"], command].concat());
        golf("try").says(0, &["a.sed: 6 bytes", "passed 2 cases"]);
        let heading = format!("# {}, 6 bytes\n", &shown[1..4]);
        let post = golf("submit").says(0, &[&heading, "\ns/x/y/\n", shown]);
        assert!(!post.stdout.contains("my dir") && !post.stdout.contains("ato.pxeger"), "{post:?}");
        assert!(post.stderr.contains("has no link"));
    }
}

#[test]
fn the_command_must_name_the_file() {
    let folder = echoing();
    folder.write("a.sed", "");
    folder.write("data.sed", "");
    for command in [&["cat"][..], &["sed", "-f", "data.sed"], &[]] {
        let words = [&["try", "echo.txt", "a.sed", "--"], command].concat();
        folder.golf(&words).says(2, &["the command must name \"a.sed\""]);
    }
    folder.golf(&["try", "echo.txt", "a.sed", "--", "sh", "-c", "sed -f ./a.sed"]).says(0, &[]);
}

#[test]
fn a_known_tools_flags_go_in_the_heading_and_the_link() {
    let folder = echoing();
    folder.write("a.txt", "read x;echo $x;[[ $- = *f* ]]");
    folder.write("f", "a file that the flags do not mean");
    let post = folder.golf(&["submit", "echo.txt", "a.txt", "--", "bash", "-uf", "a.txt"]);
    let link = Link::in_post(&post.says(0, &["# Bash `-uf`, 29 bytes\n", "`bash -uf`"]).stdout);
    assert_eq!((link.run().answer().as_str(), link.options), ("a\n", vec!["-uf".to_owned()]));

    // A comma would end the language's name on a leaderboard.
    folder.write(
        "a.rs",
        r#"fn main(){print!("{}",std::io::read_to_string(std::io::stdin()).unwrap())}"#,
    );
    let flags = ["--edition=2021", "-Cmetadata=a,`b`"];
    let post = folder
        .golf(&[&["submit", "echo.txt", "a.rs", "--", "rustc"][..], &flags, &["a.rs"]].concat());
    post.says(0, &["# Rust, 74 bytes\n", "--edition=2021 '-Cmetadata=a,&#96;b&#96;'</code>"]);
}

#[test]
fn only_a_file_with_no_telling_extension_is_taken_for_rust() {
    let folder = Folder::new();
    folder.write("30.txt", "30 -> five of spades");
    for name in ["a", "a.txt", "a.rs.bak"] {
        folder.write(name, read("golf/card.rs"));
        folder.golf(&["try", "30.txt", name]).says(0, &["passed"]);
        assert_eq!(folder.golf(&["minify", name]).answer(), read("golf/card.rs"));
    }
    folder.write("a.zig", "pub fn main() void {}");
    folder.golf(&["try", "30.txt", "a.zig"]).says(2, &["its extension is none of", "-- COMMAND"]);
    for name in ["a.zig", "a.rb"] {
        folder.write(name, "puts 1 // 2");
        folder.golf(&["minify", name]).says(2, &["only Rust"]);
    }
}

#[test]
fn a_compiler_builds_the_answer_and_leaves_the_users_files_alone() {
    let folder = Folder::new();
    for name in ["a.in", "a.out", "day", "2021/notes"] {
        folder.write(name, "hi\n");
    }
    folder.write("day.rs", r#"fn main(){let gen="hi";println!("{gen}")}"#);
    let judge = |command: &str| {
        folder.golf(&[vec!["try", ".", "day.rs", "--"], command.split(' ').collect()].concat())
    };
    for command in [
        "rustc --edition=2021 day.rs",
        "rustc ./day.rs --edition 2021 -L 2021",
        "rustc --edition=2021 day.rs -o a.out",
    ] {
        judge(command).says(0, &["passed 1 case"]);
    }
    for command in ["env A=1 rustc day.rs", "clang day.rs", "rustc day.rs other.rs"] {
        judge(command).says(2, &["builds a program and does not run it"]);
    }
    for name in ["a.out", "day"] {
        assert_eq!(std::fs::read(folder.0.join(name)).unwrap(), b"hi\n");
    }
}
