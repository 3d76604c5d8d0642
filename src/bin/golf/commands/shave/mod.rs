//! `golf shave`: keeps each edit that passes until none is left, and prints the result.

mod search;

use super::job::Job;
use crate::answer::{Answer, Language};
use crate::cli::{Arguments, Result, Status, note};
use crate::console::{count, say};
use crate::judge::{Verdict, judge};
use crate::puzzles::{Case, Suite};
use crate::report::report;
use search::Search;

pub fn run(arguments: Arguments) -> Result<Status> {
    let job = Job::new(arguments)?;
    let (terms, source) = (job.terms, job.source()?);
    if source.language != Language::RUST {
        return Err(source.error("only Rust can be shaved"));
    }
    let judged = |answer: &Answer, cases: &[Case], fresh| {
        judge(terms, answer, &cases.iter().collect::<Vec<&Case>>(), fresh)
    };
    let refuse = |verdict: &Verdict| {
        say(&format!(
            "{} {}",
            source.name(),
            report(verdict, terms, &Answer::File(source.clone()))
        ))?;
        Ok(Status::Failed)
    };
    let cases = job.cases(job.suite)?;
    let mut search = match judged(&Answer::File(source.clone()), &cases, None)? {
        Verdict::Passed(pass, call) => Search::new(&source, terms, call, pass.slowest, &cases)?,
        verdict => return refuse(&verdict),
    };
    note(&format!("shaving {}, {}", source.name(), source.size()));

    // Many small steps can tune an answer to its cases, so the result also faces another seed's.
    let mut seed = job.suite.seed;
    loop {
        search.go_on()?;
        if search.steps.is_empty() {
            break;
        }
        seed = seed.wrapping_add(1);
        let both = [cases.clone(), job.cases(Suite { seed, ..job.suite })?].concat();
        let verdict = judged(&Answer::File(search.result()), &both, job.fresh)?;
        match verdict {
            Verdict::Passed(..) => break,
            Verdict::Failed(failure) if search.back_off(failure.original.clone())? => {}
            _ => return refuse(&verdict),
        }
    }

    let result = search.result();
    let [_, code, _] = result.texts()?;
    say(&format!("{}\n{code}\n", count(code.len(), "byte")))?;
    if search.steps.is_empty() {
        return say("no shorter variant passed").map(|()| Status::Done);
    }
    say(&format!("{:5}  as given", source.code().len()))?;
    for step in &search.steps {
        say(&format!("{:5}  {}", step.code.len(), step.change))?;
    }
    say(&format!("\npassed the suite on seeds {} and {seed}, which is no proof", job.suite.seed))?;
    Ok(Status::Done)
}
