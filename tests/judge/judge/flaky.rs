//! Failures that do not repeat, and runs that could disturb each other.

use crate::common::{CARD, Folder, in_repository};

#[test]
fn only_a_failure_that_also_happens_alone_counts() {
    let folder = Folder::new();
    for (case, number) in folder.cases("deck", &[]).iter().step_by(10).zip(0..) {
        folder.write(&format!("some/{number}.in"), &case.input);
        folder.write(&format!("some/{number}.out"), &case.output);
    }
    let scratch_file = in_repository("tests/right/deck-scratch-file.sh");
    folder.golf(&["try", "some", scratch_file.to_str().unwrap()]).says(0, &["passed"]);

    // The first case runs alone, so nothing can have disturbed it.
    let fails_once = r#"mkdir once 2>/dev/null || "$0""#;
    folder.golf(&["try", "card", "--", "sh", "-c", fails_once, CARD]).says(1, &["failed: flaky"]);

    let hangs = r#"read n; [ $n = 40 ] && sleep 600; "$0" $n"#;
    let report = folder.golf(&["try", "card", "--timeout=2", "--", "sh", "-c", hangs, CARD]);
    report.says(1, &["still running after 2s", "input    40"]);
}

#[test]
fn a_failure_that_does_not_repeat_is_followed_by_ten_times_the_runs() {
    let folder = Folder::new();
    // It prints nothing on its 30th run and on its 270th, and never twice on one case.
    let script = r#"echo >>runs; n=$(($(wc -l <runs))); [ $n -ge 30 ] && mkdir 30 2>/dev/null ||
        { [ $n -ge 270 ] && mkdir 270 2>/dev/null; } || "$0""#;
    let report = folder.golf(&["try", "card", "--", "sh", "-c", script, CARD]);
    report.says(1, &["failed: flaky", "actual   nothing"]);

    // This one fails only while another run holds the lock.
    let script = r#"mkdir lock 2>/dev/null || exit 0; "$0"; sleep 0.005; rmdir lock"#;
    folder.golf(&["try", "card", "--", "sh", "-c", script, CARD]).says(0, &["passed 52 cases"]);
}

#[test]
fn each_run_of_a_file_gets_an_empty_folder() {
    let folder = Folder::new();
    folder.write("a.sh", format!("set -C; ls -A; echo >lock || exit; '{CARD}'"));
    folder.golf(&["try", "card", "a.sh"]).answer();

    folder.write("same.txt", "1 -> x\n2 -> x\n");
    folder.write("a.sh", "read n; [ $n = 1 ] && echo x >left; cat left");
    folder.golf(&["try", "same.txt", "a.sh"]).says(1, &["line 2"]);
}
