//! Tries the ways in which an answer may take its input, and keeps the first that passes every case.

use super::result::CaseResult;
use super::runner::Runner;
use super::stats::Stats;
use super::{calls, looser, many};
use crate::answer::{Delivery, Place, Returned, Terms, Way};
use crate::cli::{Error, Result};
use crate::puzzles::Case;
use crate::value::Value;
use std::mem::discriminant;
use std::time::Duration;

/// Once a way has run out of time, each later one gets this long for a case, until it gets further.
pub const HURRIED: Duration = Duration::from_secs(1);
/// After this many ways have run out of time, the fault is hardly the way's.
const MOST_TIMEOUTS: usize = 3;

/// How far one way got.
pub struct Attempt<'a> {
    pub runner: Runner<'a>,
    pub stats: Stats,
    pub failure: Option<CaseResult>,
}

/// Returns the first way that passes, or else the one that got furthest. It is an error if the
/// cases fit none. Each call of `cases` must give the same ones.
pub fn choose<'a, Cases: Iterator<Item = Result<Case>> + Send>(
    base: &Runner<'a>,
    ways: Vec<Way>,
    cases: impl Fn() -> Cases,
) -> Result<Attempt<'a>> {
    let examples = base.puzzle.examples()?;
    let (mut failed, mut misfit): (Vec<Attempt>, Option<Error>) = (Vec::new(), None);
    let mut timeouts: usize = 0;
    for (index, way) in ways.into_iter().enumerate() {
        let failures: Vec<&CaseResult> =
            failed.iter().flat_map(|attempt| &attempt.failure).collect();
        if timeouts == MOST_TIMEOUTS || !is_worth_trying(&way, &failures) {
            continue;
        } else if let Some(error) =
            examples.iter().find_map(|case| Some(case.error(way.stdin(&case.input).err()?)))
        {
            misfit = misfit.or((index == 0).then_some(error));
            continue;
        }
        let runner = base.with_way(way);
        let is_hurried = timeouts > 0;
        let mut attempt = Attempt::make(
            if is_hurried { runner.hurried(HURRIED) } else { runner.clone() },
            &mut cases(),
        )?;
        let timed_out = attempt.failure.as_ref().is_some_and(|failure| failure.output.timed_out());
        timeouts += usize::from(timed_out);
        if is_hurried && timed_out {
            if failed.iter().any(|other| other.stats.runs >= attempt.stats.runs) {
                continue;
            }
            attempt = Attempt::make(runner, &mut cases())?;
        }
        attempt.runner.options = base.options;
        if attempt.failure.as_ref().is_none_or(|failure| failure.is_flaky) {
            return Ok(attempt);
        }
        failed.push(attempt);
    }
    match misfit {
        Some(error) if failed.iter().all(is_far_fetched) => Err(error),
        _ => furthest(failed, &examples[examples.len() - 1]),
    }
}

/// Whether it says less than why the first way did not fit: `[1, 300]` was hardly meant as text for
/// a `&[u8]`, nor the third of three numbers for what a function of two returns.
fn is_far_fetched(attempt: &Attempt) -> bool {
    let Some(failure) = attempt.failure.as_ref().filter(|_| attempt.stats.runs == 0) else {
        return false;
    };
    let is_list =
        matches!(Value::parse(&failure.case.input), Some(Value::List(_, items)) if items.len() > 1);
    (failure.way.is_as_typed && is_list)
        || (failure.way.is_curried() && says(failure, ["not callable", "not a function"]))
}

fn says(failure: &CaseResult, phrases: [&str; 2]) -> bool {
    phrases.iter().any(|phrase| String::from_utf8_lossy(&failure.output.stderr).contains(phrase))
}

/// What the earlier ways' `failures` show saves most of the runs.
fn is_worth_trying(way: &Way, failures: &[&CaseResult]) -> bool {
    let is_same_call = |failure: &&CaseResult| {
        let input = &failure.case.input;
        (failure.way.place, failure.way.term_count(input)) == (way.place, way.term_count(input))
            && failure.way.stdin(input) == way.stdin(input)
    };
    let waits_for_more = |failure: &&CaseResult| failure.delivery() == Some(Delivery::Function);
    let gave_nothing = |failure: &&CaseResult| {
        failure.returned.as_ref().is_some_and(|returned| returned.value == Value::Nothing)
            && failure.way.stdin(&failure.case.input) == way.stdin(&failure.case.input)
    };
    let is_endless = |failure: &&CaseResult| {
        failure.way.is_without_arguments() && failure.delivery() == Some(Delivery::Iterator)
    };
    !failures.iter().any(|failure| is_same_call(failure) || is_endless(failure))
        && (way.is_curried() || !failures.iter().any(waits_for_more))
        && (way.place != Place::Argument || failures.iter().any(gave_nothing))
}

/// Of ways that passed equally many cases, it takes the one whose failure is nearest to a pass, then
/// one that passes the `last` case, and then the first.
fn furthest<'a>(mut attempts: Vec<Attempt<'a>>, last: &Case) -> Result<Attempt<'a>> {
    let rank = |attempt: &Attempt| {
        let has_other_place = attempt.runner.way.place != Place::Returned;
        (attempt.stats.runs, attempt.failure.as_ref().map(nearness), has_other_place)
    };
    let best = attempts.iter().map(rank).max();
    attempts.retain(|attempt| Some(rank(attempt)) == best);
    for index in (0..attempts.len()).filter(|_| attempts.len() > 1) {
        if attempts[index].runner.hurried(HURRIED).run_case(last)?.passed() {
            return Ok(attempts.remove(index));
        }
    }
    Ok(attempts.remove(0))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// The call was hardly what the function is for.
    WrongTypes,
    Other,
    SameKindOfResult,
    NeedsAFlag,
}

fn nearness(failure: &CaseResult) -> Nearness {
    let kind =
        |text: &str| discriminant(&Value::in_case(text).unwrap_or(Value::Text(String::new())));
    let stdout = String::from_utf8_lossy(&failure.output.stdout);
    let terms = failure.way.term_count(&failure.case.input);
    let is_list = matches!(failure.returned, Some(Returned { value: Value::List(..), .. }));
    if terms.is_some() {
        if is_list { Nearness::SameKindOfResult } else { Nearness::WrongTypes }
    } else if looser::least_rules(failure, failure.comparer.rules, false, &[]).is_some() {
        Nearness::NeedsAFlag
    } else if says(failure, ["TypeError", "AttributeError"])
        || stdout == "NaN\n"
        || failure.delivery() == Some(Delivery::Function)
    {
        Nearness::WrongTypes
    } else if failure.output.timed_out()
        || (failure.output.succeeded() && kind(&stdout) == kind(failure.case.expected()))
    {
        Nearness::SameKindOfResult
    } else {
        Nearness::Other
    }
}

impl<'a> Attempt<'a> {
    fn make(runner: Runner<'a>, cases: many::Stream) -> Result<Self> {
        let mut stats = Stats::default();
        let failure = match runner.way.function {
            // The call for the last term gives all the others too.
            Some(_) if runner.way.terms == Some(Terms::Endless) => {
                let examples = runner.puzzle.examples()?;
                let last =
                    examples.iter().max_by_key(|case| runner.way.position(&case.input)).cloned();
                let failure =
                    calls::first_failure(&runner, &mut last.into_iter().map(Ok), &mut stats)?;
                stats.count_only(if failure.is_none() { examples } else { &[] });
                failure
            }
            Some(_) => calls::first_failure(&runner, cases, &mut stats)?,
            None => many::first_failure(&runner, cases, &mut stats)?,
        };
        Ok(Self { runner, stats, failure })
    }
}
