//! The golfed mah-jong answer on every legal hand: its expressions are lifted out of the file as
//! it stands, compiled with its flags, and checked against what golf/explained/mahjong.rs claims.

mod common;
mod proof;

use common::{Ran, read};
use proof::prove;

/// The golfed answer with one piece of its text replaced.
fn planted(old: &str, new: &str) -> Ran {
    let golf = read("golf/mahjong.rs");
    assert!(golf.contains(old), "the answer no longer holds {old}");
    prove(&golf.replacen(old, new, 1)).expect("the answer's outline is unchanged")
}

/// The constant that picks out the orphans.
fn longest_number() -> String {
    let golf = read("golf/mahjong.rs");
    let words = golf.split(|c: char| !c.is_ascii_alphanumeric());
    let numbers = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    numbers.max_by_key(|number| number.len()).unwrap().to_owned()
}

/// The expression that picks out the green tiles.
fn green_shift() -> String {
    let golf = read("golf/mahjong.rs");
    golf.split_once("c-1<<").unwrap().1.split_once(';').unwrap().0.to_owned()
}

#[test]
fn the_answer_is_right() {
    let proof =
        prove(&read("golf/mahjong.rs")).expect("the outline in proof/mod.rs is out of date");
    print!("{}", proof.says(0, &["names:", "verdicts:", "passed 1 case ("]).stdout);
}

#[test]
fn another_spelling_is_right_too() {
    let number = longest_number();
    let respelled = number.parse().map_or(format!("{number}_"), |n: u64| format!("{n:#x}"));
    planted(&number, &respelled).says(0, &["verdicts:"]);
}

#[test]
fn a_shorter_constant_has_a_counterexample() {
    planted(&longest_number(), "8244882")
        .says(1, &[" wrongly refuses 1 one Character, 1 nine Character"]);
}

/// This shift is wrong on only a few of all hands.
#[test]
fn a_shift_that_is_nearly_right_has_a_counterexample() {
    planted(&green_shift(), "656947136/i+3").says(1, &[" wrongly accepts ", " Character"]);
}

#[test]
fn a_fifth_copy_among_green_has_a_counterexample() {
    planted("c%6", "c").says(1, &[" wrongly accepts 5 two Bamboo"]);
}

#[test]
fn a_wrong_meld_test_has_a_counterexample() {
    planted("%!2", "%3").says(1, &[" wrongly accepts "]);
    planted("s[i]|=20", "s[i]|=0").says(1, &[" wrongly refuses "]);
}

#[test]
fn a_wrong_name_is_found() {
    planted("south", "sooth").says(1, &["the real names are "]);
    planted(".count()", ".count().min(3)").says(1, &[" is counted as "]);
}

/// It is wrong on 3333777788884m, whose line is among the longest.
#[test]
fn a_text_that_is_cut_short_is_found() {
    let cut = r#"format!("{:.221}",format!("{l:?}{t}"))"#;
    planted(r#"format!("{l:?}{t}")"#, cut).says(1, &[" is counted as "]);
}

/// The lifted parts are right in both, since the checker gives `i` a type and has more lines.
#[test]
fn a_fault_of_only_the_real_file_is_found() {
    planted("i%16*5", "i.min(99)%16*5").says(1, &["verdicts:", "does not compile"]);
    planted("|=20", "|=20*(line!()>2)as usize").says(1, &["verdicts:", "wrong output"]);
}
