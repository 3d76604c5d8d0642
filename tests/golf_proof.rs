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

fn modulus() -> String {
    proof::lift(&read("golf/mahjong.rs")).unwrap().remove("MODULUS").unwrap()
}

#[test]
fn the_answer_is_right() {
    let proof =
        prove(&read("golf/mahjong.rs")).expect("the outline in proof/mod.rs is out of date");
    print!("{}", proof.says(0, &["names:", "melds:", "mask:"]).stdout);
}

#[test]
fn another_spelling_is_right_too() {
    let hex = format!("{:#x}", modulus().parse::<u64>().unwrap());
    planted(&modulus(), &hex).says(0, &["mask:"]);
}

#[test]
fn a_shorter_modulus_has_a_counterexample() {
    planted(&modulus(), "8244882").says(1, &["the mask wrongly accepts "]);
}

#[test]
fn a_fifth_copy_that_hides_among_green_has_a_counterexample() {
    planted("c|1%c", "c^1%c").says(1, &["the mask wrongly accepts ", "5 one Character"]);
}

#[test]
fn a_wrong_meld_test_has_a_counterexample() {
    planted("c%6", "c").says(1, &["the meld test is wrong on "]);
}

#[test]
fn a_wrong_name_is_found() {
    planted("north", "nord ").says(1, &["the real names are "]);
    planted(".count()", ".count().min(3)").says(1, &[" is counted as "]);
}
