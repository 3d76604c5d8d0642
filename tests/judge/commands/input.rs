//! `golf try --input`.

use crate::common::{CARD, DECK, Folder, GOLF, MAHJONG, Ran, finish, sample};

/// Judges the reference on `input`, and also returns what it was given.
fn given(puzzle: &str, reference: &str, input: &str) -> (Ran, String) {
    let folder = Folder::new();
    let words = ["try", puzzle, "--input", "-", "--", "sh", "-c", r#"tee seen | "$0""#, reference];
    let ran = finish(&mut folder.command(GOLF, &words), input.as_bytes());
    (ran, std::fs::read_to_string(folder.0.join("seen")).unwrap_or_default())
}

#[test]
fn a_users_input_reaches_the_answer_well_formed_and_in_order() {
    let ([deck, _], [hands, _]) = (sample("deck-2"), sample("mahjong-1"));
    let orphans = format!("1\n{}\n", hands.lines().last().unwrap());
    for (puzzle, reference, typed, well_formed) in [
        ("card", CARD, " 030\r\n", "30\n"),
        ("deck", DECK, &deck.to_uppercase().replace('\n', ";"), &deck),
        ("mahjong", MAHJONG, &hands[2..].to_lowercase(), &hands),
        ("mahjong", MAHJONG, "19m19s19p1234567z", &orphans),
    ] {
        let (ran, seen) = given(puzzle, reference, typed);
        ran.says(0, &["passed 1 case"]);
        assert_eq!(seen, well_formed);
    }
    let (ran, seen) = given("mahjong", MAHJONG, "1112345678999m\n123m\n");
    ran.says(2, &["line 2", "3 tiles"]);
    assert_eq!(seen, "");
}

#[test]
fn a_users_hands_are_shrunk_and_explained() {
    let folder = Folder::new();
    folder.write("mine.txt", "1112345678999m\n1111335577889m\n123456789m1111p\n");
    let words = ["try", "mahjong", "--input=mine.txt", "--", MAHJONG, "--distinct-pairs"];
    folder.golf(&words).says(1, &["from 3 hands to 1", "the hand is 1111335577889m"]);

    folder.write("mine.txt", sample("deck-1")[0].to_uppercase());
    let report = folder.golf(&["try", "deck", "--input=mine.txt", "--", "echo", "NO"]).says(1, &[]);
    assert!(!report.stdout.contains("King of"), "{report:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_is_refused_on_every_way_in() {
    let folder = Folder::new();
    for script in [
        r#"yes 30 | "$0" try card --input - -- true"#,
        r#""$0" try card --input /dev/zero -- true"#,
        r#"yes '1 -> 2' | "$0" try /dev/stdin -- true"#,
        r#""$0" try card /dev/zero"#,
        r#"yes | "$0" minify /dev/stdin"#,
        r#"(printf '\377\376'; yes) | "$1""#,
    ] {
        let capped = format!("ulimit -v 700000; {script}");
        let mut command = folder.command("sh", &["-c", &capped, GOLF, CARD]);
        finish(&mut command, b"").says(2, &["the limit is", " MB"]);
    }
}
