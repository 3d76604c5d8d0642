//! `golf try --watch`.

use crate::common::{Background, CARD, Folder, GOLF};

#[test]
fn each_save_is_judged_with_the_last_failure_first() {
    let folder = Folder::new();
    let script =
        |wrong: &str| format!("read n; case $n in {wrong}) echo no;; *) '{CARD}' $n;; esac");
    folder.write("card.sh", script("40"));
    let judge =
        Background::start(folder.command(GOLF, &["try", "card", "--watch", "--", "sh", "card.sh"]));

    assert_eq!(judge.line_with("  input"), "  input    40");
    folder.write("card.sh", script("7|40"));
    assert_eq!(judge.line_with("  input"), "  input    40");
    folder.write("card.sh", script("0"));
    assert_eq!(judge.line_with("passed"), "passed 52 cases");
}

#[test]
fn each_size_is_set_against_the_best_pass() {
    let folder = Folder::new();
    folder.write("hi/a.out", "hi\n");
    folder.write("a.sh", "echo   hi");
    let judge = Background::start(folder.command(GOLF, &["try", "hi", "--watch", "a.sh"]));
    judge.line_with("passed");
    for (code, change, verdict) in [
        ("echo", "5 bytes fewer than the best pass so far, 9", "failed"),
        ("echo hi", "2 bytes fewer than the best pass so far, 9", "passed"),
        ("echo  hi", "1 byte more than the best pass so far, 7", "passed"),
    ] {
        folder.write("a.sh", code);
        assert_eq!(judge.line_with("best pass"), change);
        judge.line_with(verdict);
    }
}

#[test]
fn a_case_that_is_added_or_changed_is_seen() {
    let folder = Folder::new();
    folder.write("p/1.out", "hi\n");
    folder.write("a.sh", "echo hi");
    let judge = Background::start(folder.command(GOLF, &["try", "p", "--watch", "a.sh"]));
    assert_eq!(judge.line_with("passed"), "passed 1 case");
    folder.write("p/2.out", "hello\n");
    judge.line_with("case     2.out");
    folder.write("p/2.out", "hi\n");
    judge.line_with("not counted: 1 repeat");
}
