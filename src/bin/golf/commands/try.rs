//! `golf try`: judges anyone's answer, once or on every save.

use super::job::Job;
use super::watch::Watch;
use crate::cli::{Arguments, Result, Status, Stop, tell};
use crate::console::{self, count, say};
use crate::judge::{Verdict, judge};
use crate::puzzles::Case;
use crate::report::{NO_PROOF, beats_ours, report, size};
use std::cmp::Ordering;

/// What one round of `--watch` leaves for the next.
#[derive(Default)]
struct History {
    /// The case that failed last, which goes first.
    suspect: Option<Case>,
    /// The size of the shortest pass.
    best: Option<usize>,
}

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let watching = arguments.flag("--watch");
    let input = arguments.value("--input")?;
    let job = Job::new(arguments)?;
    // Before the cases, which may take a while or wait for the keyboard.
    job.answer()?;
    let cases = match input {
        Some(_) if job.fresh.is_some() => {
            return Err(Stop::usage("give --input or --for, not both"));
        }
        Some(path) => vec![job.case_from(&path)?],
        None => job.cases(job.suite)?,
    };
    let mut history = History::default();
    if !watching {
        return round(&job, &cases, &mut history);
    }

    let mut watch = Watch::new(&job)?;
    console::clear()?;
    let mut status = round(&job, &cases, &mut history)?;
    while !console::reader_is_gone() {
        watch.wait_for_a_save();
        console::clear()?;
        match round(&job, &cases, &mut history) {
            Err(Stop::Error(cause)) => tell(&cause),
            next => status = next?,
        }
    }
    Ok(status)
}

fn round(job: &Job, cases: &[Case], history: &mut History) -> Result<Status> {
    let (terms, answer) = (job.terms, job.answer()?);
    if let Some(source) = answer.source() {
        say(&size(source, terms))?;
        if let Some(best) = history.best {
            say(&change(source.code().len(), best))?;
        }
    }
    let suspect = history.suspect.as_ref();
    let others = cases.iter().filter(|case| {
        suspect.is_none_or(|first| first.class != case.class || first.input != case.input)
    });
    let order: Vec<&Case> = suspect.into_iter().chain(others).collect();
    let verdict = judge(terms, &answer, &order, job.fresh)?;
    say(&report(&verdict, terms, &answer))?;

    match (&verdict, answer.source()) {
        (Verdict::Failed(failure), _) => history.suspect = Some(failure.original.clone()),
        (Verdict::Passed(..), Some(source)) => {
            history.best = history.best.into_iter().chain([source.code().len()]).min();
            if beats_ours(source, terms) {
                say(NO_PROOF)?;
            }
        }
        _ => {}
    }
    Ok(Status::of(verdict.passed()))
}

fn change(size: usize, best: usize) -> String {
    let difference = count(size.abs_diff(best), "byte");
    match size.cmp(&best) {
        Ordering::Less => format!("{difference} fewer than the best pass so far, {best}"),
        Ordering::Greater => format!("{difference} more than the best pass so far, {best}"),
        Ordering::Equal => "the same size as the best pass so far".to_owned(),
    }
}
