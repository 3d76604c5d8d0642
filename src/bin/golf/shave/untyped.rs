//! A closure without the types of its parameters, as golf sites take it with a typed header.

use crate::answer::Way;
use crate::rust::expression::parameter_lists;
use crate::rust::join;
use crate::rust::syntax::{closure_start, token_at, type_end};

pub struct Untyped {
    pub code: String,
    /// Such as `|a,b|`.
    pub parameters: String,
    /// What `--type` must say.
    pub signature: String,
}

impl Untyped {
    /// `None` unless `code`, which is called in this `way`, is a closure that has such types.
    pub fn of(code: &[String], way: &Way, edition: u16) -> Option<Self> {
        let start = closure_start(code)?;
        let list = parameter_lists(code).into_iter().find(|list| list.start >= start)?;
        let (mut parameters, mut at): (Vec<String>, usize) = (Vec::new(), list.start);
        while at < list.end {
            parameters.push(code[at].clone());
            at = if token_at(code, at + 1) == ":" { type_end(code, at + 2) } else { at + 1 };
        }
        let untyped = [&code[..list.start], &parameters, &code[list.end..]].concat();
        let signature = way.function.as_ref().filter(|_| untyped.len() < code.len())?.signature();
        Some(Self {
            code: join(&untyped, edition),
            parameters: join(&parameters, edition),
            signature,
        })
    }
}
