//! Runs many test cases on all cores, and finds the first that fails.
//!
//! A case that fails is run again, alone. If it then passes, either the parallel runs disturbed
//! each other, as through a shared file, or the answer is flaky. To tell which, the answer must
//! pass many more runs, one at a time.

use super::compare::Leniency;
use super::runner::{CaseResult, Runner};
use crate::cli::{Error, Result, note};
use crate::console::{Progress, count};
use crate::puzzles::{Case, Suite};
use crate::run::{cores, run_in_parallel};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// After a failure that does not repeat, the clean runs needed for each run that it took to fail.
const CLEAN_RUNS_FACTOR: usize = 10;
/// An early failure would need too few, so this many are tried too, as far as this time allows.
const DESIRED_CLEAN_RUNS: (usize, Duration) = (400, Duration::from_secs(5));
/// How long a command may run before it is cancelled. If it were killed at once, it could leave a
/// lock or a half-written file in the user's folder, which would fail the next run.
const COMMAND_GRACE: Duration = Duration::from_secs(2);

/// Totals over the cases that passed.
#[derive(Clone, Default)]
pub struct Stats {
    pub cases: usize,
    pub items: usize,
    pub slowest: Duration,
    /// The most resident bytes, on systems that report it.
    pub peak_memory: Option<u64>,
    /// For each leniency, the number of cases that needed it.
    pub leniencies: BTreeMap<Leniency, usize>,
}

impl Stats {
    fn of(passed: &CaseResult) -> Self {
        Self {
            cases: 1,
            items: passed.case.items,
            slowest: passed.output.time,
            peak_memory: passed.output.peak_memory,
            leniencies: passed.leniencies.iter().flatten().map(|&needed| (needed, 1)).collect(),
        }
    }

    fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.items += other.items;
        self.slowest = self.slowest.max(other.slowest);
        self.peak_memory = self.peak_memory.max(other.peak_memory);
        for (leniency, cases) in other.leniencies {
            *self.leniencies.entry(leniency).or_default() += cases;
        }
    }
}

/// Runs `cases` and then the generated ones that `suite` asks for. The inner error is the first
/// case that fails.
pub fn run_suite(
    runner: &Runner,
    cases: &[Case],
    suite: Suite,
) -> Result<std::result::Result<Stats, CaseResult>> {
    let mut scheduler = Scheduler {
        runner,
        mode: Mode::Serial,
        progress: Progress::new("judging", cases.len()),
        deadline: None,
        stats: Stats::default(),
    };
    // The first case runs alone, since most wrong answers fail it.
    if let Some(failure) = scheduler.run_cases(&cases[..1])? {
        if failure.output.crashed() {
            runner.program.check_interpreter()?;
        }
        return Ok(Err(failure));
    }
    if cores() > 1 {
        scheduler.mode = Mode::ParallelHalfTimeout;
    }
    let failure = match scheduler.run_cases(&cases[1..])? {
        None => scheduler.run_generated_cases(suite)?,
        failure => failure,
    };
    Ok(failure.map_or(Ok(scheduler.stats), Err))
}

/// How cases are being run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// With half the timeout, so that finding and confirming a hang takes 1.5 timeouts and not 2.
    ParallelHalfTimeout,
    /// With the full timeout, once a case has turned out to need more than half.
    Parallel,
    /// One case at a time, once a case has failed in parallel but passed alone.
    Serial,
}

enum Outcome {
    Passed(Stats),
    Failed(Box<CaseResult>),
    /// An earlier case failed, or the time is up.
    Skipped,
}

struct Scheduler<'a> {
    runner: &'a Runner<'a>,
    mode: Mode,
    progress: Progress,
    /// No case is started after this time.
    deadline: Option<Instant>,
    stats: Stats,
}

