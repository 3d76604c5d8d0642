//! Takes a program through cases, on all cores, until the first that really fails.

use super::call::Call;
use super::failure::Failure;
use super::parallel::in_parallel;
use super::pass::Pass;
use super::program::{Outcome, Program};
use crate::cli::{Result, Stop, note};
use crate::console::Progress;
use crate::puzzles::Case;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

pub struct Trial {
    pub program: Program,
    pub threads: usize,
    /// No case is started after this.
    pub deadline: Option<Instant>,
}

impl Trial {
    /// Tries the first case alone. If it fails, and the answer may count from 0, that is chosen
    /// when one of the first few cases passes so.
    pub fn open(&mut self, cases: &[&Case]) -> Result<Outcome> {
        let program = &mut self.program;
        let first = program.try_case(cases[0])?;
        let has_base = program.terms.puzzle.from_zero.is_some() && program.call.may_choose_base();
        if has_base && matches!(&first, Outcome::Failed(failure) if !failure.fault.is_slow()) {
            let call = Call { from_zero: true, ..program.call };
            for case in cases.iter().take(3) {
                let time = program.terms.time_for(case);
                // A run that only `--lenient` would pass also shows the base.
                let probe = Call { lenient: true, ..call };
                if let Outcome::Passed(_) = program.try_with(case, probe, time, &|| false)? {
                    program.call = call;
                    return program.try_case(cases[0]);
                }
            }
        }
        Ok(first)
    }

    /// A failure beside other runs may be their doing, so it counts only if it happens alone too.
    /// If it does not, all goes on with one core.
    pub fn go_through(&mut self, cases: &[&Case], progress: &Progress) -> Result<Outcome> {
        let failure = match self.sweep(cases, progress)? {
            Outcome::Failed(failure) if self.threads > 1 => failure,
            outcome => return Ok(outcome),
        };
        if let failed @ Outcome::Failed(_) = self.program.try_case(&failure.case)? {
            return Ok(failed);
        }
        progress.restart();
        note(&if failure.fault.is_slow() {
            "note: a case took over half its time beside others; judging on one core".to_owned()
        } else {
            format!(
                "note: a case failed beside others ({}) but passed alone, so the runs share a file \
                 or the answer is flaky; judging again on one core",
                failure.fault.name()
            )
        });
        self.threads = 1;
        self.sweep(cases, progress)
    }

    /// The earliest failure, whichever thread is quicker. Later runs are cut short.
    fn sweep(&self, cases: &[&Case], progress: &Progress) -> Result<Outcome> {
        let earliest = AtomicUsize::new(usize::MAX);
        let passed = Mutex::new(Pass::default());
        let failures: Vec<(usize, Box<Failure>)> =
            in_parallel(cases, self.threads, |place, case| {
                let needless = || earliest.load(Relaxed) < place;
                if needless() || self.is_over() {
                    return Ok(None);
                }
                // Half the time in company, so that a hang and its confirmation take 1.5 timeouts.
                let time = self.program.terms.time_for(case) / if self.threads > 1 { 2 } else { 1 };
                match self.program.try_with(case, self.program.call, time, &needless) {
                    Err(Stop::Cancelled) if needless() => Ok(None),
                    Ok(Outcome::Passed(pass)) => {
                        passed.lock().expect("no thread panics").add(pass);
                        progress.step();
                        Ok(None)
                    }
                    Ok(Outcome::Failed(failure)) => {
                        earliest.fetch_min(place, Relaxed);
                        Ok(Some((place, failure)))
                    }
                    Err(stop) => {
                        earliest.fetch_min(place, Relaxed);
                        Err(stop)
                    }
                }
            })?;
        Ok(match failures.into_iter().min_by_key(|&(place, _)| place) {
            Some((_, failure)) => Outcome::Failed(failure),
            None => Outcome::Passed(passed.into_inner().expect("no thread panics")),
        })
    }

    pub fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}
