//! The judge gives a verdict on whatever it runs, and leaves no process or file behind.

use crate::common::{Background, CARD, Folder, GOLF, Ran, finish, read, run, wait_until};
use std::os::unix::process::ExitStatusExt;
use std::{fs, path::Path, thread, time::Duration};

fn shell(folder: &Folder, timeout: &str, script: &str) -> Ran {
    folder.golf(&["try", "card", "--timeout", timeout, "--", "sh", "-c", script, CARD])
}

/// Asserts that none of the processes that wrote their numbers to `pids` is left.
fn assert_all_dead(folder: &Folder) {
    let pids = fs::read_to_string(folder.0.join("pids")).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        assert!(!Path::new("/proc").join(pid).exists(), "process {pid} lives");
    }
}

#[test]
fn endless_loops() {
    for script in
        ["while :; do :; done", r#""$0"; exec >&- 2>&-; sleep 600"#, "trap '' TERM; kill -STOP $$"]
    {
        let folder = Folder::new();
        shell(&folder, "0.5", &format!("echo $$ >>pids; {script}")).says(1, &["too slow"]);
        assert_all_dead(&folder);
    }
}

#[test]
fn floods() {
    for script in ["yes", "yes >&2", r#""$0"; cat /dev/zero"#] {
        let ran = shell(&Folder::new(), "10", script).says(1, &["too much output"]);
        assert!(ran.stdout.len() < 1_000);
    }
    let padded = ["try", "card", "--lenient", "--", "sh", "-c", r#""$0"; yes ''"#, CARD];
    Folder::new().golf(&padded).says(1, &["too much output"]);
}

#[test]
fn runaway_memory_is_stopped_but_reserving_is_free() {
    let folder = Folder::new();
    let hog = "fn main(){let mut v=vec![];loop{v.push(std::hint::black_box(vec![1u8;1<<26]))}}";
    folder.write("hog.rs", hog);
    folder
        .golf(&["try", "card", "--timeout=60", "hog.rs"])
        .says(1, &["too much memory", "1024.0 MB"]);
    folder.write("hog.sh", "tail /dev/zero; echo");
    folder.golf(&["try", "card", "--memory=100", "hog.sh"]).says(1, &["too much memory"]);

    folder.write("deck.txt", read("tests/samples/deck-1.in"));
    folder.write("threads.rs", read("tests/right/deck-threads.rs"));
    folder.golf(&["try", "deck", "--input=deck.txt", "threads.rs"]).says(0, &["passed"]);
}

#[test]
fn time_stands_still_under_ctrl_z() {
    let folder = Folder::new();
    folder.write("hi/a.out", "hi\n");
    let script = "touch started; until [ -e resumed ]; do sleep 0.01; done; echo hi";
    let words = ["try", "hi", "--timeout=3", "--", "sh", "-c", script];
    let judge = Background::start(folder.command(GOLF, &words));
    wait_until(|| folder.0.join("started").exists());
    judge.signal("STOP");
    thread::sleep(Duration::from_millis(3_100));
    judge.signal("CONT");
    folder.write("resumed", "");
    assert_eq!(judge.line_with(""), "passed 1 case");
}

#[test]
fn output_that_is_not_text() {
    let ran = shell(&Folder::new(), "10", r"printf '\377\033[2J\0\n'; printf '\033[H' >&2");
    assert!(!ran.says(1, &[r#"actual   "\xff\x1b[2J\x00\n""#]).stdout.contains('\x1b'));
}

#[test]
fn children_that_outlive_the_program() {
    for child in ["sleep 600", "setsid sleep 600"] {
        let folder = Folder::new();
        shell(&folder, "10", &format!(r#"{child} & echo $! >>pids; "$0""#)).says(0, &["passed"]);
        assert_all_dead(&folder);
    }
}

#[test]
fn a_child_that_the_judge_was_started_with_is_spared() {
    let script = r#"mkfifo pipe; cat pipe & exec "$0" try card -- "$1" >pipe"#;
    finish(&mut Folder::new().command("sh", &["-c", script, GOLF, CARD]), b"").says(0, &["passed"]);
}

#[test]
fn ctrl_c_and_kill() {
    for (signal, number) in [("INT", 2), ("TERM", 15)] {
        let folder = Folder::new();
        let script = format!("sleep 600 & echo $! >>'{}/pids'; wait", folder.0.display());
        folder.write(
            "a.rs",
            format!(
                r#"fn main(){{std::process::Command::new("sh").args(["-c",{script:?}]).status();}}"#
            ),
        );
        let mut judge = Background::start(folder.command(GOLF, &["try", "card", "a.rs"]));
        wait_until(|| !fs::read(folder.0.join("pids")).unwrap_or_default().is_empty());
        judge.signal(signal);
        assert_eq!(judge.wait().signal(), Some(number));
        assert_all_dead(&folder);
        folder.assert_tidy();
    }
}

#[test]
fn two_judges_at_once() {
    let folder = Folder::new();
    folder.write("right/a.rs", read("golf/card.rs"));
    folder.write("wrong/a.rs", "fn main(){}");
    let judge = |file: &str| finish(&mut folder.command(GOLF, &["try", "card", file]), b"");
    thread::scope(|scope| {
        scope.spawn(|| judge("right/a.rs").says(0, &["passed"]));
        scope.spawn(|| judge("wrong/a.rs").says(1, &["wrong output"]));
    });
    folder.assert_tidy();
}

#[test]
fn a_closed_pipe_does_not_hide_the_verdict() {
    let script = r#"("$0" try card -- cat; echo $? >&2) | true"#;
    assert_eq!(run("sh", &["-c", script, GOLF], "").stderr, "1\n");
}

#[test]
fn a_large_case_that_fails_takes_the_judge_under_300_mb() {
    let folder = Folder::new();
    folder.write("big/1.in", "1\n".repeat(25_000_000));
    folder.write("big/1.out", "2\n".repeat(25_000_000));
    folder.write("a.sh", "cat");
    // A second judge measures the first.
    folder.write("verdict/1.out", "failed: wrong output\n");
    let inner = r#"TMPDIR=. "$0" try big a.sh | grep failed:"#;
    folder
        .golf(&["try", "verdict", "--memory=300", "--timeout=100", "--", "sh", "-c", inner, GOLF])
        .says(0, &[]);
}
