//! `golf shave`: searches for a shorter Rust answer, and prints it with the steps that led there.

use super::job::Job;
use crate::cli::{Arguments, Result, Status, print_line};
use crate::console::count;
use crate::report::Report;
use crate::run::with_cleanup;
use crate::shave::{Compared, Outcome, RENAME, Shave, Shaved, Step};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let wants_guesses = arguments.flag("--guess");
    let mut job = Job::parse(arguments)?;
    // A folder's generator is always used, as if `--seed` had been given.
    if job.puzzle.generator.is_some() && job.suite.flags().is_empty() {
        job.suite.seed = Some(0);
    }
    with_cleanup(|| shave(job, wants_guesses))
}

fn shave(job: Job, wants_guesses: bool) -> Result<Status> {
    let (puzzle, suite, options) = (&job.puzzle, job.suite, job.options());
    let (answer, source) = job.answer_with_source()?;
    let Some(toolchain) = answer.toolchain().filter(|_| answer.is_rust()) else {
        return Err(source.error("only Rust can be shaved, as a FILE that the judge compiles"));
    };
    puzzle.print_notes(suite);
    let report = Report { answer: &answer, puzzle, options };
    let shave = Shave { source: &source, toolchain, puzzle, suite, options, wants_guesses };
    let shaved = match shave.run()? {
        Outcome::Shaved(shaved) => shaved,
        Outcome::Failed(verdict) => {
            print_line(&format!("{} {}", source.name(), report.verdict(&verdict)))?;
            print_line("shave needs an answer that passes to begin with")?;
            return Ok(Status::Failed);
        }
    };

    let code = shaved.steps.last().map_or(source.code_text()?, |step| step.code.clone());
    let mut lines = vec![count(code.len(), "byte"), code, String::new()];
    lines.extend(step_list(source.code().len(), &shaved.steps));
    lines.push(String::new());
    if let Some(untyped) = &shaved.untyped {
        let (size, parameters) = (count(untyped.code.len(), "byte"), &untyped.parameters);
        lines.push(format!(
            "{size} without the parameters' types, as {parameters}, with --type \"{}\"",
            untyped.signature
        ));
    }
    if !shaved.untried_guesses.is_empty() {
        lines.push(format!("--guess would also try: {}", shaved.untried_guesses.join(", ")));
    }
    if !shaved.unreached.is_empty() {
        lines.push(
            "no input reached these branches, so add a case for each that matters:".to_owned(),
        );
        lines.extend(shaved.unreached.iter().map(|branch| format!("  {branch}")));
    }
    if let Some((result, line)) = &shaved.far_difference {
        lines.push(format!(
            "it differs from the original on this far input; if that is legal, add it as a case{}",
            report.difference(result, *line)
        ));
    }
    lines.push(what_was_compared(&shaved, puzzle.built_in.is_exhaustive, puzzle.is_built_in()));
    print_line(&lines.join("\n"))
}

/// A line for each step with the size, the saving and the rewrite. All renames share one line.
fn step_list(given_size: usize, steps: &[Step]) -> Vec<String> {
    if steps.is_empty() {
        return vec!["no shorter variant passed".to_owned()];
    }
    // Each entry is a saving, a description, and whether it is a guess.
    let mut entries: Vec<(usize, String, bool)> = Vec::new();
    let mut size = given_size;
    for step in steps {
        let saving = size.saturating_sub(step.code.len());
        size = step.code.len();
        match entries
            .iter_mut()
            .find(|(_, text, _)| step.name == RENAME && text.starts_with(RENAME))
        {
            Some((total, text, is_guess)) => {
                *total += saving;
                *text += &format!(", {}", step.detail);
                *is_guess |= step.is_guess;
            }
            None => entries.push((saving, format!("{} {}", step.name, step.detail), step.is_guess)),
        }
    }
    let mut size = given_size;
    let mut lines = vec![format!("{size:5} {:5}  {:8}  as given", "", "")];
    for (saving, text, is_guess) in entries {
        size -= saving;
        let kind = if is_guess { "guess" } else { "ordinary" };
        lines.push(format!("{size:5} {:>5}  {kind:8}  {}", format!("-{saving}"), text.trim_end()));
    }
    lines
}

fn what_was_compared(shaved: &Shaved, is_exhaustive: bool, is_built_in: bool) -> String {
    match shaved.compared {
        Compared::Sample(size) => {
            format!("interrupted: this was compared on only {}", count(size, "input"))
        }
        Compared::All { cases, .. } if is_exhaustive => {
            format!("passed all {}, and there are no others", count(cases, "input"))
        }
        Compared::All { cases, .. } if shaved.reaches_outside => format!(
            "the program can touch files, processes or the network, so no guess was tried and \
             only the cases were compared: passed {}",
            count(cases, "case")
        ),
        Compared::All { cases, .. } if is_built_in => format!("passed {}", count(cases, "case")),
        Compared::All { cases, near: 0, far: 0 } => {
            format!("passed {}; no other input was compared", count(cases, "case"))
        }
        Compared::All { cases, near, far } => format!(
            "passed {}, and agrees with the original on {}{}",
            count(cases, "case"),
            count(near, "near input"),
            if far > 0 { format!(" and {}", count(far, "far input")) } else { String::new() }
        ),
    }
}
