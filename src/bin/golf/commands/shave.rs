//! `golf shave`: judges many small cuts to an answer and lists those that pass. It writes nothing.

use super::options;
use crate::answer::{Answer, Source};
use crate::cli::{Arguments, Result, Status, note};
use crate::console::{Progress, count, say};
use crate::judge::{Terms, cores, in_parallel, judge, passes, with_clean_up};
use crate::puzzles::{Case, Suite};
use crate::report::report;
use crate::rust::{Variant, tokens, variants};
use std::time::Instant;

pub fn run(arguments: Arguments) -> Result<Status> {
    let mut operands = arguments.operands(2)?;
    let puzzle = options::puzzle(operands.next())?;
    let source = Source::given_or_ours(operands.next(), puzzle)?;

    let (mut terms, answer) = (Terms::new(puzzle, Suite::QUICK), Answer::Rust(source.clone()));
    let started = Instant::now();
    let verdict = judge(terms, &answer, None)?;
    if !verdict.passed() {
        say(&format!("{} {}", source.name(), report(&verdict, terms, &answer)))?;
        return Ok(Status::Failed);
    }
    // Many cuts loop for ever. One case need not take far longer than the whole answer did.
    terms.timeout = terms.timeout.min(started.elapsed() * 3);

    let code = source.text()?.replace("\r\n", "\n");
    let variants =
        variants(&tokens(&code).map_err(|cause| source.error(cause))?, source.bytes.len());
    note(&format!(
        "{}: {}, {} to try",
        source.name(),
        source.size(),
        count(variants.len(), "variant")
    ));
    let mut survivors = survivors(&variants, &source, terms)?;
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
) -> Result<Vec<&'a Variant>> {
    let cases = terms.puzzle.cases(terms.suite);
    let cases: Vec<&Case> = cases.iter().collect();
    let progress = Progress::new("shaving", variants.len());
    with_clean_up(|| {
        in_parallel(variants, cores(), |_, variant| {
            let answer =
                Answer::Rust(Source { bytes: variant.code.clone().into(), ..source.clone() });
            let passes = passes(terms, &answer, &cases)?;
            progress.step();
            Ok(passes.then_some(variant))
        })
    })
}
