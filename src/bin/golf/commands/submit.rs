//! `golf submit`: judges an answer, then prints a Code Golf Stack Exchange post. It sends nothing.

use super::options;
use crate::answer::{Answer, Source};
use crate::cli::{Arguments, Result, Status, note};
use crate::console::print;
use crate::judge::{Terms, Verdict, judge};
use crate::post::post;
use crate::puzzles::Suite;
use crate::report::report;

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let raw = arguments.flag("--raw");
    let mut operands = arguments.operands(2)?;
    let puzzle = options::puzzle(operands.next())?;
    let source = Source::given_or_ours(operands.next(), puzzle)?;

    let (terms, answer) = (Terms::new(puzzle, Suite::QUICK), Answer::Rust(source.clone()));
    let verdict = judge(terms, &answer, None)?;
    note(&format!("{} {}", source.name(), report(&verdict, terms, &answer)));
    let Verdict::Passed { from_zero, .. } = verdict else {
        note("golf: no post for an answer that fails");
        return Ok(Status::Failed);
    };
    for hidden in source.hidden_bytes() {
        note(&format!("note: the count includes {hidden}, which a paste may lose"));
    }
    print(&if raw { source.text()?.to_owned() } else { post(&source, terms, from_zero)? })?;
    Ok(Status::Done)
}
