//! `golf check`: judges our own answers and prints the score table.

use crate::answer::Source;
use crate::arguments::Arguments;
use crate::console::{green, note, red, say};
use crate::judge::{Answer, Judge, Verdict};
use crate::puzzles::{PUZZLES, Puzzle, Suite};
use crate::{Result, Status, report};

/// A row of the table.
struct Score {
    file: &'static str,
    bytes: usize,
    cases: String,
    /// What is wrong, if anything is.
    complaint: Option<String>,
}

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = Suite { deep: arguments.flag("--deep"), ..Suite::QUICK };
    let named = arguments.operands(usize::MAX)?.map(Some).map(Puzzle::named);
    let mut puzzles: Vec<&Puzzle> = named.collect::<Result<_>>()?;
    if puzzles.is_empty() {
        puzzles = PUZZLES.to_vec();
    }

    let mut scores: Vec<Score> = Vec::new();
    for puzzle in puzzles {
        for answer in puzzle.answers {
            let source = Source::ours(answer)?;
            note(&format!("checking {}", source.name()));
            scores.push(score(answer.file, source, Judge::new(puzzle, suite))?);
        }
    }

    let width = scores.iter().map(|score| score.cases.len()).max().unwrap_or(0).max("cases".len());
    say(&format!("{:16} {:>5}  {:width$}  verdict", "answer", "bytes", "cases"))?;
    for Score { file, bytes, cases, complaint } in &scores {
        let verdict = complaint.as_deref().map_or(green("passed"), red);
        say(&format!("{file:16} {bytes:5}  {cases:width$}  {verdict}"))?;
    }
    say(&format!("{:16} {:5}", "total", scores.iter().map(|score| score.bytes).sum::<usize>()))?;
    Ok(Status::of(scores.iter().all(|score| score.complaint.is_none())))
}

fn score(file: &'static str, source: Source, judge: Judge) -> Result<Score> {
    let (name, bytes, blemishes) = (source.name(), source.bytes.len(), source.blemishes());
    let mut score = Score { file, bytes, cases: "-".to_owned(), complaint: None };
    if !blemishes.is_empty() {
        score.complaint = Some(format!("has {}", blemishes.join(" and ")));
        return Ok(score);
    }
    let answer = Answer::Rust(source);
    match judge.judge(&answer, None)? {
        Verdict::Passed { cases, items, .. } => score.cases = report::tally(cases, items, judge),
        verdict => {
            say(&format!("{name} {}\n", report::report(&verdict, judge, &answer)))?;
            score.complaint = Some(report::name(&verdict).to_owned());
        }
    }
    Ok(score)
}
