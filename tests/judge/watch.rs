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
