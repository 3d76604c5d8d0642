//! The reference binaries' arguments, explanations and manners.

use crate::common::{CARD, DECK, GOLF, MAHJONG, in_repository, run, sample};

#[test]
fn all_take_help_and_version_and_refuse_other_options() {
    for program in [CARD, DECK, MAHJONG, GOLF] {
        run(program, &["--help"], "").says(0, &["Usage:"]);
        run(program, &["--version"], "").says(0, &[env!("CARGO_PKG_VERSION")]);
        run(program, &["--nope"], "").says(2, &["--nope", "--help"]);
        run(program, &["1", "2"], "").says(2, &["--help"]);
    }
    run(MAHJONG, &["--hand"], "").says(2, &["--hand needs a value"]);
    run(MAHJONG, &["--hand", "1112345678999m", "file"], "").says(2, &["no file"]);
    run(CARD, &["-3"], "").says(2, &["not a position"]);
}

#[test]
fn an_option_takes_its_value_either_way_and_only_once() {
    assert_eq!(run(MAHJONG, &["--hand=123456789m1111p"], "").answer(), "None\n");
    run(MAHJONG, &["--hand=1m", "--hand", "2m"], "").says(2, &["--hand is given twice"]);
    run(GOLF, &["cases", "card", "--seed", "1", "--seed=2"], "")
        .says(2, &["--seed is given twice"]);
    let repeated = run(DECK, &["--explain", "--explain"], &sample("deck-1")[0]).says(0, &["YES"]);
    assert!(repeated.stderr.contains("--explain is given twice"));
}

#[test]
fn a_hand_in_place_of_a_file_points_to_the_option() {
    for words in [&["2233345m345p123s"][..], &["2233345m", "345p", "123s"], &["one Dot, two Dot"]] {
        run(MAHJONG, words, "").says(2, &["after --hand"]);
    }
    assert!(!run(MAHJONG, &["gone.txt"], "").says(2, &["cannot read"]).stderr.contains("--hand"));
}

#[test]
fn input_may_come_as_an_argument() {
    assert_eq!(run(CARD, &["30"], "").answer(), "five of spades\n");
    for (program, name) in [(DECK, "deck-2"), (MAHJONG, "mahjong-1")] {
        let path = in_repository(&format!("tests/samples/{name}.in"));
        assert_eq!(run(program, &[path.to_str().unwrap()], "").answer(), sample(name)[1]);
    }
}

#[test]
fn mahjong_explains_each_form() {
    let explain = |hand: &str| run(MAHJONG, &["--explain", "--hand", hand], "").answer();
    assert_eq!(explain("123456789m1111p"), "None\n");
    assert_eq!(
        explain("112233m778899p7z"),
        "red Dragon
  red Dragon, 3 left
    four melds and a pair: one-two-three Character, one-two-three Character, \
         seven-eight-nine Dot, seven-eight-nine Dot; pair of red Dragon
    seven pairs: one Character, two Character, three Character, \
         seven Dot, eight Dot, nine Dot, red Dragon\n"
    );
    assert!(
        explain("119m19s19p123456z")
            .ends_with("4 left\n    thirteen orphans: pair of one Character\n")
    );
    assert!(explain("2222333344446s").ends_with("  green Dragon, 4 left\n    all green\n"));
}

#[test]
fn deck_explains_with_lines() {
    let [complete, _] = sample("deck-1");
    assert_eq!(run(DECK, &["--explain"], &complete).answer(), "YES\n");
    assert_eq!(
        run(DECK, &["--explain"], format!("\n{}", complete.replace("4 of Hearts", "6 of Spades")))
            .answer(),
        "NO\n  missing: 4 of Hearts\n  doubled: 6 of Spades, on lines 2, 4\n"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_ends_quietly_but_a_full_disk_does_not() {
    use crate::common::{Folder, finish};
    let folder = Folder::new();
    folder.write("hands", "1112345678999m\n".repeat(20_000));
    let shell = |script: &str| finish(&mut folder.command("sh", &["-c", script, MAHJONG]), b"");
    assert_eq!(shell(r#"("$0" hands; echo $? >&2) | true"#).stderr, "0\n");
    shell(r#""$0" hands >/dev/full"#).says(2, &["cannot write"]);
}
