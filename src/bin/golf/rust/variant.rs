//! Shorter spellings of an answer, each one small edit away, which may or may not still work.

use super::minify::join;
use super::token::tokens;
use std::collections::BTreeMap;

const LONGEST_CUT: usize = 5;

const REWRITES: [(&str, &str); 20] = [
    ("==0", "<1"),
    ("!=0", ">0"),
    (">=1", ">0"),
    ("==", "<"),
    ("==", ">"),
    ("!=", "<"),
    ("!=", ">"),
    ("<=", "<"),
    (">=", ">"),
    ("..=", ".."),
    ("&&", "&"),
    ("||", "|"),
    ("<<1", "*2"),
    (">>1", "/2"),
    ("true", "1>0"),
    ("false", "1<0"),
    (".to_string()", ".into()"),
    (".to_owned()", ".into()"),
    (".is_empty()", ".len()<1"),
    (".into_iter()", ".iter()"),
];

pub struct Variant {
    /// The edit, in words.
    pub change: String,
    pub code: String,
}

/// The different edits that leave fewer than `size` bytes. Those that unbalance a bracket are
/// dropped here, which is cheaper than asking rustc.
pub fn variants(all: &[&str], size: usize) -> Vec<Variant> {
    let mut found: BTreeMap<String, String> = BTreeMap::from([(join(all), "minify".to_owned())]);
    let mut edit = |at: usize, length: usize, new: &[&str]| {
        let edited = [&all[..at], new, &all[at + length..]].concat();
        if is_balanced(&edited) {
            let (old, new) = (join(&all[at..at + length]), join(new));
            let change = if new.is_empty() {
                format!("drop {old:?}")
            } else {
                format!("{old:?} to {new:?}")
            };
            found.entry(join(&edited)).or_insert(change);
        }
    };
    let rewrites =
        REWRITES.map(|(old, new)| [old, new].map(|code| tokens(code).expect("valid Rust")));
    for (at, &token) in all.iter().enumerate() {
        for length in 1..=LONGEST_CUT.min(all.len() - at) {
            edit(at, length, &[]);
        }
        for [old, new] in rewrites.iter().filter(|[old, _]| all[at..].starts_with(old)) {
            edit(at, old.len(), new);
        }
        if depth_change(token) > 0
            && let Some(close) = (at + 1..all.len()).find(|&end| is_balanced(&all[at..=end]))
        {
            edit(at, close + 1 - at, &all[at + 1..close]);
        }
        if let ["println", "!", open, format, ..] = all[at..]
            && let Some(text) = format.strip_suffix('"')
        {
            edit(at, 4, &["print", "!", open, &format!("{text}\n\"")]);
        }
        for shorter in shorter_literals(token) {
            edit(at, 1, &[&shorter]);
        }
    }
    let shorter = found.into_iter().filter(|(code, _)| code.len() < size);
    shorter.map(|(code, change)| Variant { change, code }).collect()
}

/// A number or a string less one character, and a string with real line breaks for `\n`.
fn shorter_literals(token: &str) -> Vec<String> {
    if !token.starts_with(|c: char| c.is_ascii_digit()) && !token.ends_with('"') {
        return Vec::new();
    }
    let cuts = token.char_indices().filter(|&(_, c)| c != '"' && token.len() > 1);
    let cuts = cuts.map(|(at, c)| [&token[..at], &token[at + c.len_utf8()..]].concat());
    cuts.chain(token.contains("\\n").then(|| token.replace("\\n", "\n"))).collect()
}

fn is_balanced(tokens: &[&str]) -> bool {
    let deeper = |depth: usize, token: &&str| depth.checked_add_signed(depth_change(token));
    tokens.iter().try_fold(0, deeper) == Some(0)
}

fn depth_change(token: &str) -> isize {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
