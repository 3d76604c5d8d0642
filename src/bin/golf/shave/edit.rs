//! One change to a list of tokens, which may or may not leave a working program.

use crate::rust::join;
use crate::rust::syntax::Tokens;
use std::ops::Range;

/// The most characters of code that a description repeats.
const EXCERPT: usize = 44;

#[derive(Clone)]
pub struct Edit {
    /// The tokens that go, and those that come. In order, and not overlapping.
    pub splices: Vec<(Range<usize>, Tokens)>,
    /// What it does, if the tokens do not say it well.
    pub name: Option<String>,
}

impl Edit {
    pub fn new(old: Range<usize>, new: Tokens) -> Self {
        Self { splices: vec![(old, new)], name: None }
    }

    pub fn named(name: String, mut splices: Vec<(Range<usize>, Tokens)>) -> Self {
        splices.sort_by_key(|(old, _)| old.start);
        Self { splices, name: Some(name) }
    }

    pub fn apply(&self, code: &[String]) -> Tokens {
        let mut edited = code.to_vec();
        for (old, new) in self.splices.iter().rev() {
            edited.splice(old.clone(), new.iter().cloned());
        }
        edited
    }

    /// The code around each splice, before and after. It tells an edit that was tried before,
    /// though other parts have changed since.
    pub fn surroundings(&self, code: &[String], edition: u16) -> [String; 2] {
        let mut texts: [String; 2] = Default::default();
        for (old, new) in &self.splices {
            let left = &code[old.start.saturating_sub(2)..old.start];
            let right = &code[old.end..code.len().min(old.end + 2)];
            for (text, middle) in texts.iter_mut().zip([&code[old.clone()], new]) {
                *text += &join(&[left, middle, right].concat(), edition);
            }
        }
        texts
    }

    pub fn describe(&self, code: &[String], edition: u16) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let (old, new) = &self.splices[0];
        let (old, new) = (&code[old.clone()], &new[..]);
        let dropped = old.strip_suffix(new).or(old.strip_prefix(new));
        let [old, new] = [dropped.unwrap_or(old), new].map(|tokens| {
            let text = join(tokens, edition).replace(char::is_control, "\\n");
            let cut = if text.chars().count() > EXCERPT { "..." } else { "" };
            format!("`{text:.EXCERPT$}{cut}`")
        });
        if dropped.is_some() { format!("drop {old}") } else { format!("{old} to {new}") }
    }
}
