//! The `again` line of a failure's report.

use crate::common::{Folder, utf16};
use std::fs;

#[test]
fn it_writes_nothing_among_the_users_files() {
    let folder = Folder::new();
    let expected = utf16("hi\n", u16::to_le_bytes);
    folder.write("a.out", &expected);
    folder.write("a.rs", "fn main(){\n// golf: begin\nprint!(\"ho\")\n// golf: end\n}");
    let report = folder.golf(&["try", ".", "a.rs"]).says(1, &[]);
    assert_eq!(folder.run_again_line(&report).answer(), "ho");
    assert_eq!(fs::read(folder.0.join("a.out")).unwrap(), expected);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), ["a.out", "a.rs", "tmp"].len());
    folder.assert_tidy();
}

#[test]
fn it_gives_the_input_that_failed_though_the_generator_ignores_its_seed() {
    let folder = Folder::new();
    folder.write("p/reference.sh", "echo right");
    folder.write("a.sh", "cksum");
    for lines in [1, 500] {
        folder.write("p/generator.sh", format!("yes $$ | head -{lines}"));
        let report = folder.golf(&["try", "p", "a.sh", "--seed=1"]).says(1, &[]);
        let printed = folder.run_again_line(&report).answer();
        report.says(1, &[&format!("actual   {printed:?}")]);
    }
}

#[test]
fn it_runs_the_file_as_the_judge_would_now() {
    let folder = Folder::new();
    folder.write("list", "é -> 0");
    let script = "\u{FEFF}[ -f /dev/stdin ] && read x\r\necho ${#x}\r\n";
    folder.write("my a.sh", script);
    let report = folder.golf(&["try", "list", "my a.sh"]).says(1, &[r#"actual   "1\n""#]);
    assert_eq!(folder.run_again_line(&report).answer(), "1\n");
    folder.write("my a.sh", script.replace("echo", "echo now"));
    assert_eq!(folder.run_again_line(&report).answer(), "now 1\n");
}

#[test]
fn a_long_input_can_be_given_as_arguments() {
    let folder = Folder::new();
    folder.write("a.sh", "echo $#");
    let report = folder.golf(&["try", "deck", "--argv", "a.sh"]).says(1, &[]);
    assert_eq!(folder.run_again_line(&report).answer(), "52\n");
}
