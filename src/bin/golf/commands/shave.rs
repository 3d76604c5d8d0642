//! `golf shave`: searches for a shorter Rust answer, and prints it with the steps that led there.

use super::job::Job;
use crate::cli::{Arguments, Result, Status, print_line};
use crate::console::count;
use crate::judge::Stats;
use crate::report::Report;
use crate::run::with_cleanup;
use crate::shave::{Guessing, RENAME, Shave, Shaved, Step};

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
    let (puzzle, suite, options) = (&job.puzzle, job.suite, job.options);
    let (answer, source) = job.answer_with_source()?;
    let Some(toolchain) = answer.toolchain().filter(|_| answer.is_rust()) else {
        return Err(source.error("only Rust can be shaved, as a FILE that the judge compiles"));
    };
    puzzle.print_notes(suite);
    let report = Report { answer: &answer, puzzle, options };
    let shave = Shave { source: &source, toolchain, puzzle, suite, options, wants_guesses };
    let Shaved { steps, stats, guessing } = match shave.run()? {
        Ok(shaved) => shaved,
        Err(verdict) => {
            print_line(&format!("{} {}", source.name(), report.verdict(&verdict)))?;
            print_line("shave needs an answer that passes to begin with")?;
            return Ok(Status::Failed);
        }
    };

    let code = steps.last().map_or(source.code_text()?, |step| step.code.clone());
    let mut lines = vec![count(code.len(), "byte"), code.to_owned(), String::new()];
    lines.extend(step_list(source.code().len(), &steps));
    lines.push(String::new());
    match guessing {
        Guessing::Off(names) if !names.is_empty() => lines.push(format!(
            "--guess would also try rewrites that only the cases vouch for: {}",
            names.join(", ")
        )),
        Guessing::Refused => lines.push(
            "no guess was tried, since the program can touch files, processes or the network"
                .to_owned(),
        ),
        Guessing::On | Guessing::Off(_) => {}
    }
    lines.push(evidence(&report, stats.as_ref(), &steps));
    print_line(&lines.join("\n"))?;
    Ok(Status::Done)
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
    let mut lines = vec![format!("{size:5} {:5}  {:5}  as given", "", "")];
    for (saving, text, is_guess) in entries {
        size -= saving;
        let kind = if is_guess { "guess" } else { "safe" };
        lines.push(format!("{size:5} {:>5}  {kind:5}  {}", format!("-{saving}"), text.trim_end()));
    }
    lines
}

/// The last line: what vouches for the result.
fn evidence(report: &Report, stats: Option<&Stats>, steps: &[Step]) -> String {
    let Some(stats) = stats else {
        return "interrupted: this is the best result so far, and it is not yet judged in full"
            .to_owned();
    };
    let cases = report.case_count(stats);
    if report.puzzle.built_in.is_exhaustive {
        format!("passed all {}, and there are no others", count(stats.cases(), "input"))
    } else if steps.iter().any(|step| step.is_guess) {
        format!("passed {cases}; only they vouch for the guesses, so this is no proof")
    } else {
        format!("passed {cases}, and no step is a guess")
    }
}
