//! A greedy search: of the edits that pass a few cases, keep the one that saves most, and repeat.

use super::edit::Edit;
use super::rewrites::{STAGES, edits};
use crate::answer::{Source, Toolchain};
use crate::cli::Result;
use crate::console::Progress;
use crate::judge::{Invocation, Options, Runner};
use crate::puzzles::{Case, Puzzle};
use crate::run::{Program, cores, run_in_parallel};
use crate::rust::syntax::{Tokens, split_generics};
use crate::rust::{join, tokens};
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// About how many cases, spread over the suite, each edit must pass.
const PROBES: usize = 40;

pub struct Step {
    pub change: String,
    pub code: String,
    tokens: Tokens,
}

pub struct Search<'a> {
    source: &'a Source,
    toolchain: &'a Toolchain,
    puzzle: &'a dyn Puzzle,
    options: Options,
    invocation: Invocation,
    probes: Vec<Case>,
    original: Tokens,
    pub steps: Vec<Step>,
    /// Programs that failed, and the surroundings of the edits that made them.
    failed: Mutex<HashSet<String>>,
    failed_edits: Mutex<HashSet<[String; 2]>>,
}

impl<'a> Search<'a> {
    pub fn new(
        source: &'a Source,
        toolchain: &'a Toolchain,
        puzzle: &'a dyn Puzzle,
        mut options: Options,
        invocation: Invocation,
        slowest: Duration,
        cases: &[Case],
    ) -> Result<Self> {
        // Many edits loop for ever, and need not be waited for.
        options.timeout = options.timeout.min(slowest * 3 + Duration::from_millis(500));
        let probes = cases.iter().step_by((cases.len() / PROBES).max(1)).cloned().collect();
        let code = source.code_text()?.replace("\r\n", "\n");
        let original = split_generics(&tokens(&code).map_err(|cause| source.error(cause))?);
        let (failed, failed_edits) = Default::default();
        Ok(Self {
            source,
            toolchain,
            puzzle,
            options,
            invocation,
            probes,
            original,
            steps: Vec::new(),
            failed,
            failed_edits,
        })
    }

    pub fn result(&self) -> Source {
        self.steps.last().map_or(self.source.clone(), |step| self.source.with_code(&step.code))
    }

    pub fn run(&mut self) -> Result<()> {
        let minify = Edit::named("minify".to_owned(), Vec::new());
        self.steps.extend(self.first_to_pass(&[minify])?);
        while let Some(step) = self.next_step()? {
            self.steps.push(step);
        }
        Ok(())
    }

    /// Undoes steps until `case` passes, and holds all later edits to it. False if the answer
    /// fails it as given.
    pub fn back_off(&mut self, case: Case) -> Result<bool> {
        self.probes.insert(0, case);
        while let Some(step) = self.steps.pop() {
            self.failed.get_mut().expect("no thread panics").insert(step.code);
            if self.passes(&self.result())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Edits that failed in the same surroundings come after the others, as other changes seldom
    /// help them. Those of the last stage are too many to try twice.
    fn next_step(&self) -> Result<Option<Step>> {
        let (last, earlier) = STAGES.split_last().expect("there are stages");
        let first_tries = earlier.iter().map(|stage| (stage, false));
        let second_tries = earlier.iter().map(|stage| (stage, true));
        for (stage, retrying) in first_tries.chain(second_tries).chain([(last, false)]) {
            let mut ranked: Vec<(usize, Edit)> = Vec::new();
            for edit in edits(stage, self.tokens()) {
                let around = edit.surroundings(self.tokens(), self.toolchain.edition);
                let saving = around[0].len().saturating_sub(around[1].len());
                let is_new = !self.failed_edits.lock().expect("no thread panics").contains(&around);
                if saving > 0 && (is_new || retrying) {
                    ranked.push((saving, edit));
                }
            }
            ranked.sort_by_key(|&(saving, _)| std::cmp::Reverse(saving));
            let edits: Vec<Edit> = ranked.into_iter().map(|(_, edit)| edit).collect();
            if let Some(step) = self.first_to_pass(&edits)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    fn first_to_pass(&self, edits: &[Edit]) -> Result<Option<Step>> {
        let (before, edition, size) =
            (self.tokens(), self.toolchain.edition, self.result().code().len());
        let progress = Progress::new(&format!("{size} bytes; edit"), edits.len());
        let first = AtomicUsize::new(usize::MAX);
        let try_edit = |place: usize, edit: &Edit| -> Result<Option<Step>> {
            if first.load(Relaxed) < place {
                return Ok(None);
            }
            progress.step();
            let tokens = edit.apply(before);
            let code = join(&tokens, edition);
            let is_new = !self.failed.lock().expect("no thread panics").contains(&code);
            if code.len() < size && is_new && self.passes(&self.source.with_code(&code))? {
                first.fetch_min(place, Relaxed);
                return Ok(Some(Step { change: edit.describe(before, edition), code, tokens }));
            }
            self.failed.lock().expect("no thread panics").insert(code);
            let around = edit.surroundings(before, edition);
            self.failed_edits.lock().expect("no thread panics").insert(around);
            Ok(None)
        };
        let passed = run_in_parallel(edits, cores(), try_edit)?;
        Ok(passed.into_iter().flatten().next())
    }

    fn passes(&self, source: &Source) -> Result<bool> {
        let Self { puzzle, options, invocation, .. } = *self;
        let text = source.program_text(invocation.form.wrapper(false)).joined();
        let Ok(program) = Program::build_text("a.rs".as_ref(), &text, self.toolchain)? else {
            return Ok(false);
        };
        let runner = Runner { program, puzzle, options, invocation };
        for case in &self.probes {
            if !runner.run_case(case)?.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn tokens(&self) -> &[String] {
        self.steps.last().map_or(&self.original, |step| &step.tokens)
    }
}
