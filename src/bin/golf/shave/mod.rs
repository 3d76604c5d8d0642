//! Makes a Rust answer shorter, one small edit at a time. [`Shave::run`] is the whole flow.
//!
//! - `inputs` derives more cases, with the user's own program as their reference.
//! - `coverage` finds the branches that none of those reaches.
//! - `rewrites` has the rules, with `pattern`, `analysis` and `format` to help them. `formula` finds
//!   more edits by search.
//! - `search` tries the edits, `tester` runs them, and `batch` compiles many of them at once.

mod analysis;
mod batch;
mod coverage;
mod edit;
mod format;
mod formula;
mod inputs;
mod pattern;
mod rewrites;
mod search;
mod tester;
mod untyped;

pub use rewrites::RENAME;
pub use search::Step;

use crate::answer::{Answer, Source, Toolchain};
use crate::cli::{Error, Result, note};
use crate::console::count;
use crate::judge::{CaseResult, Denied, Options, Runner, Stats, Verdict, judge};
use crate::puzzles::{Case, Layout, Puzzle, Suite};
use crate::rust::syntax::{Tokens, split_generics};
use crate::rust::tokens;
use coverage::Branch;
use edit::excerpt;
use formula::Formulas;
use inputs::Derived;
use search::Search;
use std::time::Duration;
use tester::Tester;
use untyped::Untyped;

/// The most tokens of counted code, and the most bytes of the whole file.
const MOST_TOKENS: usize = 2_000;
const LARGEST_FILE: usize = 64 << 10;
/// Before the search, the original is judged on up to this many cases of a built-in suite.
const FIRST_CASES: usize = 64;
/// Added to the seed for a built-in puzzle's second suite.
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

pub enum Outcome<'a> {
    Shaved(Box<Shaved>),
    /// The verdict on an answer that fails as it was given.
    Failed(Verdict<'a>),
}

pub struct Shaved {
    /// The last one holds the result. It is empty if nothing shorter passed.
    pub steps: Vec<Step>,
    pub compared: Compared,
    /// The result without its parameters' types, if it is a closure and passes so.
    pub untyped: Option<Untyped>,
    /// The line of the original and the start of each branch that no compared input reached.
    pub unreached: Vec<String>,
    /// Whether the program can touch files, processes or the network, so that only its cases ran.
    pub reaches_outside: bool,
    /// The names of the rewrites that `--guess` would try.
    pub untried_guesses: Vec<&'static str>,
    /// The result's run on the closest far input on which it differs from the original, and the index
    /// of the first line in which that differs from a case.
    pub far_difference: Option<(CaseResult, usize)>,
}

/// On what the result agrees with the original.
pub enum Compared {
    /// After Ctrl-C, the size of the search's sample.
    Sample(usize),
    All {
        cases: usize,
        near: usize,
        far: usize,
    },
}

impl<'a> Shave<'a> {
    pub fn run(&self) -> Result<Outcome<'a>> {
        let (code, whole_file) = self.parse()?;
        let reaches_outside = analysis::reaches_outside(&whole_file);
        let guesses = !reaches_outside && (self.wants_guesses || self.puzzle.is_built_in());
        let cases = self.cases(self.suite)?;
        let spacing = if self.puzzle.is_built_in() { cases.len().div_ceil(FIRST_CASES) } else { 1 };
        let first_cases: Vec<Case> = cases.iter().step_by(spacing).cloned().collect();
        let (stats, mut original) =
            match self.judge(self.source, &first_cases, None, Denied::default())? {
                Verdict::Passed(stats, runner) => (stats, *runner),
                verdict => return Ok(Outcome::Failed(verdict)),
            };
        // To agree with the original, a result may need no allowance that the original did not.
        let used = stats.allowances.keys().copied().collect();
        original.options.denied = Denied::all_but(&used, self.options.rules.lenient);
        note(&format!("shaving {}, {}", self.source.name(), self.source.size()));

