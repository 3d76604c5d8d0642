//! One change to a list of tokens, which may or may not leave a working program.

use crate::rust::expression::{can_start_expression, needs_brackets, precedence};
use crate::rust::syntax::{Tokens, closes, opens, split_generics, step, token_at};
use crate::rust::{join, tokens};
use std::ops::Range;

/// The most characters of code that a description repeats.
const EXCERPT: usize = 36;
/// How many tokens on each side of a change belong to its context.
const CONTEXT: usize = 2;
/// Of a longer run of tokens, a fingerprint holds only the start and the end.
const LONGEST_WHOLE: usize = 12;

/// Identifies an edit that was tried before, even if other parts of the program have changed since.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    /// The tokens that go and come.
    pub change: String,
    /// The tokens around them.
    context: String,
}

/// A range of tokens, and the tokens to put in its place.
pub type Splice = (Range<usize>, Tokens);

/// In the tokens of a splice, these stand for brackets that are kept only if they are needed.
const OPTIONAL_BRACKETS: [&str; 2] = ["⟮", "⟯"];

#[derive(Clone)]
pub struct Edit {
    /// In order, and not overlapping.
    pub splices: Vec<Splice>,
    /// Whether it keeps the meaning of ordinary code, if it compiles. Otherwise it is a guess.
    pub is_ordinary: bool,
    /// What it works on, if the tokens do not say that well.
    pub subject: Option<String>,
}

impl Edit {
    /// A guess that replaces one range.
    pub fn replace(code: &[String], old: Range<usize>, new: Tokens) -> Self {
        Self::new(code, vec![(old, new)])
    }

    /// A guess made of several splices, whose tokens may hold [`operand`]s.
    pub fn new(code: &[String], mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|(old, _)| (old.start, old.end));
        let mut edit = Self { splices, is_ordinary: false, subject: None };
        edit.settle_optional_brackets(code);
        edit
    }

    /// A guess that turns `code` into `edited`, by one splice from their first difference to their
    /// last.
    pub fn between(code: &[String], edited: &[String]) -> Self {
        let (start, kept) = common_ends(code, edited);
        Self::replace(code, start..code.len() - kept, edited[start..edited.len() - kept].to_vec())
    }

    pub fn ordinary_if(self, is_ordinary: bool) -> Self {
        Self { is_ordinary, ..self }
    }

    pub fn about(self, subject: String) -> Self {
        Self { subject: Some(subject), ..self }
    }

    pub fn apply(&self, code: &[String]) -> Tokens {
        self.apply_to(code, |_, token| token.clone())
    }

    /// Edits a list that has an item for each token. `make` is given a splice's range and each of its tokens.
    pub fn apply_to<T: Clone>(
        &self,
        items: &[T],
        make: impl Fn(&Range<usize>, &String) -> T,
    ) -> Vec<T> {
        let mut edited: Vec<T> = Vec::new();
        let mut at: usize = 0;
        for (old, new) in &self.splices {
            edited.extend_from_slice(&items[at.min(old.start)..old.start]);
            edited.extend(new.iter().map(|token| make(old, token)));
            at = at.max(old.end);
        }
        edited.extend_from_slice(&items[at..]);
        edited
    }

    /// Where the token at `position` is after this edit. `None` if the edit replaces it.
    pub fn new_position(&self, position: usize) -> Option<usize> {
        let mut moved = position;
        for (old, new) in self.splices.iter().filter(|(old, _)| old.start <= position) {
            if position < old.end {
                return None;
            }
            moved = moved + new.len() - old.len();
        }
        Some(moved)
    }

    /// The same edit at another place, if it fits in a program of `length` tokens.
    pub fn moved_to(&self, start: usize, length: usize) -> Option<Self> {
        let mut moved = self.clone();
        for (old, _) in &mut moved.splices {
            *old = old.start + start - self.start()..old.end + start - self.start();
        }
        moved.splices.iter().all(|(old, _)| old.end <= length).then_some(moved)
    }

    /// The tokens that each splice removes and inserts.
    pub fn changes<'a>(&'a self, code: &'a [String]) -> Vec<[&'a [String]; 2]> {
        self.splices.iter().map(|(old, new)| [&code[old.clone()], new]).collect()
    }

    pub fn start(&self) -> usize {
        self.splices.first().map_or(0, |(old, _)| old.start)
    }

    /// The bytes that it saves, which is 0 if it makes the program longer.
    pub fn saving(&self, code: &[String], edition: u16) -> usize {
        let (mut before, mut after) = (0, 0);
        for (old, new) in &self.splices {
            let [left, right] = context(code, old);
            before += join(&[left, &code[old.clone()], right].concat(), edition).len();
            after += join(&[left, new, right].concat(), edition).len();
        }
        before.saturating_sub(after)
    }

    pub fn fingerprint(&self, code: &[String]) -> Fingerprint {
        let ends = |tokens: &[String]| match tokens.len() {
            ..=LONGEST_WHOLE => tokens.concat(),
            length => [&tokens[..LONGEST_WHOLE / 2], &tokens[length - LONGEST_WHOLE / 2..]]
                .concat()
                .concat(),
        };
        let mut fingerprint = Fingerprint::default();
        for (old, new) in &self.splices {
            // Two long edits with the same ends are told apart by how many bytes they add.
            let growth = if new.is_empty() {
                0
            } else {
                new.concat().len().wrapping_sub(code[old.clone()].concat().len())
            };
            fingerprint.change += &format!("{:?}", (ends(&code[old.clone()]), ends(new), growth));
            fingerprint.context += &format!("{:?}", context(code, old));
        }
        fingerprint
    }

    /// Such as "`>=52` to `>51`". What stays the same at either end, up to a bracket, is left out.
    pub fn describe(&self, code: &[String], edition: u16) -> String {
        let (None, Some((old, new))) = (&self.subject, self.splices.first()) else {
            return self.subject.clone().unwrap_or_default();
        };
        let (mut old, mut new) = (&code[old.clone()], &new[..]);
        while !old.is_empty() && old.first() == new.first() && !opens(&old[0]) {
            (old, new) = (&old[1..], &new[1..]);
        }
        while !old.is_empty() && old.last() == new.last() && !closes(&old[old.len() - 1]) {
            (old, new) = (&old[..old.len() - 1], &new[..new.len() - 1]);
        }
        match new {
            [] => excerpt(old, edition),
            _ => format!("{} to {}", excerpt(old, edition), excerpt(new, edition)),
        }
    }

    /// Turns each pair of optional brackets into real ones, or removes it.
    fn settle_optional_brackets(&mut self, code: &[String]) {
        let [open, close] = OPTIONAL_BRACKETS;
        while let Some(index) =
            self.splices.iter().position(|(_, new)| new.iter().any(|t| t == open))
        {
            let earlier = self.splices[..index].iter();
            let offset = earlier.fold(self.splices[index].0.start, |at, (old, new)| {
                (at + new.len()).saturating_sub(old.len())
            });
            let real = |token: String| match token {
                _ if token == open => "(".to_owned(),
                _ if token == close => ")".to_owned(),
                _ => token,
            };
            let edited: Tokens = self.apply(code).into_iter().map(real).collect();

            // The first closing bracket and the last opening one before it are an innermost pair.
            let new = &mut self.splices[index].1;
            let end = new.iter().position(|token| token == close).expect("brackets come in pairs");
            let start = new[..end].iter().rposition(|token| token == open).expect("and in order");
            if are_brackets_needless(&edited, offset + start) {
                new.remove(end);
                new.remove(start);
            } else {
                (new[start], new[end]) = ("(".to_owned(), ")".to_owned());
            }
        }
    }
}

