//! Decides whether text that is none of a puzzle's names is a typo or a title.

use crate::error::quote;
use crate::words::Words;

/// Why `text` is refused as a `thing`. It offers a near name, or else the `accepted` spellings.
pub fn unknown(thing: &str, text: &str, names: &[&str], accepted: &str) -> String {
    match nearest(text, names) {
        Some(name) => format!("unknown {thing} {}; the nearest is {name:?}", quote(text)),
        None => format!("unknown {thing} {}; write {accepted}", quote(text)),
    }
}

/// Whether a line reads like `Sample Input`, and not like a misspelling of one of the `names`.
pub fn is_title(line: &str, names: &[&str]) -> bool {
    let is_prose = |text: &str| text.split(|c: char| !c.is_alphabetic()).any(has_three_letters);
    let name_words = || names.iter().flat_map(|name| name.split(' ')).filter(|word| is_prose(word));
    is_prose(line)
        && !Words::of(line).any(|word| name_words().any(|other| word.eq_ignore_ascii_case(other)))
        && nearest(line, names).is_none()
}

fn has_three_letters(word: &str) -> bool {
    word.chars().count() >= 3
}

fn nearest<'a>(text: &str, names: &[&'a str]) -> Option<&'a str> {
    let near = names.iter().filter_map(|&name| Some((typos(text, name)?, name)));
    near.min_by_key(|&(typos, _)| typos).map(|(_, name)| name)
}

/// How many typos turn `name` into `text`, if no word has more than one for every three letters.
/// Going word by word keeps `A of Spades` far from `2 of Spades`.
fn typos(text: &str, name: &str) -> Option<usize> {
    let mut typed = Words::of(text);
    let mut total: usize = 0;
    for word in name.split(' ') {
        let typed = typed.next().filter(|typed| typed.len() <= 2 * word.len())?;
        let [typed, word] = [typed, word].map(str::to_ascii_lowercase);
        let typos = edit_distance(typed.as_bytes(), word.as_bytes());
        if typos > word.len() / 3 {
            return None;
        }
        total += typos;
    }
    typed.next().is_none().then_some(total)
}

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    // `distance[i][j]` is for the first `i` letters of `a` and the first `j` of `b`.
    let mut distance: Vec<Vec<usize>> =
        (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let changed = distance[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            distance[i][j] = changed.min(distance[i - 1][j] + 1).min(distance[i][j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                distance[i][j] = distance[i][j].min(distance[i - 2][j - 2] + 1);
            }
        }
    }
    distance[a.len()][b.len()]
}
