//! `golf shave`: searches for a shorter Rust answer, and prints it with the steps that led there.

use super::job::Job;
use crate::cli::{Arguments, Result, Status};
use crate::console::{count, print_line};
use crate::report::Report;
use crate::run::with_cleanup;
use crate::shave::shave;

pub fn run(arguments: Arguments) -> Result<Status> {
    let job = Job::parse(arguments)?;
    with_cleanup(|| shave_and_print(job))
}

fn shave_and_print(job: Job) -> Result<Status> {
    let (puzzle, options) = (&*job.puzzle, job.options);
    let (answer, source) = job.answer_with_source()?;
    let Some(toolchain) = answer.toolchain().filter(|_| answer.is_rust()) else {
        return Err(source.error("only Rust can be shaved"));
    };
    job.print_puzzle_notes();
    let shaved = match shave(&source, toolchain, puzzle, job.suite, options)? {
        Ok(shaved) => shaved,
        Err(verdict) => {
            let report = Report { answer: &answer, puzzle, options };
            print_line(&format!("{} {}", source.name(), report.verdict(&verdict)))?;
            return Ok(Status::Failed);
        }
    };

    let code = shaved.steps.last().map_or(source.code_text()?, |step| &step.code);
    print_line(&format!("{}\n{code}\n", count(code.len(), "byte")))?;
    if shaved.steps.is_empty() {
        print_line("no shorter variant passed")?;
        return Ok(Status::Done);
    }
    print_line(&format!("{:5}  as given", source.code().len()))?;
    for step in &shaved.steps {
        print_line(&format!("{:5}  {}", step.code.len(), step.change))?;
    }
    let [first, second] = shaved.seeds;
    print_line(&format!("\npassed the suite on seeds {first} and {second}, which is no proof"))?;
    Ok(Status::Done)
}