/// The tokens just before and just after `range`.
fn context<'a>(code: &'a [String], range: &Range<usize>) -> [&'a [String]; 2] {
    let end = code.len().min(range.end + CONTEXT);
    [&code[range.start.saturating_sub(CONTEXT)..range.start], &code[range.end..end]]
}

/// How many items the two share at their start, and how many of the rest at their end.
pub fn common_ends<T: PartialEq>(first: &[T], second: &[T]) -> (usize, usize) {
    let start = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    let from_end = first[start..].iter().rev().zip(second[start..].iter().rev());
    (start, from_end.take_while(|(a, b)| a == b).count())
}

/// An expression for a splice. It gets brackets only if its new place needs them.
pub fn operand(expression: &[String]) -> Tokens {
    let [open, close] = OPTIONAL_BRACKETS.map(|bracket| vec![bracket.to_owned()]);
    [open, expression.to_vec(), close].concat()
}

/// Whether the bracket at `open` holds one expression, which would mean the same without it.
pub fn are_brackets_needless(code: &[String], open: usize) -> bool {
    let Some(end) = step(code, open).filter(|_| can_start_expression(code, open)) else {
        return false;
    };
    // In `a as u8<b`, Rust takes the `<` for the start of generic arguments.
    let ends_in_cast = end >= 3 && code[end - 3] == "as" && token_at(code, end).starts_with('<');
    let own = precedence(code, open + 1..end - 1);
    own.is_some_and(|own| !needs_brackets(code, open..end, own)) && !ends_in_cast
}

/// The tokens of a piece of Rust that is written in the judge's own source.
pub fn rust(text: &str) -> Tokens {
    split_generics(&tokens(text).expect("the text is Rust"))
}

/// The start of some code, in backticks and on one line.
pub fn excerpt(tokens: &[String], edition: u16) -> String {
    let text = join(tokens, edition).replace(char::is_control, "\\n");
    let cut = if text.chars().count() > EXCERPT { "..." } else { "" };
    format!("`{text:.EXCERPT$}{cut}`")
}
