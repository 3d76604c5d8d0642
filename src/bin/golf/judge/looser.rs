//! Finds the flags for looser rules under which a failing answer would pass.

use super::compare::Pairs;
use super::hints::TIMEOUT;
use super::options::Rules;
use super::result::CaseResult;
use super::runner::Runner;
use super::stats::Stats;
use super::{calls, terms};
use crate::cli::Result;
use crate::puzzles::Case;
use std::time::Instant;

/// The tolerances that a hint may name.
const TOLERANCES: [f64; 12] =
    [0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12];

/// Names the flags that pass the `failed` case, and the other `examples` as far as there is time.
pub fn hint(runner: &Runner, failed: &CaseResult, examples: &[Case]) -> Result<Option<String>> {
    let given = runner.options.rules;
    // These puzzles have stated their own rules.
    let only_lenient = runner.puzzle.is_built_in() || runner.puzzle.word_rules.is_some();
    let Some(mut rules) = least_rules(failed, given, only_lenient, examples) else {
        let has_classes = Pairs::distinct_outputs(examples) * 2 <= examples.len() + 1;
        let could_do =
            !only_lenient && !given.any_values && has_classes && Pairs::check(examples).is_ok();
        let paired = runner.with_rules(Rules { any_values: true, ..given });
        let passes = could_do
            && failed.ended_well(given)
            && next_failure(&paired, &[examples, std::slice::from_ref(&failed.case)].concat())?
                .is_none();
        return Ok(passes.then(|| {
            "if the challenge takes any consistent values, add `--any-values`".to_owned()
        }));
    };
    let mut objection = String::new();
    while let Some(other) = next_failure(&runner.with_rules(rules), examples)? {
        let Some(looser) = least_rules(&other, rules, only_lenient, examples) else {
            objection = format!(", but {} still fails", other.case.name);
            break;
        };
        rules = looser;
    }
    let flags = rules.flags_beyond(given).join(" ");
    Ok(Some(match flags == "--lenient" {
        true => format!("golf sites let this pass, and so does `{flags}`{objection}"),
        false => format!("if the challenge allows it, this passes with `{flags}`{objection}"),
    }))
}

/// The first of the `cases` that fails. A program gets only a short time for all of them.
fn next_failure(runner: &Runner, cases: &[Case]) -> Result<Option<CaseResult>> {
    if runner.way.function.is_some() {
        return calls::first_failure(
            runner,
            &mut cases.iter().cloned().map(Ok),
            &mut Stats::default(),
        );
    }
    let (runner, started) = (runner.hurried(TIMEOUT), Instant::now());
    for case in cases.iter().take_while(|_| started.elapsed() < TIMEOUT) {
        let result = runner.run_case(case)?;
        if !result.passed() && !result.output.timed_out() {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

/// Loosens the `given` rules as far as they go, and then takes back each flag that is not needed.
/// The `examples` count only for a result that holds several terms of a sequence.
pub fn least_rules(
    failed: &CaseResult,
    given: Rules,
    only_lenient: bool,
    examples: &[Case],
) -> Option<Rules> {
    let passes_under = |rules: Rules| match failed.way.term_count(&failed.case.input) {
        Some(length) => {
            failed.ended_well(rules) && terms::compare(failed, rules, length, examples).is_ok()
        }
        None => failed.conflict.is_none() && failed.passes_under(rules),
    };
    let mut rules = Rules { lenient: true, ..given };
    if !only_lenient && !given.any_values {
        rules.any_order |= failed.is_worth_sorting();
        // Between whole numbers, a small difference is no matter of rounding.
        if failed.case.expected().contains('.') || failed.output.stdout.contains(&b'.') {
            rules.tolerance = Some(TOLERANCES[0].max(given.tolerance.unwrap_or_default()));
        }
    }
    let mut rules = Some(rules).filter(|&rules| passes_under(rules))?;
    let mut tighten = |change: &dyn Fn(Rules) -> Rules| {
        let passes = passes_under(change(rules));
        rules = if passes { change(rules) } else { rules };
        passes
    };
    if !tighten(&|rules| Rules { tolerance: given.tolerance, ..rules }) {
        TOLERANCES.iter().all(|&size| tighten(&|rules| Rules { tolerance: Some(size), ..rules }));
    }
    tighten(&|rules| Rules { any_order: given.any_order, ..rules });
    tighten(&|rules| Rules { lenient: given.lenient, ..rules });
    Some(rules).filter(|&rules| rules != given)
}
