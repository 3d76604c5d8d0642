//! `golf submit`: judges an answer, then prints a Code Golf Stack Exchange post. It sends nothing.

use super::job::Job;
use crate::answer::Answer;
use crate::cli::{Arguments, Result, Status, Stop, note, tell};
use crate::console::print;
use crate::judge::{Verdict, judge};
use crate::post::Post;
use crate::puzzles::Case;
use crate::report::{NO_PROOF, beats_ours, report};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let raw = arguments.flag("--raw");
    let was = earlier_scores(&mut arguments)?;
    let job = Job::new(arguments)?;
    let (terms, source) = (job.terms, job.source()?);
    let (answer, cases) = (Answer::File(source.clone()), job.cases(job.suite)?);

    let verdict = judge(terms, &answer, &cases.iter().collect::<Vec<&Case>>(), job.fresh)?;
    note(&format!("{} {}", source.name(), report(&verdict, terms, &answer)));
    let Verdict::Passed(pass, call) = verdict else {
        tell("no post for an answer that fails");
        return Ok(Status::Failed);
    };
    for line in source.notes() {
        note(&line);
    }
    if beats_ours(&source, terms) {
        note(NO_PROOF);
    }
    if raw {
        let [_, code, _] = source.texts()?;
        print(code)?;
    } else {
        let example = terms.puzzle.example.unwrap_or(&cases[0].input);
        print(&Post { source: &source, terms, pass: &pass, call, example, was: &was }.markdown()?)?;
    }
    Ok(Status::Done)
}

fn earlier_scores(arguments: &mut Arguments) -> Result<Vec<usize>> {
    let Some(list) = arguments.value("--was")? else { return Ok(Vec::new()) };
    let scores: Option<Vec<usize>> =
        list.to_string_lossy().split(',').map(|score| score.trim().parse().ok()).collect();
    scores.ok_or_else(|| Stop::usage(format!("--was takes scores such as 154,140, not {list:?}")))
}
