//! `NAME.closure.EXT`: an answer that is a function.

use crate::common::{Folder, in_repository};

#[test]
fn a_closure_keeps_one_base_for_all_cards() {
    let folder = Folder::new();
    let judge = |index: &str| {
        let names = "include_str!(CARDS).lines().map(|row| row.split('\\t').last().unwrap())";
        let names =
            names.replace("CARDS", &format!("{:?}", in_repository("tests/samples/card.txt")));
        folder.write("it's.closure.rs", format!("|n| {names}.nth({index}).unwrap().into()"));
        folder.golf(&["try", "card", "it's.closure.rs"])
    };
    judge("n").says(0, &["52 cases, counting from 0"]);
    judge("n-1").says(0, &["52 cases, counting from 1"]);
    judge("n.max(1)").says(1, &["counting from 0", r#"expected "two of hearts\n""#]);
    let mixed = judge("n-n/27").says(1, &["counting from 0", "input    27"]);
    assert_eq!(folder.run_again_line(&mixed).stdout, "two of spades\n");
    folder.golf(&["try", "deck", "it's.closure.rs"]).says(2, &["whole programs"]);
}
