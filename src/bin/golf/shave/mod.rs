//! Makes a Rust answer shorter, one small edit at a time.
//!
//! `rewrites` is the table of edits to try, written with `pattern` or as functions in `cuts`,
//! `inline` and `names`. `search` tries them on a sample of the cases.

mod cuts;
mod edit;
mod inline;
mod names;
mod pattern;
mod rewrites;
mod search;

use crate::answer::{Answer, Source, Toolchain};
use crate::cli::{Result, note};
use crate::judge::{Options, Verdict, judge};
use crate::puzzles::{Puzzle, Suite};
use search::{Search, Step};

pub struct Shaved {
    pub steps: Vec<Step>,
    /// The seeds of the suites that the result passed.
    pub seeds: [u64; 2],
}

/// The inner error is the verdict on an answer that fails as it was given.
pub fn shave(
    source: &Source,
    toolchain: &Toolchain,
    puzzle: &dyn Puzzle,
    suite: Suite,
    options: Options,
) -> Result<std::result::Result<Shaved, Verdict>> {
    let cases = puzzle.cases(suite)?;
    let answer = Answer::File(source.clone(), toolchain.clone());
    let mut search = match judge(&answer, puzzle, &cases, Suite { fresh: None, ..suite }, options)?
    {
        Verdict::Passed(stats, invocation) => {
            Search::new(source, toolchain, puzzle, options, invocation, stats.slowest, &cases)?
        }
        verdict => return Ok(Err(verdict)),
    };
    note(&format!("shaving {}, {}", source.name(), source.size()));

    // Many small steps can fit an answer to its cases, so the result also faces another seed's.
    let mut seeds = [suite.seed.unwrap_or(0); 2];
    loop {
        search.run()?;
        if search.steps.is_empty() {
            break;
        }
        seeds[1] = seeds[1].wrapping_add(1);
        let both = [cases.clone(), puzzle.cases(Suite { seed: Some(seeds[1]), ..suite })?].concat();
        match judge(
            &Answer::File(search.result(), toolchain.clone()),
            puzzle,
            &both,
            suite,
            options,
        )? {
            Verdict::Passed(..) => break,
            Verdict::Failed(failure) if search.back_off(failure.original.clone())? => {}
            verdict => return Ok(Err(verdict)),
        }
    }
    Ok(Ok(Shaved { steps: search.steps, seeds }))
}