impl Scheduler<'_> {
    /// Runs the batches that belong to the suite, and then under `--for` more until the time is up.
    fn run_generated_cases(&mut self, suite: Suite) -> Result<Option<CaseResult>> {
        let (puzzle, seed) = (self.runner.puzzle, suite.generator_seed());
        let batches = puzzle.batches_in(suite);
        for batch in 0..batches {
            let cases = puzzle.generate(seed, batch)?;
            self.progress = Progress::new(&format!("batch {}/{batches},", batch + 1), cases.len());
            if let Some(failure) = self.run_cases(&cases)? {
                return Ok(Some(failure));
            }
        }

        let Some(fresh) = suite.fresh.filter(|_| puzzle.can_generate()) else { return Ok(None) };
        let deadline = Instant::now() + fresh.duration;
        self.deadline = Some(deadline);
        self.progress = Progress::until("fresh cases", deadline);
        note(&format!("trying fresh cases for {:?}, from --seed {seed}", fresh.duration));
        let mut batch = batches;
        while !self.is_past_deadline() {
            if let Some(failure) = self.run_cases(&puzzle.generate(seed, batch)?)? {
                return Ok(Some(failure));
            }
            batch += 1;
        }
        Ok(None)
    }

    /// Returns the first of the `cases` that really fails, or else adds them to the stats.
    fn run_cases(&mut self, cases: &[Case]) -> Result<Option<CaseResult>> {
        let mut passed: Vec<Stats> = Vec::new();
        while let Some(mut failure) = self.run_until_failure(&cases[passed.len()..], &mut passed)? {
            // A timeout is too slow to repeat without need.
            if self.mode == Mode::Serial && failure.output.timed_out() {
                return Ok(Some(failure));
            }
            let alone = self.runner.run_case(&failure.case)?;
            if !alone.passed() {
                return Ok(Some(alone));
            } else if self.mode == Mode::Serial {
                failure.is_flaky = true;
                return Ok(Some(failure));
            }

            passed.push(Stats::of(&alone));
            self.progress.resume_at(passed.len());
            let was_only_slow =
                failure.output.timed_out() && alone.output.time > failure.output.time / 4;
            if was_only_slow && self.mode == Mode::ParallelHalfTimeout {
                note("note: a case took over half its time beside others, but passed alone");
                self.mode = Mode::Parallel;
            } else {
                self.mode = Mode::Serial;
                let runs_to_fail = self.stats.cases + passed.len();
                if let Some(again) = self.require_clean_runs(&failure, cases, runs_to_fail)? {
                    return Ok(Some(again));
                }
            }
        }
        passed.into_iter().for_each(|stats| self.stats.add(stats));
        Ok(None)
    }

    /// After a `failure` that did not repeat, runs the `cases` over and over, one at a time.
    fn require_clean_runs(
        &self,
        failure: &CaseResult,
        cases: &[Case],
        runs_to_fail: usize,
    ) -> Result<Option<CaseResult>> {
        let required = runs_to_fail * CLEAN_RUNS_FACTOR;
        note(&format!(
            "note: a case failed beside others ({}) but passed alone, so the runs disturb each \
             other or the answer is flaky; it must now pass {} on one core",
            failure.failure_name(),
            count(required, "run")
        ));
        let (progress, started) = (Progress::new("clean runs", required), Instant::now());
        let (desired, time_allowed) = DESIRED_CLEAN_RUNS;
        for (runs, case) in cases.iter().cycle().enumerate() {
            if runs >= required && (runs >= desired || started.elapsed() > time_allowed) {
                break;
            }
            let mut result = self.runner.run_case(case)?;
            if !result.passed() {
                result.is_flaky = self.runner.run_case(case)?.passed();
                return Ok(Some(result));
            }
            progress.step();
        }
        Ok(None)
    }

    /// Returns the earliest of the `cases` that fails, whichever thread finishes first. The cases
    /// before it are added to `passed`, and those after it are cancelled.
    fn run_until_failure(
        &self,
        cases: &[Case],
        passed: &mut Vec<Stats>,
    ) -> Result<Option<CaseResult>> {
        let runner = self.runner;
        let threads = if self.mode == Mode::Serial { 1 } else { cores() };
        let timeout_divisor = if self.mode == Mode::ParallelHalfTimeout { 2 } else { 1 };
        let grace = if runner.program.is_command() { COMMAND_GRACE } else { Duration::ZERO };
        let earliest_failure = AtomicUsize::new(usize::MAX);
        let outcomes = run_in_parallel(cases, threads, |index, case| {
            let is_needless = || earliest_failure.load(Relaxed) < index;
            if is_needless() || self.is_past_deadline() {
                return Ok(Outcome::Skipped);
            }
            let started = Instant::now();
            let cancel = || is_needless() && started.elapsed() >= grace;
            let timeout = runner.options.timeout_for(case) / timeout_divisor;
            let result = match runner.run_case_with(case, runner.invocation, timeout, &cancel) {
                Err(Error::Cancelled) if cancel() => return Ok(Outcome::Skipped),
                result => result?,
            };
            if result.passed() {
                self.progress.step();
                return Ok(Outcome::Passed(Stats::of(&result)));
            }
            earliest_failure.fetch_min(index, Relaxed);
            Ok(Outcome::Failed(Box::new(result)))
        })?;
        for outcome in outcomes {
            match outcome {
                Outcome::Passed(stats) => passed.push(stats),
                Outcome::Failed(failure) => return Ok(Some(*failure)),
                Outcome::Skipped => {}
            }
        }
        Ok(None)
    }

    fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}
