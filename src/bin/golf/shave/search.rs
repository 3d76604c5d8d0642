//! A greedy search in rounds. Each round tries many edits at once, each on its own. It then applies
//! those of the earliest stage that worked, the largest saving first, as far as they fit together.
//!
//! A step is kept as soon as it compiles. The steps are run later, along with the next round's
//! edits, and one that fails is undone with all that came after it.

use super::coverage::{marks_after, touches};
use super::edit::{Edit, Fingerprint};
use super::formula::Formulas;
use super::rewrites::{Rewrite, STAGES, Testing};
use super::tester::{Tester, Variant};
use crate::cli::Result;
use crate::console::Progress;
use crate::judge::Runner;
use crate::puzzles::Case;
use crate::rust::join;
use crate::rust::syntax::Tokens;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

const FORMULA: &str = "formula";
/// The most edits that one round tries, which bounds its memory.
const LARGEST_ROUND: usize = 400;
/// New steps are run at least this often, so that Ctrl-C finds a recent result that was checked.
const TEST_INTERVAL: Duration = Duration::from_secs(2);

/// Runs one round, and returns false if it had nothing to try.
type Pass = fn(&mut Search) -> Result<bool>;

/// After each round, the search starts again from the first pass.
const PASSES: [(&str, Pass); 4] = [
    ("rules", |search| search.try_stages(false)),
    ("formulas", |search| search.try_formulas(false)),
    ("last rules", |search| search.try_stages(true)),
    ("retry", |search| Ok(search.reopen_failed_edits())),
];

/// The program after one more edit.
pub struct Step {
    /// The name of the rewrite, and what it changed.
    pub name: &'static str,
    pub detail: String,
    pub is_guess: bool,
    pub code: String,
    pub tokens: Tokens,
    /// For each token, whether a guess must leave it alone.
    protected: Vec<bool>,
    fingerprint: Fingerprint,
}

/// An edit that would make the current program shorter.
struct Candidate {
    /// An index into [`STAGES`].
    stage: usize,
    /// `None` for a formula.
    rewrite: Option<&'static Rewrite>,
    edit: Edit,
    saving: usize,
    fingerprint: Fingerprint,
}

/// What happened when an edit was tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// With the size of the program on which it was tried.
    Worked(usize),
    DidNotCompile,
    FailedACase,
}

pub struct Search<'a> {
    tester: Tester<'a>,
    /// `None` if no guesses may be made.
    formulas: Option<Formulas>,
    edition: u16,
    /// The first is the minified answer.
    pub steps: Vec<Step>,
    /// How many of the steps are known to pass the sample.
    tested_steps: usize,
    last_test: Instant,
    size_at_last_retry: usize,
    outcomes: HashMap<Fingerprint, Outcome>,
    /// Changes that failed in some context. They seldom work in another, so they start no round.
    failed_changes: HashSet<String>,
}

impl<'a> Search<'a> {
    pub fn new(
        tester: Tester<'a>,
        tokens: Tokens,
        protected: Vec<bool>,
        formulas: Option<Formulas>,
        edition: u16,
    ) -> Self {
        let (code, fingerprint) = (join(&tokens, edition), Fingerprint::default());
        let minified = Step {
            name: "minify",
            detail: String::new(),
            is_guess: false,
            code,
            tokens,
            protected,
            fingerprint,
        };
        Self {
            tester,
            formulas,
            edition,
            steps: vec![minified],
            tested_steps: 0,
            last_test: Instant::now(),
            size_at_last_retry: usize::MAX,
            outcomes: HashMap::new(),
            failed_changes: HashSet::new(),
        }
    }

    pub fn last_step(&self) -> &Step {
        self.steps.last().expect("the first step is never removed")
    }

    /// Chooses the sample among the `cases`. Returns false if the minified answer passes none.
    pub fn start(&mut self, cases: &[Case]) -> Result<bool> {
        self.tested_steps = usize::from(self.tester.choose_sample(&self.steps[0].code, cases)?);
        Ok(self.tested_steps > 0)
    }

