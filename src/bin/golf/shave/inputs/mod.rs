//! More cases for shave, whose expected output is what the user's own program prints.
//!
//! `mutate` derives inputs from the cases. One is **near** if it stays within the ranges, lengths
//! and characters that `shape` finds in the cases, and **far** otherwise.

mod mutate;
mod shape;

use super::edit::common_ends;
use crate::cli::Result;
use crate::judge::{CaseResult, Options, Runner};
use crate::puzzles::Case;
use crate::run::{MB, cores, run_in_parallel};
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// An input is dropped if the original needs this much more than on its slowest case.
const EXTRA_TIME: Duration = Duration::from_millis(25);
const MEMORY: u64 = 256 * MB;
/// The inputs run from small to large. After this many slow ones, or this long, the rest are dropped.
const MOST_SLOW: usize = 20;
const TIME_BUDGET: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Derived {
    pub near: Vec<Case>,
    /// The closest to a case come first, and those with a new character such as `-` last.
    pub far: Vec<Case>,
}

/// `original` runs the user's program, whose tokens are `code`. It took `slowest` on the `cases`.
pub fn derive(
    original: &Runner,
    code: &[String],
    cases: &[Case],
    slowest: Duration,
) -> Result<Derived> {
    let examples: Vec<&str> = cases.iter().map(|case| &*case.input).collect();
    let options = Options { memory: Some(MEMORY), measures_memory: false, ..original.options };
    let runner = Runner { options, ..original.clone() };
    let [near, far] = mutate::derive(&examples, code)
        .map(|inputs| answer(&runner, inputs, slowest * 2 + EXTRA_TIME));
    let (mut far, examples) = (far?, &examples[..examples.len().min(500)]);
    let characters: HashSet<char> = examples.iter().flat_map(|example| example.chars()).collect();
    far.sort_by_cached_key(|case| {
        let is_new = |c: char| !c.is_ascii_digit() && !characters.contains(&c);
        (case.input.contains(is_new), closest(&case.input, examples).0)
    });
    Ok(Derived { near: near?, far })
}

/// For the example that is closest to the `input`: in how many bytes they differ, between what is the
/// same at both ends, and the index of the line where that starts.
pub fn closest(input: &str, examples: &[&str]) -> (usize, usize) {
    let distance = |example: &&str| {
        let (start, end) = common_ends(input.as_bytes(), example.as_bytes());
        let line = input.as_bytes()[..start].iter().filter(|&&byte| byte == b'\n').count();
        (input.len().max(example.len()) - start - end, line)
    };
    examples.iter().map(distance).min().unwrap_or_default()
}

/// Makes a case of each input on which the program ends soon and without an error.
fn answer(runner: &Runner, mut inputs: Vec<String>, timeout: Duration) -> Result<Vec<Case>> {
    inputs.sort_by_cached_key(|input| size(input));
    let (slow, started) = (AtomicUsize::new(0), Instant::now());
    let cases = run_in_parallel(&inputs, cores(), |_, input| {
        if slow.load(Relaxed) >= MOST_SLOW || started.elapsed() > TIME_BUDGET {
            return Ok(None);
        }
        let Some(result) = runner.hurried(timeout).try_case(&Case::derived(input, ""))? else {
            return Ok(None);
        };
        slow.fetch_add(usize::from(result.output.timed_out()), Relaxed);
        Ok(printed(&result).map(|output| Case::derived(input, &output)))
    })?;
    Ok(cases.into_iter().flatten().collect())
}

/// What a run gave, in the form of an expected output. `None` if it failed.
fn printed(result: &CaseResult) -> Option<String> {
    match &result.returned {
        _ if !result.output.succeeded() || !result.output.stderr.is_empty() => None,
        Some(returned) if result.comparer.package.is_none() => Some(returned.notation.clone()),
        _ => String::from_utf8(result.output.stdout.clone()).ok(),
    }
}

/// A sort key for "smallest first": the digits in the longest number, the length, and the text.
fn size(input: &str) -> (usize, usize, String) {
    let digits = input.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
    (digits.unwrap_or(0), input.len(), input.to_owned())
}
