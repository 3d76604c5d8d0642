//! Examples in the docs, run as they are written.

use crate::common::{Folder, GOLF, Link, finish, read};
use std::path::Path;

#[test]
fn the_first_example_of_a_page_prints_what_it_shows() {
    let post = run_first_example("README.md");
    assert_eq!(Link::in_post(&post).run().answer(), "[1,2,3] -> 6\n[] -> 0\n");
    assert!(run_first_example("docs/challenges.md").contains("passed 5 cases"));
}

/// Returns what its last command printed.
fn run_first_example(page: &str) -> String {
    let page = read(page);
    let (_, rest) = page.split_once("```console\n$ ").unwrap();
    let (example, _) = rest.split_once("\n```").unwrap();
    let judge_dir = Path::new(GOLF).parent().unwrap().display();
    let path = format!("{judge_dir}:{}", std::env::var("PATH").unwrap());

    let (folder, mut last_output) = (Folder::new(), String::new());
    for step in example.split("\n$ ") {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let ran = finish(folder.command("sh", &["-c", command]).env("PATH", &path), b"");
        last_output = ran.says(0, &[]).stdout;
        assert!(last_output.starts_with(shown), "{command} printed {last_output}");
    }
    last_output
}
