//! A file's size, set against ours where the two are alike.

use crate::answer::{Language, Source, ours};
use crate::judge::Terms;
use golf_receipts::mahjong::Rules;
use std::cmp::Ordering;

pub const NO_PROOF: &str = "note: the suite is no proof; try --deep, and --for 60 for fresh cases";

pub fn size(source: &Source, terms: Terms) -> String {
    let bytes = source.code().len();
    let remark = match to_beat(source, terms).map(|ours| (bytes.cmp(&ours), ours)) {
        Some((Ordering::Less, ours)) => format!(", {} fewer than our {ours}", ours - bytes),
        Some((Ordering::Greater, ours)) => format!(", {} more than our {ours}", bytes - ours),
        Some((Ordering::Equal, _)) => ", the same as ours".to_owned(),
        None if source.is_marked() => ", between the markers".to_owned(),
        None => String::new(),
    };
    let size = format!("{}: {}{remark}", source.name(), source.size());
    [vec![size], source.notes()].concat().join("\n")
}

pub fn beats_ours(source: &Source, terms: Terms) -> bool {
    to_beat(source, terms).is_some_and(|ours| source.code().len() < ours)
}

/// The size of our answer in the same language and form, and under the same rules.
fn to_beat(source: &Source, terms: Terms) -> Option<usize> {
    let on_our_terms = !terms.lenient && !terms.argv && terms.rules == Rules::PUZZLE;
    if source.language != Language::RUST || source.is_marked() || !on_our_terms {
        return None;
    }
    let mut answers = terms.puzzle.answers.iter();
    answers.find(|ours| ours.is_closure() == source.is_closure()).map(ours::size)
}
