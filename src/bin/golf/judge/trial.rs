//! Takes a program through cases, on all cores, until the first that really fails.

use super::call::Call;
use super::failure::Failure;
use super::parallel::{cores, in_parallel};
use super::pass::Pass;
use super::program::{Outcome, Program};
use crate::cli::{Result, Stop, note};
use crate::console::Progress;
use crate::puzzles::Case;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

pub struct Trial {
    pub program: Program,
    /// No case is started after this.
    pub deadline: Option<Instant>,
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// On all cores with half the time, so that a hang and its confirmation take 1.5 timeouts.
    Hasty,
    /// On all cores with the whole time, once the answer has proved slow and not stuck.
    Patient,
    OneCore,
}

impl Trial {
    pub fn new(program: Program) -> Self {
        Self {
            program,
            deadline: None,
            pace: if cores() > 1 { Pace::Hasty } else { Pace::OneCore },
        }
    }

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
    pub fn go_through(&mut self, cases: &[&Case], progress: &Progress) -> Result<Outcome> {
        let mut passed = Pass::default();
        while let Some(failure) = self.sweep(&cases[passed.cases..], &mut passed, progress)? {
            if self.pace == Pace::OneCore {
                return Ok(Outcome::Failed(failure));
            }
            match self.program.try_case(&failure.case)? {
                Outcome::Passed(pass) if failure.fault.is_slow() && self.pace == Pace::Hasty => {
                    passed.add(pass);
                    self.pace = Pace::Patient;
                    progress.resume_at(passed.cases);
                    note("note: a case took over half its time beside others, but passed alone");
                }
                Outcome::Passed(_) => {
                    passed = Pass::default();
                    self.pace = Pace::OneCore;
                    progress.resume_at(0);
                    note(&format!(
                        "note: a case failed beside others ({}) but passed alone, so the runs \
                         disturb each other or the answer is flaky; judging again on one core",
                        failure.fault.name()
                    ));
                }
                failed => return Ok(failed),
            }
        }
        Ok(Outcome::Passed(passed))
    }

    /// The earliest failure, whichever thread is quicker. The cases before it go into `passed`,
    /// and those after it are cut short.
    fn sweep(
        &self,
        cases: &[&Case],
        passed: &mut Pass,
        progress: &Progress,
    ) -> Result<Option<Box<Failure>>> {
        let threads = if self.pace == Pace::OneCore { 1 } else { cores() };
        let share = if self.pace == Pace::Hasty { 2 } else { 1 };
        let earliest = AtomicUsize::new(usize::MAX);
        let mut outcomes: Vec<(usize, Outcome)> = in_parallel(cases, threads, |place, case| {
            let needless = || earliest.load(Relaxed) < place;
            if needless() || self.is_over() {
                return Ok(None);
            }
            let time = self.program.terms.time_for(case) / share;
            let outcome = self.program.try_with(case, self.program.call, time, &needless);
            match outcome {
                Err(Stop::Cancelled) if needless() => return Ok(None),
                Ok(Outcome::Passed(_)) => progress.step(),
                _ => _ = earliest.fetch_min(place, Relaxed),
            }
            Ok(Some((place, outcome?)))
        })?;
        outcomes.sort_by_key(|&(place, _)| place);
        for (_, outcome) in outcomes {
            match outcome {
                Outcome::Passed(pass) => passed.add(pass),
                Outcome::Failed(failure) => return Ok(Some(failure)),
            }
        }
        Ok(None)
    }

    pub fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}