    /// Goes on until no edit is left that works.
    pub fn run(&mut self) -> Result<()> {
        let progress = Progress;
        // Tables come first, since inlining can take their variable away.
        self.try_formulas(true)?;
        'rounds: loop {
            if self.last_test.elapsed() > TEST_INTERVAL && self.tested_steps < self.steps.len() {
                self.test_steps(&self.tester.build(&code_of(&self.steps[self.tested_steps..]))?)?;
            }
            for (name, pass) in PASSES {
                progress
                    .show(&format!("{} bytes so far, trying {name}", self.last_step().code.len()));
                if pass(self)? {
                    continue 'rounds;
                }
            }
            return Ok(());
        }
    }

    /// An edit that did not compile may do so now. Returns false if nothing has changed since.
    fn reopen_failed_edits(&mut self) -> bool {
        self.failed_changes.clear();
        for candidate in self.candidates(false) {
            if self.outcome(&candidate) == Some(Outcome::DidNotCompile) {
                self.outcomes.remove(&candidate.fingerprint);
            }
        }
        let size = self.last_step().code.len();
        size != std::mem::replace(&mut self.size_at_last_retry, size)
    }

    /// After the result failed `case`, adds that to the sample and undoes the step that is to
    /// blame. Returns false if there is none, since the answer fails it even when only minified.
    pub fn back_off(&mut self, case: Option<Case>) -> Result<bool> {
        self.tester.sample.splice(..0, case);
        (self.tested_steps, self.size_at_last_retry) = (1, usize::MAX);
        self.formulas.iter_mut().for_each(Formulas::forget);
        self.outcomes.retain(|_, outcome| !matches!(outcome, Outcome::Worked(_)));
        let programs = self.tester.build(&code_of(&self.steps))?;
        if self.steps.len() == 1 || !self.tester.passes(&programs[0])? {
            return Ok(false);
        }
        // If the failure shows only under the real flags, the last step takes the blame.
        if self.test_steps(&programs[1..])? {
            self.undo_from(self.steps.len() - 1);
        }
        Ok(true)
    }

    /// Returns the size of the sample that those steps have passed.
    pub fn keep_only_tested_steps(&mut self) -> usize {
        self.steps.truncate(self.tested_steps);
        self.tester.sample.len()
    }

    /// The names of the rewrites that have guesses to offer on the current program.
    pub fn untried_guesses(&self) -> Vec<&'static str> {
        let mut names =
            Vec::from_iter(Formulas::could_apply(&self.last_step().tokens).then_some(FORMULA));
        for candidate in self.candidates(true) {
            if !candidate.edit.is_ordinary && !names.contains(&candidate.name()) {
                names.push(candidate.name());
            }
        }
        names
    }

    /// Runs one round. Returns false if there is nothing promising left to try.
    fn try_stages(&mut self, includes_last: bool) -> Result<bool> {
        let mut candidates = self.candidates(includes_last);
        candidates.retain(|candidate| self.is_open(candidate));
        candidates.truncate(LARGEST_ROUND);
        let promising: Vec<&Candidate> =
            candidates.iter().filter(|c| self.is_promising(c)).collect();
        let Some(stage) = promising.first().map(|first| first.stage) else { return Ok(false) };
        // Running costs much more than a type check, so once it is needed, all stages join in.
        if !promising.iter().any(|c| c.stage == stage && self.needs_running(c)) {
            candidates
                .retain(|candidate| candidate.stage <= stage && !self.needs_running(candidate));
            self.type_check(&candidates)?;
        } else if !self.build_and_run(&candidates)? {
            return Ok(true);
        }
        self.apply_those_that_worked(candidates)?;
        Ok(true)
    }

    /// Runs one round of formulas. Returns false if there was none to try.
    fn try_formulas(&mut self, only_tables: bool) -> Result<bool> {
        let tokens = self.last_step().tokens.clone();
        let Some(formulas) = &mut self.formulas else { return Ok(false) };
        let edits = formulas.edits(&self.tester, &tokens, only_tables, self.edition)?;
        let mut candidates: Vec<Candidate> =
            edits.into_iter().filter_map(|edit| self.candidate(0, None, edit)).collect();
        candidates.retain(|candidate| self.is_open(candidate));
        candidates.sort_by_key(|candidate| Reverse(candidate.saving));
        let has_candidates = !candidates.is_empty();
        self.type_check(&candidates)?;
        self.apply_those_that_worked(candidates)?;
        Ok(has_candidates)
    }

    /// The edits that save bytes, by stage and then by saving.
    fn candidates(&self, includes_last: bool) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        for (index, stage) in STAGES
            .iter()
            .enumerate()
            .filter(|(_, stage)| includes_last || stage.testing != Testing::Last)
        {
            for rewrite in &stage.rewrites {
                let edits = rewrite.edits(&self.last_step().tokens).into_iter();
                candidates
                    .extend(edits.filter_map(|edit| self.candidate(index, Some(rewrite), edit)));
            }
        }
        candidates.sort_by_key(|candidate| {
            (candidate.stage, Reverse(candidate.saving), !candidate.edit.is_ordinary)
        });
        candidates
    }

    fn candidate(
        &self,
        stage: usize,
        rewrite: Option<&'static Rewrite>,
        edit: Edit,
    ) -> Option<Candidate> {
        let Step { tokens, protected, .. } = self.last_step();
        if !edit.is_ordinary && touches(&edit, protected) {
            return None;
        }
        let saving = Some(edit.saving(tokens, self.edition)).filter(|&saving| saving > 0)?;
        Some(Candidate { stage, rewrite, saving, fingerprint: edit.fingerprint(tokens), edit })
    }

    fn outcome(&self, candidate: &Candidate) -> Option<Outcome> {
        self.outcomes.get(&candidate.fingerprint).copied()
    }

    /// Whether the candidate is allowed, and has not failed before.
    fn is_open(&self, candidate: &Candidate) -> bool {
        let is_allowed = candidate.edit.is_ordinary || self.formulas.is_some();
        is_allowed && matches!(self.outcome(candidate), None | Some(Outcome::Worked(_)))
    }

    /// Whether the candidate has worked, or is a change that has never failed.
    fn is_promising(&self, candidate: &Candidate) -> bool {
        self.outcome(candidate).is_some()
            || !self.failed_changes.contains(&candidate.fingerprint.change)
    }

    fn needs_running(&self, candidate: &Candidate) -> bool {
        let is_trusted =
            candidate.edit.is_ordinary || STAGES[candidate.stage].testing == Testing::CompileOnly;
        !is_trusted && self.outcome(candidate).is_none()
    }

    /// The candidates that have not been tried yet, and the program that each would make.
    fn untried<'c>(&self, candidates: &'c [Candidate]) -> (Vec<&'c Candidate>, Vec<String>) {
        let tokens = &self.last_step().tokens;
        let untried = candidates.iter().filter(|candidate| self.outcome(candidate).is_none());
        untried
            .map(|candidate| (candidate, join(&candidate.edit.apply(tokens), self.edition)))
            .unzip()
    }

    /// Tries the candidates without running them.
    fn type_check(&mut self, candidates: &[Candidate]) -> Result<()> {
        let (untried, variants) = self.untried(candidates);
        for (candidate, compiles) in untried.into_iter().zip(self.tester.type_check(&variants)?) {
            self.record(candidate, if compiles { self.worked() } else { Outcome::DidNotCompile });
        }
        Ok(())
    }

    /// Tries the candidates on the sample. Returns false if an earlier step had to be undone.
    fn build_and_run(&mut self, candidates: &[Candidate]) -> Result<bool> {
        let (untried, variants) = self.untried(candidates);
        let untested_steps = code_of(&self.steps[self.tested_steps..]);
        let mut programs = self.tester.build(&[variants, untested_steps].concat())?;
        if !self.test_steps(&programs.split_off(untried.len()))? {
            return Ok(false);
        }
        let guesses =
            untried.iter().zip(&programs).filter(|(candidate, _)| !candidate.edit.is_ordinary);
        let guesses: Vec<&Runner> = guesses.filter_map(|(_, program)| program.as_ref()).collect();
        let mut passed = self.tester.screen(&guesses)?.into_iter();
        for (candidate, program) in untried.into_iter().zip(&programs) {
            let outcome = match program {
                None => Outcome::DidNotCompile,
                Some(_) if candidate.edit.is_ordinary || passed.next() == Some(true) => {
                    self.worked()
                }
                Some(_) => Outcome::FailedACase,
            };
            self.record(candidate, outcome);
        }
        Ok(true)
    }

    fn worked(&self) -> Outcome {
        Outcome::Worked(self.last_step().code.len())
    }

    fn record(&mut self, candidate: &Candidate, outcome: Outcome) {
        if outcome != self.worked() {
            self.failed_changes.insert(candidate.fingerprint.change.clone());
        }
        self.outcomes.insert(candidate.fingerprint.clone(), outcome);
    }

    /// Applies the earliest stage's candidates that worked, and keeps the steps while they compile.
    fn apply_those_that_worked(&mut self, mut candidates: Vec<Candidate>) -> Result<()> {
        candidates.retain(|candidate| matches!(self.outcome(candidate), Some(Outcome::Worked(_))));
        let (first_new, base) = (self.steps.len(), self.last_step().tokens.clone());
        let is_just_tried = |first: &Candidate| self.outcome(first) == Some(self.worked());
        let known_to_compile = usize::from(candidates.first().is_some_and(is_just_tried));
        let mut applied: Vec<Edit> = Vec::new();
        for candidate in candidates.iter().take_while(|other| other.stage == candidates[0].stage) {
            let Some(edit) = self.find_again(candidate, &base, &applied) else { continue };
            let step = self.step_after(candidate.name(), &edit);
            let has_failed = self.outcomes.get(&step.fingerprint) == Some(&Outcome::FailedACase);
            let is_allowed = edit.is_ordinary || !touches(&edit, &self.last_step().protected);
            if step.code.len() < self.last_step().code.len() && !has_failed && is_allowed {
                self.steps.push(step);
                applied.push(edit);
            } else if applied.is_empty() {
                self.record(candidate, Outcome::FailedACase);
            }
        }

        let new_steps = self.steps.split_off(self.steps.len().min(first_new + known_to_compile));
        let compiles = self.tester.type_check(&code_of(&new_steps))?;
        for (step, compiles) in new_steps.into_iter().zip(compiles) {
            if !compiles {
                self.outcomes.insert(step.fingerprint, Outcome::DidNotCompile);
                break;
            }
            self.steps.push(step);
        }
        Ok(())
    }

    /// The edit that a candidate for the `base` program has become after the `applied` edits. Its
    /// rewrite is asked again, since those may have removed its place or made it a guess.
    fn find_again(&self, candidate: &Candidate, base: &[String], applied: &[Edit]) -> Option<Edit> {
        let (old, tokens) = (&candidate.edit, &self.last_step().tokens);
        if applied.is_empty() {
            return Some(old.clone());
        }
        let start = applied.iter().try_fold(old.start(), |start, edit| edit.new_position(start))?;
        let mut edits = match candidate.rewrite {
            Some(rewrite) => rewrite.edits(tokens),
            None => Vec::from_iter(old.moved_to(start, tokens.len())),
        };
        edits.retain(|edit| {
            let is_alike = edit.start() == start
                && edit.subject == old.subject
                && edit.is_ordinary == old.is_ordinary;
            is_alike && (edit.is_ordinary || edit.changes(tokens) == old.changes(base))
        });
        edits
            .into_iter()
            .min_by_key(|edit| edit.saving(tokens, self.edition).abs_diff(candidate.saving))
    }

    fn step_after(&self, name: &'static str, edit: &Edit) -> Step {
        let before = &self.last_step().tokens;
        let tokens = edit.apply(before);
        Step {
            name,
            detail: edit.describe(before, self.edition),
            is_guess: !edit.is_ordinary,
            code: join(&tokens, self.edition),
            protected: marks_after(edit, before, &self.last_step().protected),
            tokens,
            fingerprint: edit.fingerprint(before),
        }
    }

    /// Runs the last of the untested steps' `programs`. If it fails, undoes the first step that
    /// does, and returns false.
    fn test_steps(&mut self, programs: &[Variant]) -> Result<bool> {
        if programs.last().map_or(Ok(true), |last| self.tester.passes(last))? {
            (self.tested_steps, self.last_test) = (self.steps.len(), Instant::now());
            return Ok(true);
        }
        // A binary search: the programs before `low` are taken to pass, and the one at `high`
        // fails.
        let (mut low, mut high) = (0, programs.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if self.tester.passes(&programs[middle])? { low = middle + 1 } else { high = middle }
        }
        self.undo_from(self.tested_steps + high);
        Ok(false)
    }

    /// Removes the step at `index` and all after it. Its edit is not tried again.
    fn undo_from(&mut self, index: usize) {
        self.outcomes.insert(self.steps[index].fingerprint.clone(), Outcome::FailedACase);
        self.steps.truncate(index);
        self.tested_steps = index;
    }
}

impl Candidate {
    fn name(&self) -> &'static str {
        self.rewrite.map_or(FORMULA, |rewrite| rewrite.name)
    }
}

fn code_of(steps: &[Step]) -> Vec<String> {
    steps.iter().map(|step| step.code.clone()).collect()
}
