//! Makes a Rust answer shorter, one small edit at a time. [`Shave::run`] is the whole flow.
//!
//! - `rewrites` is the table of edits to try, with `pattern`, `analysis` and `format` to help it.
//!   `formula` finds more edits by search.
//! - `search` tries the edits in rounds, and `batch` compiles and runs many of them at once.

mod analysis;
mod batch;
mod edit;
mod format;
mod formula;
mod pattern;
mod rewrites;
mod search;

pub use rewrites::RENAME;
pub use search::Step;

use crate::answer::{Answer, Source, Toolchain};
use crate::cli::{Error, Result, note};
use crate::judge::{Options, Stats, Verdict, judge};
use crate::puzzles::{Case, Puzzle, Suite};
use crate::rust::syntax::{Tokens, split_generics};
use crate::rust::tokens;
use batch::Tester;
use formula::Formulas;
use search::Search;
use std::collections::HashSet;

/// A suite up to this size is used whole during the search. Of a larger one, a third as many.
const LARGEST_SAMPLE: usize = 128;
/// Added to the seed for the second suite, so that a generator's runs of seeds do not overlap.
const SECOND_SEED_OFFSET: u64 = 10_000;

/// What to shave, and how to judge it.
pub struct Shave<'a> {
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    pub puzzle: &'a Puzzle,
    pub suite: Suite,
    pub options: Options,
    /// Whether the user gave `--guess`.
    pub wants_guesses: bool,
}

pub struct Shaved {
    /// The last one holds the result. It is empty if nothing shorter passed.
    pub steps: Vec<Step>,
    /// How the result did as a file of its own, on all cases. `None` after Ctrl-C.
    pub stats: Option<Stats>,
    pub guessing: Guessing,
}

pub enum Guessing {
    On,
    /// With the names of the rewrites that `--guess` would try.
    Off(Vec<&'static str>),
    /// The program can touch files, other processes or the network.
    Refused,
}

impl Shave<'_> {
    /// The inner error is the verdict on an answer that fails as it was given.
    pub fn run(&self) -> Result<std::result::Result<Shaved, Verdict>> {
        let mut guessing = self.guessing()?;
        let code = self.parse(&self.source.code_text()?)?;
        let cases = self.all_cases(self.suite)?;
        let spacing =
            if cases.len() <= LARGEST_SAMPLE { 1 } else { cases.len() * 3 / LARGEST_SAMPLE };
        let sample: Vec<Case> = cases.iter().step_by(spacing).cloned().collect();
        let invocation = match self.judge(self.source, &sample, Suite::default())? {
            Verdict::Passed(_, invocation) => invocation,
            verdict => return Ok(Err(verdict)),
        };
        note(&format!("shaving {}, {}", self.source.name(), self.source.size()));

        let formulas = matches!(guessing, Guessing::On).then(|| Formulas::new(self.suite.deep));
        let tester = Tester::new(
            (self.source, self.toolchain),
            self.puzzle,
            self.options,
            invocation,
            &sample,
        )?;
        let mut search = Search::new(tester, code, formulas, self.toolchain.edition);
        let stats = match self.search_until_the_result_passes(&mut search, cases) {
            Ok(Ok(stats)) => Some(stats),
            Ok(Err(verdict)) => return Ok(Err(verdict)),
            Err(Error::Cancelled) => None,
            Err(error) => return Err(error),
        };
        if stats.is_none() {
            search.drop_untested_guesses();
        } else if let Guessing::Off(names) = &mut guessing {
            *names = search.untried_guesses();
        }
        let mut steps = search.steps;
        steps.retain(|step| step.code.len() < self.source.code().len());
        Ok(Ok(Shaved { steps, stats, guessing }))
    }

    fn search_until_the_result_passes(
        &self,
        search: &mut Search,
        mut cases: Vec<Case>,
    ) -> Result<std::result::Result<Stats, Verdict>> {
        let mut has_second_suite = false;
        loop {
            search.run()?;
            // Guesses can fit an answer to its cases, so the result also faces those of a new seed.
            if search.steps.iter().any(|step| step.is_guess)
                && self.puzzle.generator.is_some()
                && !has_second_suite
            {
                let seed = self.suite.first_seed().wrapping_add(SECOND_SEED_OFFSET);
                let mut known: HashSet<_> = cases.iter().map(|case| case.input.clone()).collect();
                let more = self.all_cases(Suite { seed: Some(seed), ..Suite::default() })?;
                cases.extend(more.into_iter().filter(|case| known.insert(case.input.clone())));
                has_second_suite = true;
            }
            let result = self.source.with_code(&search.last_step().code);
            let failed_case = match self.judge(
                &result,
                &cases,
                Suite { fresh: self.suite.fresh, ..Suite::default() },
            )? {
                Verdict::Passed(stats, _) => return Ok(Ok(stats)),
                Verdict::Failed(failure) => Some(failure.result.case),
                Verdict::CompileError { .. } => None,
            };
            if !search.back_off(failed_case.clone())? {
                let cases = failed_case.map_or(cases, |case| vec![case]);
                return match self.judge(self.source, &cases, Suite::default())? {
                    Verdict::Passed(..) => Err(self.source.error(
                        "it fails once it is minified, so it depends on its layout or is flaky",
                    )),
                    verdict => Ok(Err(verdict)),
                };
            }
        }
    }

    fn parse(&self, text: &str) -> Result<Tokens> {
        Ok(split_generics(&tokens(text).map_err(|cause| self.source.error(cause))?))
    }

    /// Guesses are on if the cases are a built-in puzzle's or a generator's, or if the user asks.
    fn guessing(&self) -> Result<Guessing> {
        let whole_file = self.parse(&String::from_utf8_lossy(&self.source.text.joined()))?;
        Ok(if analysis::reaches_outside(&whole_file) {
            Guessing::Refused
        } else if self.wants_guesses
            || self.puzzle.generator.is_some()
            || self.puzzle.built_in.is_exhaustive
        {
            Guessing::On
        } else {
            Guessing::Off(Vec::new())
        })
    }

    /// The suite's cases, with its batches of generated ones.
    fn all_cases(&self, suite: Suite) -> Result<Vec<Case>> {
        self.puzzle.cases(Suite { fresh: None, ..suite }).collect()
    }

    /// Judges a file of its own, with the real flags.
    fn judge(&self, source: &Source, cases: &[Case], suite: Suite) -> Result<Verdict> {
        let options = Options { measures_memory: self.options.memory.is_some(), ..self.options };
        judge(
            &Answer::File(source.clone(), self.toolchain.clone()),
            self.puzzle,
            cases
                .iter()
                .cloned()
                .map(Ok)
                .chain(suite.fresh.map(|_| self.puzzle.cases(suite)).into_iter().flatten()),
            options,
        )
    }
}
