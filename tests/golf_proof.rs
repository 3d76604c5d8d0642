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

/// The answer's two long numbers, which pick out the green tiles and the orphans.
fn searched_constants() -> [String; 2] {
    let golf = read("golf/mahjong.rs");
    let words = golf.split(|c: char| !c.is_ascii_alphanumeric());
    let long = words.filter(|word| word.len() > 3 && word.as_bytes()[0].is_ascii_digit());
    long.map(str::to_owned).collect::<Vec<String>>().try_into().unwrap()
}

#[test]
fn the_answer_is_right() {
    let proof =
        prove(&read("golf/mahjong.rs")).expect("the outline in proof/mod.rs is out of date");
    print!("{}", proof.says(0, &["names:", "verdicts:"]).stdout);
}

#[test]
fn another_spelling_is_right_too() {
    let [_, orphans] = searched_constants();
    let respelled = match orphans.parse::<u64>() {
        Ok(number) => format!("{number:#x}"),
        Err(_) => format!("{orphans}_"),
    };
    planted(&orphans, &respelled).says(0, &["verdicts:"]);
}

#[test]
fn another_constant_has_a_counterexample() {
    let [green, orphans] = searched_constants();
    planted(&green, "8244882").says(1, &[" wrongly accepts ", " Bamboo"]);
    planted(&orphans, "8244882").says(1, &[" wrongly refuses 1 one Character, 1 nine Character"]);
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
