//! `golf check`: judges our own answers and prints the score table.

use super::options;
use crate::answer::{Answer, Source, ours};
use crate::cli::{Arguments, Result, Status, note};
use crate::console::{green, red, say};
use crate::judge::{Terms, Verdict, judge};
use crate::puzzles::{Case, PUZZLES, Puzzle, Suite};
use crate::report;

/// A row of the table.
struct Score {
    file: &'static str,
    bytes: usize,
    cases: String,
    /// What is wrong, if anything is.
    complaint: Option<String>,
}

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = Suite { depth: options::depth(&mut arguments), ..Suite::QUICK };
    let timeout = options::seconds(&mut arguments, "--timeout")?;
    let named = arguments.operands(usize::MAX)?.map(|name| options::built_in(&name));
    let mut puzzles: Vec<&Puzzle> = named.collect::<Result<_>>()?;
    if puzzles.is_empty() {
        puzzles = PUZZLES.to_vec();
    }

    ours::refuse_unknown_files()?;

    let mut scores: Vec<Score> = Vec::new();
    for puzzle in puzzles {
        let mut terms = Terms::new(puzzle);
        terms.timeout = timeout.unwrap_or(terms.timeout);
        let cases = puzzle.cases(suite, terms.rules);
        for answer in puzzle.answers {
            let source = ours::source(answer)?;
            note(&format!("checking {}", source.name()));
            scores.push(score(answer.file, source, terms, &cases)?);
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

fn score(file: &'static str, source: Source, terms: Terms, cases: &[Case]) -> Result<Score> {
    let (name, bytes, hidden_bytes) = (source.name(), source.bytes.len(), source.hidden_bytes());
    let mut score = Score { file, bytes, cases: "-".to_owned(), complaint: None };
    if !hidden_bytes.is_empty() {
        score.complaint = Some(format!("has {}", hidden_bytes.join(" and ")));
        return Ok(score);
    }
    let answer = Answer::File(source);
    match judge(terms, &answer, &cases.iter().collect::<Vec<&Case>>(), None)? {
        Verdict::Passed(pass, _) => score.cases = report::tally(&pass, terms),
        verdict => {
            say(&format!("{name} {}\n", report::report(&verdict, terms, &answer)))?;
            score.complaint = Some(verdict.name().to_owned());
        }
    }
    Ok(score)
}
