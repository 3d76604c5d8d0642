//! What is counted, and how it is set against our own answers.

use crate::common::{Folder, GOLF, finish, read};

#[test]
fn a_file_is_measured_against_ours() {
    let (folder, ours) = (Folder::new(), read("golf/deck.rs"));
    folder.write("my deck v1.2.rs", format!("{ours}//é\n\n"));
    let (bytes, characters) = (ours.len(), ours.chars().count());
    let size =
        format!("{} bytes ({} characters), 5 more than our {bytes}", bytes + 5, characters + 4);
    let ran = folder.golf(&["try", "deck", "my deck v1.2.rs"]);
    let ran = ran.says(0, &[&size, "final newline", "passed"]);
    assert!(!ran.stdout.contains('\x1b'), "only a terminal gets colour");
}

#[test]
fn sizes_are_compared_like_with_like_and_a_record_is_doubted() {
    let folder = Folder::new();
    folder.write("a", read("golf/deck.rs"));
    folder.write("a.rs", r#"include!(env!("A"));"#);
    let judge = |flags: &[&str]| {
        let mut command = folder.command(GOLF, &[&["try", "deck", "a.rs"], flags].concat());
        finish(command.env("A", folder.0.join("a")), b"")
    };
    judge(&[]).says(0, &["fewer than our", "no proof; try --deep, and --for"]);
    assert!(!judge(&["--lenient"]).says(0, &["a.rs: 20 bytes\n"]).stdout.contains("our"));
}

#[test]
fn a_source_is_counted_run_and_posted_as_the_editor_shows_it() {
    let folder = Folder::new();
    folder.write("list", "3 -> 6");
    let submit = |source: &str, command: &[&str]| {
        folder.write("a.sh", source);
        folder.golf(&[&["submit", "list", "a.sh"], command].concat())
    };
    let plain = submit("read n\necho $[n*2]", &[]).says(0, &["# Bash, 18 bytes\n"]);
    assert_eq!(submit("\u{FEFF}read n\r\necho $[n*2]\r\n", &[]).stdout, plain.stdout);
    submit("read n\r\necho $[n*2]\r\n", &["--", "bash", "-u", "a.sh"]).says(0, &["18 bytes"]);

    // A CR among LFs is meant, and a plain command runs the very file.
    submit("read n #\r\n\necho $[n*2]", &[]).says(0, &["22 bytes"]);
    submit("echo 6\n", &["--", "sh", "a.sh"]).says(0, &["7 bytes"]);

    folder.write("list", "3 -> 3");
    folder.write("a.sed", ";");
    folder.golf(&["submit", "list", "a.sed", "--", "sed", "-fa.sed"]).says(0, &["# sed, 1 byte\n"]);
}
