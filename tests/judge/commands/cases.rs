//! `golf cases`.

use crate::common::{CARD, Folder, read};

/// The names are written out, since users keep folders in this format.
#[test]
fn what_cases_writes_reads_back_and_older_cases_are_pointed_out() {
    let folder = Folder::new();
    folder.golf(&["cases", "card", "--out", "cards"]).answer();
    for (line, number) in read("tests/samples/card.txt").lines().zip(1..) {
        let path =
            |end: &str| folder.0.join(format!("cards/card-{number:04}-every-position.{end}"));
        let [input, output] = ["in", "out"].map(|end| std::fs::read_to_string(path(end)).unwrap());
        assert_eq!(input + &output, line.replace('\t', "\n") + "\n");
    }
    folder.golf(&["try", "cards", "--", CARD]).says(0, &["passed 52 cases"]);

    folder.write("cards/card-0053-other.in", "1\n");
    let again = folder.golf(&["cases", "card", "--out", "cards"]).says(0, &["wrote 52"]);
    assert!(again.stderr.contains("also holds 1 older case"));
}

#[test]
fn an_edited_case_is_never_overwritten() {
    let folder = Folder::new();
    let edited = "cards/card-0030-every-position.out";
    folder.write(edited, "FIVE OF SPADES\n");
    folder
        .golf(&["cases", "card", "--out", "cards"])
        .says(2, &["card-0030", "nothing was written"]);
    assert_eq!(std::fs::read(folder.0.join(edited)).unwrap(), b"FIVE OF SPADES\n");
    assert_eq!(std::fs::read_dir(folder.0.join("cards")).unwrap().count(), 1);
}

#[test]
fn outputs_that_a_file_cannot_hold_are_named() {
    let folder = Folder::new();
    folder.write("list", "0 -> 1\n1 -> 2 or 3\n");
    let notes = folder.golf(&["cases", "list", "--out", "p"]).says(0, &["wrote 2"]).stderr;
    assert!(notes.contains("only the first was written for line 2 (2 or 3);"), "{notes}");
}

#[test]
fn the_limits_on_values_do_not_hold_for_printing_cases() {
    let folder = Folder::new();
    let list = format!("{}{} -> 101\n", "[".repeat(101), "]".repeat(101));
    folder.write("list", &list);
    assert_eq!(folder.golf(&["cases", "list"]).says(0, &[]).stdout, list);
}
