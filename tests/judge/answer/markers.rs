//! The lines that hold `golf: begin` and `golf: end`.

use crate::common::{Folder, Link, in_repository};

fn greeting() -> Folder {
    let folder = Folder::new();
    folder.write("hi/a.out", "hi\n");
    folder
}

#[test]
fn code_beside_a_marker_and_a_second_part_are_errors() {
    let folder = greeting();
    let given = in_repository("tests/wrong/card-marker-beside-code.py");
    folder.golf(&["submit", "card", given.to_str().unwrap()]).says(2, &["line 1: a marker's line"]);
    for (name, text, message) in [
        ("a.sh", "# golf: begin\necho hi\nexit # golf: end\n", "line 3: a marker's line"),
        ("a.rs", "fn main(){\n/* golf: begin */ f();\n// golf: end\n}", "line 2: a marker's line"),
        ("a.c", "#define A 1 // golf: begin\n// golf: end\n", "line 1: a marker's line"),
        ("a.sh", "#golf: begin\n:\n#golf: end\n#golf: begin\n:\n#golf: end", "line 4: a second"),
        ("a.sh", "#golf: begin\n:\n#golf: begin\n:\n#golf: end", "line 3: a second"),
    ] {
        folder.write(name, text);
        folder.golf(&["try", "hi", name]).says(2, &[name, message]);
    }
}

#[test]
fn a_marker_may_be_in_any_comment() {
    let folder = greeting();
    folder.write("a.sh", "\u{FEFF}  ## -- golf: begin, here --\r\necho hi\r\n#golf: end");
    folder.golf(&["submit", "hi", "a.sh"]).says(0, &["# Bash, 7 bytes", "A full program"]);
    folder.write(
        "a.rs",
        "fn main(){\n/* golf: begin */\nprintln!(\"hi\")\n/** golf: end */ // ok\n}",
    );
    folder.golf(&["try", "hi", "a.rs"]).says(0, &["14 bytes, between the markers"]);
}

#[test]
fn the_file_runs_without_its_marker_lines_as_the_link_does() {
    let folder = greeting();
    folder.write("a.sh", "echo \\\n# golf: begin\nhi\n# golf: end\n");
    let post =
        folder.golf(&["submit", "hi", "a.sh"]).says(0, &["With a header, which is not counted"]);
    assert_eq!(Link::in_post(&post.stdout).run().answer(), "hi\n");

    folder.write("a.sh", "echo \\\n# golf: begin\nho\n# golf: end\n");
    let report = folder.golf(&["try", "hi", "a.sh"]).says(1, &[r#"actual   "ho\n""#]);
    assert_eq!(folder.run_again_line(&report).answer(), "ho\n");
}

#[test]
fn line_numbers_are_those_of_the_file() {
    let folder = greeting();
    for line in [2, 4, 6] {
        let mut lines = ["fn main() {", ";", "// golf: begin", ";", "// golf: end", ";", "}"];
        lines[line - 1] = "oops;";
        folder.write("a.rs", lines.join("\n"));
        let places = [format!("--> a.rs:{line}:1"), format!("{line} | oops;")];
        folder.golf(&["try", "hi", "a.rs"]).says(1, &[&places[0], &places[1]]);
    }
    folder.write("a.sh", "# golf: begin\n:\n# golf: end\noops\n");
    folder.golf(&["try", "hi", "a.sh"]).says(1, &["a.sh: line 4: oops"]);
    folder.write("a.closure.rs", "|n|\noops");
    folder.golf(&["try", "card", "a.closure.rs"]).says(1, &["--> a.closure.rs:2:1"]);
}
