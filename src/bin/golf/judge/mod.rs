//! The engine behind every command: build an answer, run the cases, find the first that fails.

pub mod os;
pub mod toolchain;

mod call;
mod failure;
mod fault;
mod fresh;
mod liberty;
mod parallel;
mod pass;
mod program;
mod remedy;
mod run;
mod scratch;
mod shrink;
mod terms;
mod trial;
mod verdict;

pub use call::Call;
pub use failure::{Failure, lines};
pub use fault::Fault;
pub use fresh::Fresh;
pub use liberty::{Liberty, liberties};
pub use parallel::{cores, in_parallel};
pub use pass::Pass;
pub use program::{Build, Outcome, Program, SPARE_OUTPUT};
pub use run::End;
pub use terms::{MB, Terms};
pub use verdict::Verdict;

use crate::answer::{Answer, Language};
use crate::cli::Result;
use crate::console::Progress;
use crate::puzzles::Case;
use trial::Trial;

/// Judges an answer on at least one case and then on `fresh` ones, and shrinks a failure.
pub fn judge(
    terms: Terms,
    answer: &Answer,
    cases: &[&Case],
    fresh: Option<Fresh>,
) -> Result<Verdict> {
    with_clean_up(|| {
        let program = match Program::build(terms, answer)? {
            Build::Ready(program) => program,
            Build::Refused(message) => {
                let language = answer.source().map_or(Language::RUST, |source| source.language);
                toolchain::check_set_up(language, terms.edition)?;
                let compiler = toolchain::version(language)?;
                return Ok(Verdict::DoesNotCompile { compiler, message });
            }
        };
        let mut trial = Trial::new(program);
        Ok(match go_through(&mut trial, cases, fresh)? {
            Outcome::Passed(pass) => Verdict::Passed(pass, trial.program.call),
            Outcome::Failed(failure) => Verdict::Failed(shrink::shrink(&trial.program, failure)?),
        })
    })
}

fn go_through(trial: &mut Trial, cases: &[&Case], fresh: Option<Fresh>) -> Result<Outcome> {
    let mut passed = match trial.open(cases)? {
        Outcome::Passed(pass) => pass,
        Outcome::Failed(failure) => return diagnose(&trial.program, failure).map(Outcome::Failed),
    };
    match trial.go_through(&cases[1..], &Progress::new("judging", cases.len() - 1))? {
        Outcome::Passed(pass) => passed.add(pass),
        failed => return Ok(failed),
    }
    match fresh.map(|fresh| fresh.go_through(trial)).transpose()? {
        Some(Outcome::Passed(pass)) => passed.add(pass),
        Some(failed) => return Ok(failed),
        None => {}
    }
    Ok(Outcome::Passed(passed))
}

/// A failure on the very first case may lie with the set-up, or with how the answer is called.
fn diagnose(program: &Program, mut failure: Box<Failure>) -> Result<Box<Failure>> {
    if let (Fault::Crashed(_), Some((language, _))) = (failure.fault, &program.home)
        && language.compiler.is_none()
    {
        toolchain::check_set_up(language, program.terms.edition)?;
    }
    if failure.remedy.is_none() && matches!(failure.fault, Fault::WrongOutput | Fault::Crashed(_)) {
        failure.remedy = remedy::remedy(program, &failure)?;
    }
    Ok(failure)
}

/// Does `work` with Ctrl-C held back, so that its processes and files can be cleared away.
pub fn with_clean_up<T>(work: impl FnOnce() -> T) -> T {
    os::holding_interrupts(|| os::leaving_no_orphans(work))
}
