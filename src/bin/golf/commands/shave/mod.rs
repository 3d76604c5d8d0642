//! `golf shave`: judges many small cuts to an answer and lists those that pass. It writes nothing.

use super::job::Job;
use crate::answer::{Answer, Source};
use crate::cli::{Arguments, Result, Status, note};
use crate::console::{Progress, count, say};
use crate::judge::{Build, Call, Outcome, Program, Terms, Verdict};
use crate::judge::{cores, in_parallel, judge, with_clean_up};
use crate::puzzles::Case;
use crate::report::report;
use crate::rust::{Variant, tokens, variants};
use std::time::Instant;

pub fn run(arguments: Arguments) -> Result<Status> {
    let job = Job::new(arguments)?;
    let (mut terms, source) = (job.terms, job.source()?);
    let (answer, cases) = (Answer::File(source.clone()), job.cases(job.suite)?);
    let cases: Vec<&Case> = cases.iter().collect();
    let started = Instant::now();
    let verdict = judge(terms, &answer, &cases, job.fresh)?;
    let Verdict::Passed(_, call) = verdict else {
        say(&format!("{} {}", source.name(), report(&verdict, terms, &answer)))?;
        return Ok(Status::Failed);
    };
    // Many cuts loop for ever. One case need not take far longer than the whole answer did.
    terms.timeout = terms.timeout.min(started.elapsed() * 3);

    let code = source.texts()?[1].replace("\r\n", "\n");
    let variants =
        variants(&tokens(&code).map_err(|cause| source.error(cause))?, source.code().len());
    note(&format!(
        "{}: {}, {} to try",
        source.name(),
        source.size(),
        count(variants.len(), "variant")
    ));
    let mut survivors = survivors(&variants, &source, terms, call, &cases)?;
    survivors.sort_by_key(|variant| (variant.code.len(), &variant.change));
    for Variant { change, code } in &survivors {
        say(&format!("{}: {change}\n{code}\n", count(code.len(), "byte")))?;
    }
    say(&match survivors.len() {
        0 => "no shorter variant passed".to_owned(),
        found => {
            format!("{} passed the quick suite, which is no proof", count(found, "shorter variant"))
        }
    })?;
    Ok(Status::Done)
}

fn survivors<'a>(
    variants: &'a [Variant],
    source: &Source,
    terms: Terms,
    call: Call,
    cases: &[&Case],
) -> Result<Vec<&'a Variant>> {
    let progress = Progress::new("shaving", variants.len());
    with_clean_up(|| {
        in_parallel(variants, cores(), |_, variant| {
            progress.step();
            let source = source.with_code(&variant.code);
            let Build::Ready(mut program) = Program::build_as(terms, &source, &[call.form])? else {
                return Ok(None);
            };
            program.call = call;
            for case in cases {
                if let Outcome::Failed(_) = program.try_case(case)? {
                    return Ok(None);
                }
            }
            Ok(Some(variant))
        })
    })
}
