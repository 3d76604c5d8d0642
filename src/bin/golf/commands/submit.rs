//! `golf submit`: judges an answer, then prints a Code Golf Stack Exchange post. It sends nothing.

use super::job::Job;
use crate::cli::{Arguments, Error, Result, Status, note, print, warn};
use crate::judge::{Verdict, judge};
use crate::post::Post;
use crate::report::Report;
use crate::run::with_cleanup;

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let raw = arguments.flag("--raw");
    let earlier_scores = take_earlier_scores(&mut arguments)?;
    let job = Job::parse(arguments)?;
    with_cleanup(|| submit(job, raw, &earlier_scores))
}

fn submit(job: Job, raw: bool, earlier_scores: &[usize]) -> Result<Status> {
    let (puzzle, options) = (&job.puzzle, job.options());
    let (answer, source) = job.answer_with_source()?;
    puzzle.print_notes(job.suite);
    let verdict = judge(&answer, puzzle, || puzzle.cases(job.suite), options)?;

    let report = Report { answer: &answer, puzzle, options };
    note(&format!("{} {}", source.name(), report.verdict(&verdict)));
    let Verdict::Passed(stats, runner) = verdict else {
        warn("no post for an answer that fails");
        return Ok(Status::Failed);
    };
    source.notes().iter().for_each(|text| note(text));
    if let Some(caution) = report.caution_for_a_record() {
        note(caution);
    }
    if raw {
        if !earlier_scores.is_empty() {
            note("note: --was is not used, since --raw prints no heading");
        }
        print(source.code())?;
    } else {
        let (answer, source, cases) = (&answer, &source, puzzle.examples()?);
        let post = Post { answer, source, puzzle, cases, stats, runner: &runner, earlier_scores };
        print(&post.markdown()?)?;
    }
    Ok(Status::Done)
}

fn take_earlier_scores(arguments: &mut Arguments) -> Result<Vec<usize>> {
    let Some(list) = arguments.value("--was")? else { return Ok(Vec::new()) };
    let scores: Option<Vec<usize>> =
        list.to_string_lossy().split(',').map(|score| score.trim().parse().ok()).collect();
    scores.ok_or_else(|| Error::usage(format!("--was takes scores such as 154,140, not {list:?}")))
}