        // A built-in puzzle's suite stands for all legal inputs.
        let Derived { near, far } = match reaches_outside
            || self.puzzle.is_built_in()
            || self.puzzle.layout == Some(Layout::Output)
            || original.way.takes_no_input
        {
            true => Derived::default(),
            false => inputs::derive(&original, &whole_file, &cases, stats.slowest)?,
        };
        let (required_far, other_far) = if guesses { (Vec::new(), far) } else { (far, Vec::new()) };
        let mut required = Required { cases, near, far: required_far };
        let formulas = guesses.then(|| Formulas::new(self.suite.deep));
        let tester = Tester::new(self.source, self.toolchain, original.clone());
        let edition = self.toolchain.edition;
        let branches = match self.puzzle.is_built_in() {
            true => Vec::new(),
            false => coverage::unreached(&tester, &code, &required.all(), edition)?,
        };
        let (protected, unreached) =
            (coverage::protected(&code, &branches), self.describe(&code, &branches)?);
        let mut search = Search::new(tester, code, protected, formulas, edition);

        let mut shaved = Shaved {
            steps: Vec::new(),
            compared: Compared::Sample(0),
            untyped: None,
            unreached,
            reaches_outside,
            untried_guesses: Vec::new(),
            far_difference: None,
        };
        match self.search(&mut search, &first_cases, &mut required, &original) {
            Ok(Verdict::Passed(stats, result)) => {
                shaved.compared = required.compared(&stats);
                let examples: Vec<&str> = required.cases.iter().map(|case| &*case.input).collect();
                let difference = first_difference(&result, &other_far).unwrap_or_default();
                shaved.far_difference = difference.map(|run| {
                    let (_, line) = inputs::closest(&run.case.input, &examples);
                    (run, line)
                });
                shaved.untyped = Untyped::of(&search.last_step().tokens, &result.way, edition)
                    .filter(|untyped| {
                        let source = Source {
                            declared_type: Some(untyped.signature.clone()),
                            ..self.source.with_code(&untyped.code)
                        };
                        self.judge(&source, &first_cases, None, original.options.denied)
                            .is_ok_and(|verdict| verdict.passed())
                    });
                if !guesses && !reaches_outside {
                    shaved.untried_guesses = search.untried_guesses();
                }
            }
            Ok(verdict) => return Ok(Outcome::Failed(verdict)),
            Err(Error::Cancelled) => {
                shaved.compared = Compared::Sample(search.keep_only_tested_steps())
            }
            Err(error) => return Err(error),
        }
        shaved.steps = search.steps;
        shaved.steps.retain(|step| step.code.len() < self.source.code().len());
        Ok(Outcome::Shaved(Box::new(shaved)))
    }

    /// Searches until the result passes as a file of its own, with the real flags, and returns that
    /// verdict. Any other is the original's, on a case that was not among the `first_cases`.
    fn search(
        &self,
        search: &mut Search,
        first_cases: &[Case],
        required: &mut Required,
        original: &Runner,
    ) -> Result<Verdict<'a>> {
        let depends_on_layout = || {
            self.source
                .error("it fails once it is minified, so it depends on its layout or is flaky")
        };
        if !search.start(&[first_cases, &required.near, &required.far].concat())? {
            return Err(depends_on_layout());
        }
        let mut needs_second_suite = self.puzzle.is_built_in() && self.puzzle.generator.is_some();
        loop {
            search.run()?;
            // Guesses can fit an answer to its suite, so the result also faces that of a new seed.
            if needs_second_suite && search.steps.iter().any(|step| step.is_guess) {
                let seed = self.suite.first_seed().wrapping_add(SECOND_SEED_OFFSET);
                required.cases.extend(self.cases(Suite { seed: Some(seed), ..Suite::default() })?);
                needs_second_suite = false;
            }
            let result = self.source.with_code(&search.last_step().code);
            let all = required.all();
            let failed = match self.judge(
                &result,
                &all,
                self.suite.fresh.map(|_| self.suite),
                original.options.denied,
            )? {
                Verdict::Failed(failure) => Some(failure.result.case),
                Verdict::CompileError { .. } => None,
                passed => return Ok(passed),
            };
            // The original may vary on an input, as with the order of a `HashMap`.
            if let Some(case) = failed.as_ref().filter(|case| case.is_derived)
                && first_difference(original, &vec![case.clone(); 8])?.is_some()
            {
                required.near.retain(|other| other.input != case.input);
                required.far.retain(|other| other.input != case.input);
            } else if !search.back_off(failed.clone())? {
                return match self.judge(
                    self.source,
                    &failed.map_or(all, |case| vec![case]),
                    None,
                    Denied::default(),
                )? {
                    Verdict::Passed(..) => Err(depends_on_layout()),
                    verdict => Ok(verdict),
                };
            }
        }
    }

    /// The tokens of the counted code, and those of the whole file.
    fn parse(&self) -> Result<(Tokens, Tokens)> {
        let too_large = || {
            let (tokens, kilobytes) = (count(MOST_TOKENS, "token"), LARGEST_FILE >> 10);
            self.source.error(format!(
                "too large to shave; the limit is {tokens}, in a file of {kilobytes} KB"
            ))
        };
        let parse = |text: &str| {
            tokens(text)
                .map(|found| split_generics(&found))
                .map_err(|cause| self.source.error(cause))
        };
        let whole_file = Some(self.source.text.joined())
            .filter(|file| file.len() <= LARGEST_FILE)
            .ok_or_else(too_large)?;
        let code = Some(parse(&self.source.code_text()?)?).filter(|code| code.len() <= MOST_TOKENS);
        Ok((code.ok_or_else(too_large)?, parse(&String::from_utf8_lossy(&whole_file))?))
    }

    /// Where each of the `branches` of the `code` stands in the file, unless it is within another.
    fn describe(&self, code: &[String], branches: &[Branch]) -> Result<Vec<String>> {
        let (text, first_line) =
            (self.source.code_text()?, self.source.marker_lines.map_or(1, |[begin, _]| begin + 1));
        let line_of = |token: &str| {
            first_line + text[..token.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count()
        };
        // The tokens have been split since, so their bytes are counted.
        let lines: Vec<usize> = tokens(&text)
            .unwrap_or_default()
            .into_iter()
            .flat_map(|token| vec![line_of(token); token.len()])
            .collect();
        let outermost = branches.iter().filter(|branch| {
            !branches
                .iter()
                .any(|other| other.body.contains(&branch.test.start) && other.body != branch.body)
        });
        let describe = |Branch { body, test }: &Branch| {
            let (shown, words) = if body.is_empty() { (test, "the way past ") } else { (body, "") };
            let line = lines[code[..shown.start].concat().len()];
            format!("line {line}: {words}{}", excerpt(&code[shown.clone()], self.toolchain.edition))
        };
        Ok(outermost.map(describe).collect())
    }

    fn cases(&self, suite: Suite) -> Result<Vec<Case>> {
        self.puzzle
            .cases(Suite { fresh: None, seed: suite.seed.or(suite.fresh.map(|_| 0)), ..suite })
            .collect()
    }

    /// Judges a file of its own on `cases`, and then on those of any `suite`.
    fn judge(
        &self,
        source: &Source,
        cases: &[Case],
        suite: Option<Suite>,
        denied: Denied,
    ) -> Result<Verdict<'a>> {
        let measures_memory = self.options.memory.is_some();
        let options = Options { measures_memory, denied, ..self.options };
        let more = || suite.into_iter().flat_map(|suite| self.puzzle.cases(suite));
        let answer = Answer::File(source.clone(), self.toolchain.clone());
        judge(&answer, self.puzzle, || cases.iter().cloned().map(Ok).chain(more()), options)
    }
}

/// The cases on which the result must agree with the original.
struct Required {
    cases: Vec<Case>,
    near: Vec<Case>,
    far: Vec<Case>,
}

impl Required {
    fn all(&self) -> Vec<Case> {
        [&self.cases[..], &self.near, &self.far].concat()
    }

    fn compared(&self, stats: &Stats) -> Compared {
        let (near, far) = (self.near.len(), self.far.len());
        Compared::All { cases: stats.cases() - near - far, near, far }
    }
}

/// The run on the first of the `cases` that fails. One that cannot be passed to it is left out.
fn first_difference(runner: &Runner, cases: &[Case]) -> Result<Option<CaseResult>> {
    for case in cases {
        if let Some(result) = runner.hurried(Duration::from_secs(1)).try_case(case)?
            && !result.passed()
        {
            return Ok(Some(result));
        }
    }
    Ok(None)
}
