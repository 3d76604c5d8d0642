//! Runs a program on many test cases on all cores, and finds the first that fails.
//!
//! A case that fails is run again, alone. If it then passes, either the parallel runs disturbed
//! each other, as through a shared file, or the answer is flaky. To tell which, the answer must
//! pass many more runs, one at a time.

use super::result::CaseResult;
use super::runner::Runner;
use super::stats::Stats;
use crate::cli::{Error, Result, note};
use crate::console::{Progress, count};
use crate::puzzles::Case;
use crate::run::{cores, run_in_parallel};
use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// After a failure that does not repeat, the clean runs needed for each run that it took to fail.
const CLEAN_RUNS_FACTOR: usize = 10;
/// An early failure would need too few, so this many are tried too, as far as this time allows.
const DESIRED_CLEAN_RUNS: (usize, Duration) = (400, Duration::from_secs(5));
/// How long a command may run before it is cancelled. If it were killed at once, it could leave a
/// lock or a half-written file in the user's folder, which would fail the next run.
const COMMAND_GRACE: Duration = Duration::from_secs(2);
/// The most cases that are held at a time, so that an endless stream needs no more memory.
const ROUND: usize = 256;

pub type Stream<'a> = &'a mut (dyn Iterator<Item = Result<Case>> + Send);

/// Returns the first of the `cases` that really fails. Those that pass are added to `stats`.
pub fn first_failure(
    runner: &Runner,
    cases: Stream,
    stats: &mut Stats,
) -> Result<Option<CaseResult>> {
    let mut queue = Queue { put_back: VecDeque::new(), stream: cases, taken: Vec::new() };
    // Under `--any-values`, a case is compared with the earlier ones, so their order must be fixed.
    let mut threads = if runner.options.rules.any_values { 1 } else { cores() };
    loop {
        // The first case runs alone, since most wrong answers fail it.
        let (size, is_alone) = if stats.runs == 0 { (1, true) } else { (ROUND, threads == 1) };
        let Some(mut failure) = run_round(runner, &mut queue, size, threads, stats)? else {
            if queue.taken.len() < size {
                return Ok(None);
            }
            continue;
        };
        // A timeout is too slow to repeat without need, and a `HashSet` may have the right order by luck.
        if (is_alone && failure.output.timed_out()) || failure.differs_only_in_order() {
            return Ok(Some(failure));
        }
        let alone = runner.run_case(&failure.case)?;
        if !alone.passed() {
            return Ok(Some(alone));
        } else if is_alone {
            failure.is_flaky = true;
            return Ok(Some(failure));
        }
        stats.add(&alone);
        threads = 1;
        if let Some(again) = require_clean_runs(runner, &failure, &queue.taken, stats.runs)? {
            return Ok(Some(again));
        }
    }
}

/// The cases that are still to run.
struct Queue<'a> {
    /// Cases that were cut short since an earlier one failed.
    put_back: VecDeque<Case>,
    stream: Stream<'a>,
    /// The cases of the last round.
    taken: Vec<Case>,
}

/// Runs up to `size` cases, and returns the earliest that fails, whichever thread finishes first.
/// The later ones are cancelled and put back.
fn run_round(
    runner: &Runner,
    queue: &mut Queue,
    size: usize,
    threads: usize,
    stats: &mut Stats,
) -> Result<Option<CaseResult>> {
    let (progress, runs) = (Progress, stats.runs);
    let grace = if runner.program.is_command() { COMMAND_GRACE } else { Duration::ZERO };
    let (earliest_failure, stats) = (AtomicUsize::new(usize::MAX), Mutex::new(stats));
    queue.taken.clear();
    let next_case = || {
        if earliest_failure.load(Relaxed) != usize::MAX {
            return None;
        }
        let case = queue.put_back.pop_front().map(Ok).or_else(|| queue.stream.next())?;
        queue.taken.extend(case.clone());
        let number = runs + queue.taken.len();
        progress.show(&format!("judging {number}/{}", number + queue.stream.size_hint().0));
        Some(case)
    };
    let outcomes =
        run_in_parallel(std::iter::from_fn(next_case).take(size), threads, |index, case| {
            let (case, started) = (case?, Instant::now());
            let cancel = || earliest_failure.load(Relaxed) < index && started.elapsed() >= grace;
            match runner.run_case_unless(&case, &cancel) {
                Ok(result) if result.passed() => {
                    stats.lock().expect("no thread panics").add(&result);
                    Ok(None)
                }
                Ok(result) => {
                    earliest_failure.fetch_min(index, Relaxed);
                    Ok(Some((case, Some(result))))
                }
                Err(Error::Cancelled) if cancel() => Ok(Some((case, None))),
                Err(error) => Err(error),
            }
        })?;
    let mut not_passed = outcomes.into_iter().flatten();
    let failure = not_passed.next().and_then(|(_, result)| result);
    queue.put_back.extend(not_passed.map(|(case, _)| case));
    Ok(failure)
}

/// After a `failure` that did not repeat, runs the `cases` over and over, one at a time.
fn require_clean_runs(
    runner: &Runner,
    failure: &CaseResult,
    cases: &[Case],
    runs_to_fail: usize,
) -> Result<Option<CaseResult>> {
    let required = runs_to_fail * CLEAN_RUNS_FACTOR;
    note(&format!(
        "note: a case failed beside others ({}) but passed alone, so the runs disturb each other \
         or the answer is flaky; it must now pass {} on one core",
        failure.failure_name(),
        count(required, "run")
    ));
    let (progress, started) = (Progress, Instant::now());
    let (desired, time_allowed) = DESIRED_CLEAN_RUNS;
    for (runs, case) in cases.iter().cycle().enumerate() {
        if runs >= required && (runs >= desired || started.elapsed() > time_allowed) {
            break;
        }
        progress.show(&format!("clean runs {runs}/{required}"));
        let mut result = runner.run_case(case)?;
        if !result.passed() {
            result.is_flaky = runner.run_case(case)?.passed();
            return Ok(Some(result));
        }
    }
    Ok(None)
}
