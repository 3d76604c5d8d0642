//! Runs many test cases on all cores, and finds the first that fails.
//!
//! Runs that happen at the same time can disturb each other, through a shared file or by competing
//! for the processor. So a failure counts only if the case also fails when it is run alone.

use super::compare::Leniency;
use super::runner::{CaseResult, Invocation, Runner};
use crate::cli::{Error, Result, note};
use crate::console::Progress;
use crate::puzzles::{Case, Fresh, Suite};
use crate::run::{NEVER_CANCEL, cores, run_in_parallel};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Totals over the cases that passed.
#[derive(Clone, Default)]
pub struct Stats {
    pub cases: usize,
    pub items: usize,
    pub slowest: Duration,
    /// The most resident bytes, on systems that report it.
    pub peak_memory: Option<u64>,
    pub leniencies: BTreeSet<Leniency>,
}

impl Stats {
    fn of(passed: &CaseResult) -> Self {
        Self {
            cases: 1,
            items: passed.case.items,
            slowest: passed.output.time,
            peak_memory: passed.output.peak_memory,
            leniencies: passed.leniencies.iter().flatten().copied().collect(),
        }
    }

    fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.items += other.items;
        self.slowest = self.slowest.max(other.slowest);
        self.peak_memory = self.peak_memory.max(other.peak_memory);
        self.leniencies.extend(other.leniencies);
    }
}

/// Runs `cases` and then the generated ones, and returns the first failure. The cases that pass
/// are added to `stats`.
pub fn run_suite(
    runner: &mut Runner,
    cases: &[Case],
    suite: Suite,
    stats: &mut Stats,
) -> Result<Option<CaseResult>> {
    let first = run_first_case(runner, cases)?;
    if !first.passed() {
        if first.output.crashed() {
            runner.program.check_interpreter(runner.options.edition)?;
        }
        return Ok(Some(first));
    }
    stats.add(Stats::of(&first));
    drop(first);

    let mode = if cores() > 1 { Mode::ParallelHalfTimeout } else { Mode::Serial };
    let progress = Progress::new("judging", cases.len() - 1);
    let mut scheduler = Scheduler { runner, mode, progress, deadline: None, stats };
    match (scheduler.run_cases(&cases[1..])?, suite.fresh) {
        (None, Some(fresh)) => scheduler.run_fresh_cases(fresh),
        (failure, _) => Ok(failure),
    }
}

/// Runs the first case alone. If it fails and the answer may choose its input format, the runner
/// switches to a format in which one of the first three cases passes.
fn run_first_case(runner: &mut Runner, cases: &[Case]) -> Result<CaseResult> {
    let first = runner.run_case(&cases[0])?;
    if first.passed() || first.output.timed_out() || runner.invocation.input_format.is_none() {
        return Ok(first);
    }
    for format in &runner.puzzle.input_formats()[1..] {
        let invocation = Invocation { input_format: Some(format), ..runner.invocation };
        for case in cases.iter().take(3) {
            let timeout = runner.options.timeout_for(case);
            if runner.run_case_with(case, invocation, timeout, NEVER_CANCEL)?.passes_leniently() {
                runner.invocation = invocation;
                return runner.run_case(&cases[0]);
            }
        }
    }
    Ok(first)
}

/// How cases are being run. Judging starts in the first mode, and moves on when it must.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// With half the timeout, so that finding and confirming a hang takes 1.5 timeouts and not 2.
    ParallelHalfTimeout,
    /// With the full timeout, once a case has turned out to need more than half.
    Parallel,
    /// One case at a time, once a case has failed in parallel but passed alone.
    Serial,
}

struct Scheduler<'a> {
    runner: &'a Runner<'a>,
    mode: Mode,
    progress: Progress,
    /// No case is started after this time.
    deadline: Option<Instant>,
    stats: &'a mut Stats,
}

impl Scheduler<'_> {
    /// `--for`: runs batches of generated cases until one fails or the time is up.
    fn run_fresh_cases(&mut self, Fresh { duration, seed }: Fresh) -> Result<Option<CaseResult>> {
        let deadline = Instant::now() + duration;
        self.deadline = Some(deadline);
        self.progress = Progress::until("fresh cases", deadline);
        let mut batch: u64 = 0;
        while !self.is_past_deadline() {
            let cases = self.runner.puzzle.generate(seed, batch)?;
            if cases.is_empty() {
                note("note: this puzzle has no cases beyond its suite");
                break;
            } else if batch == 0 {
                note(&format!("trying fresh cases for {duration:?}, from --seed {seed}"));
            }
            if let Some(failure) = self.run_cases(&cases)? {
                return Ok(Some(failure));
            }
            batch += 1;
        }
        Ok(None)
    }

    /// Returns the first of the `cases` that also fails when it is run alone.
    fn run_cases(&mut self, cases: &[Case]) -> Result<Option<CaseResult>> {
        let mut passed = Stats::default();
        while let Some(failure) = self.run_until_failure(&cases[passed.cases..], &mut passed)? {
            if self.mode == Mode::Serial {
                return Ok(Some(failure));
            }
            let alone = self.runner.run_case(&failure.case)?;
            if !alone.passed() {
                return Ok(Some(alone));
            }
            if failure.output.timed_out() && self.mode == Mode::ParallelHalfTimeout {
                passed.add(Stats::of(&alone));
                self.mode = Mode::Parallel;
                self.progress.resume_at(passed.cases);
                note("note: a case took over half its time beside others, but passed alone");
            } else {
                passed = Stats::default();
                self.mode = Mode::Serial;
                self.progress.resume_at(0);
                note(&format!(
                    "note: a case failed beside others ({}) but passed alone, so the runs \
                     disturb each other or the answer is flaky; judging again on one core",
                    failure.failure_name()
                ));
            }
        }
        self.stats.add(passed);
        Ok(None)
    }

    /// Returns the earliest of the `cases` that fails, whichever thread finishes first. The cases
    /// before it are added to `passed`, and those after it are cancelled.
    fn run_until_failure(&self, cases: &[Case], passed: &mut Stats) -> Result<Option<CaseResult>> {
        let runner = self.runner;
        let threads = if self.mode == Mode::Serial { 1 } else { cores() };
        let timeout_divisor = if self.mode == Mode::ParallelHalfTimeout { 2 } else { 1 };
        let earliest_failure = AtomicUsize::new(usize::MAX);
        let results = run_in_parallel(cases, threads, |index, case| {
            let cancel = || earliest_failure.load(Relaxed) < index;
            if cancel() || self.is_past_deadline() {
                return Ok(None);
            }
            let timeout = runner.options.timeout_for(case) / timeout_divisor;
            match runner.run_case_with(case, runner.invocation, timeout, &cancel) {
                Err(Error::Cancelled) if cancel() => Ok(None),
                Ok(result) if result.passed() => {
                    self.progress.step();
                    Ok(Some(Ok(Stats::of(&result))))
                }
                failure_or_error => {
                    earliest_failure.fetch_min(index, Relaxed);
                    Ok(Some(Err(failure_or_error?)))
                }
            }
        })?;
        for result in results.into_iter().flatten() {
            match result {
                Ok(stats) => passed.add(stats),
                Err(failure) => return Ok(Some(failure)),
            }
        }
        Ok(None)
    }

    fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}
