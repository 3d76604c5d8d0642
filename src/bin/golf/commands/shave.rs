//! `golf shave`: judges many small cuts to an answer and lists those that pass. It writes nothing.

use crate::answer::Source;
use crate::arguments::Arguments;
use crate::console::{Progress, count, note, say};
use crate::judge::{Answer, Judge, cores, in_charge, in_parallel};
use crate::puzzles::{Case, Puzzle, Suite};
use crate::report::report;
use crate::token::tokens;
use crate::variants::{Variant, variants};
use crate::{Result, Status};
use std::time::Instant;

pub fn run(arguments: Arguments) -> Result<Status> {
    let mut operands = arguments.operands(2)?;
    let puzzle = Puzzle::named(operands.next())?;
    let source = Source::given_or_ours(operands.next(), puzzle)?;

    let (mut judge, answer) = (Judge::new(puzzle, Suite::QUICK), Answer::Rust(source.clone()));
    let started = Instant::now();
    let verdict = judge.judge(&answer, None)?;
    if !verdict.passed() {
        say(&format!("{} {}", source.name(), report(&verdict, judge, &answer)))?;
        return Ok(Status::Failed);
    }
    // Many cuts loop for ever. One case need not take far longer than the whole answer did.
    judge.timeout = judge.timeout.min(started.elapsed() * 3);

    let code = source.text()?.replace("\r\n", "\n");
    let variants =
        variants(&tokens(&code).map_err(|cause| source.error(cause))?, source.bytes.len());
    note(&format!(
        "{}: {}, {} to try",
        source.name(),
        source.size(),
        count(variants.len(), "variant")
    ));
    let mut survivors = survivors(&variants, &source, judge)?;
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
    Ok(Status::Passed)
}

fn survivors<'a>(
    variants: &'a [Variant],
    source: &Source,
    judge: Judge,
) -> Result<Vec<&'a Variant>> {
    let cases = judge.puzzle.cases(judge.suite);
    let cases: Vec<&Case> = cases.iter().collect();
    let progress = Progress::new("shaving", variants.len());
    in_charge(|| {
        in_parallel(variants, cores(), |_, variant| {
            let answer =
                Answer::Rust(Source { bytes: variant.code.clone().into(), ..source.clone() });
            let passes = judge.passes(&answer, &cases)?;
            progress.step();
            Ok(passes.then_some(variant))
        })
    })
}
