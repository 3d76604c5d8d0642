//! Judges a function: one process makes all the calls, and then makes them again in reverse order.
//!
//! The run stops at the first call that fails. [`settle`] then finds out, in processes of their own,
//! whether that case fails by itself or only after another call.

use super::choose::HURRIED;
use super::many::Stream;
use super::result::CaseResult;
use super::runner::Runner;
use super::stats::Stats;
use crate::cli::{Error, Result};
use crate::puzzles::Case;
use crate::run::{Ending, NEVER_CANCEL, Output};

/// The most bytes of input for one process.
const LARGEST_BATCH: usize = 8 << 20;
/// How often a case must pass alone and fail after other calls, so that chance is not the cause.
const CONFIRMATIONS: usize = 3;

/// Returns the first call that fails. A batch is all the `cases` that are ready: the saved ones, or
/// those that a generator made at one time.
pub fn first_failure(
    runner: &Runner,
    cases: Stream,
    stats: &mut Stats,
) -> Result<Option<CaseResult>> {
    while let Some(first) = cases.next() {
        let mut batch = vec![first?];
        let mut size = batch[0].input.len();
        while size < LARGEST_BATCH
            && cases.size_hint().0 > 0
            && let Some(case) = cases.next().transpose()?
        {
            size += case.input.len();
            batch.push(case);
        }
        if let Some(failure) = run_batch(runner, &batch, stats)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// More than one process is needed if a call that passes ends its process, or if the calls together
/// need too much memory.
fn run_batch(runner: &Runner, batch: &[Case], stats: &mut Stats) -> Result<Option<CaseResult>> {
    let calls: Vec<Case> = batch.iter().chain(batch.iter().rev()).cloned().collect();
    let (mut done, mut counted, mut most) = (0, 0, calls.len());
    while done < calls.len() {
        let (some, mut next) = (&calls[done..calls.len().min(done + most)], done);
        let (failure, end) = run_calls(runner, some, &mut |result| {
            if next == counted && counted < batch.len() {
                stats.add(result);
                counted += 1;
            }
            next += 1;
        })?;
        match (failure, end) {
            (Some(failure), _)
                if failure.earlier_calls.is_empty() || !is_out_of_memory(&failure.output) =>
            {
                return Ok(Some(failure));
            }
            // The peak was too high, and no call was caught at it.
            (None, Some(end)) if is_out_of_memory(&end) => match some {
                [only] => return runner.result(only, end, None).map(Some),
                _ => most = some.len() / 2,
            },
            (failure, end) => {
                end.filter(|_| failure.is_none()).inspect(|end| stats.add_peak(end));
                (done, most) = (next, (next - done) * 2);
            }
        }
    }
    Ok(None)
}

fn is_out_of_memory(output: &Output) -> bool {
    matches!(output.ending, Ending::MemoryLimit(_))
}

/// Makes the `calls` in one process, until one fails or the process ends. Returns that failure, and
/// how the process ended unless it was stopped.
fn run_calls(
    runner: &Runner,
    calls: &[Case],
    on_pass: &mut dyn FnMut(&CaseResult),
) -> Result<(Option<CaseResult>, Option<Output>)> {
    let mut stdin: Vec<u8> = Vec::new();
    for (index, case) in calls.iter().enumerate() {
        match runner.way.stdin(&case.input) {
            Ok(bytes) => stdin.extend(&*bytes),
            Err(cause) if index == 0 => return Err(case.error(cause)),
            // An input that does not fit matters only if this way passes the cases before it.
            Err(_) => return run_calls(runner, &calls[..index], on_pass),
        }
    }
    let (mut passed, mut failure): (usize, Option<CaseResult>) = (0, None);
    let mut after_call = |output: Output| {
        let Some(case) = calls.get(passed) else { return Ok(runner.limits(&calls[0])) };
        let result = runner.result_of_run(case, output)?;
        if !result.passed() {
            failure = Some(CaseResult { earlier_calls: calls[..passed].to_vec(), ..result });
            return Err(Error::Cancelled);
        }
        on_pass(&result);
        passed += 1;
        Ok(runner.limits(calls.get(passed).unwrap_or(case)))
    };
    let end =
        runner.program.run_calls(&stdin, runner.limits(&calls[0]), NEVER_CANCEL, &mut after_call);
    // What is left belongs to a call that did not return.
    match end.and_then(|end| after_call(end.clone()).map(|_| end)) {
        Err(Error::Cancelled) if failure.is_some() => Ok((failure, None)),
        end => Ok((None, Some(end?))),
    }
}

/// The failure as it should be reported: by itself, or after as few calls as it takes, or as flaky.
pub fn settle(runner: &Runner, mut failed: CaseResult) -> Result<CaseResult> {
    let earlier = std::mem::take(&mut failed.earlier_calls);
    if failed.differs_only_in_order() {
        return Ok(failed);
    }
    if failed.output.timed_out() {
        let is_quick_alone =
            !earlier.is_empty() && runner.hurried(HURRIED).run_case(&failed.case)?.passed();
        return Ok(CaseResult {
            earlier_calls: if is_quick_alone { earlier } else { Vec::new() },
            ..failed
        });
    }
    let alone = runner.run_case(&failed.case)?;
    if !alone.passed() {
        return Ok(alone);
    }
    let after = |calls: &[Case]| {
        let (failure, _) =
            run_calls(runner, &[calls, &[failed.case.clone()]].concat(), &mut |_| ())?;
        Ok::<_, Error>(failure.filter(|failure| failure.earlier_calls.len() == calls.len()))
    };
    // A binary search for the first call that does the harm.
    let (mut low, mut high) = (0, earlier.len());
    while low + 1 < high {
        let middle = (low + high) / 2;
        if after(&earlier[..middle])?.is_some() { high = middle } else { low = middle }
    }
    let culprits =
        if after(&earlier[low..high])?.is_some() { &earlier[low..high] } else { &earlier[..high] };
    let mut again: Option<CaseResult> = None;
    for _ in 0..CONFIRMATIONS {
        again = after(culprits)?.filter(|_| !culprits.is_empty());
        if again.is_none() || !runner.run_case(&failed.case)?.passed() {
            return Ok(CaseResult { is_flaky: true, ..failed });
        }
    }
    Ok(again.unwrap_or(failed))
}
