//! A file's size, set against ours where the two are alike.

use crate::answer::{Language, Source, ours};
use crate::judge::Terms;
use golf_receipts::mahjong::Rules;
use std::cmp::Ordering;

pub const NO_PROOF: &str = "note: the suite is no proof; try --deep, and --for 60 for fresh cases";

pub fn size(source: &Source, terms: Terms) -> String {
    let on_our_terms = !terms.lenient && !terms.argv && terms.rules == Rules::PUZZLE;
    let is_alike = source.language == Language::RUST && !source.is_marked() && on_our_terms;
    let bytes = source.code().len();
    let remark =
        match our_size(source, terms).filter(|_| is_alike).map(|ours| (bytes.cmp(&ours), ours)) {
            Some((Ordering::Less, ours)) => format!(", {} fewer than our {ours}", ours - bytes),
            Some((Ordering::Greater, ours)) => format!(", {} more than our {ours}", bytes - ours),
            Some((Ordering::Equal, _)) => ", the same as ours".to_owned(),
            None if source.is_marked() => ", between the markers".to_owned(),
            None => String::new(),
        };
    let size = format!("{}: {}{remark}", source.name(), source.size());
    [vec![size], source.notes()].concat().join("\n")
}

/// On any terms, since the shorter an answer is, the likelier that it cuts a corner.
pub fn beats_ours(source: &Source, terms: Terms) -> bool {
    our_size(source, terms).is_some_and(|ours| source.code().len() < ours)
}

/// The size of our program, or for a closure, of our closure.
fn our_size(source: &Source, terms: Terms) -> Option<usize> {
    let mut answers = terms.puzzle.answers.iter();
    answers.find(|ours| ours.is_closure() == source.is_closure()).map(ours::size)
}
