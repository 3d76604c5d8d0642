//! `golf check`: judges our own answers and prints the score table.

use super::job::take_timeout;
use crate::answer::{Answer, DEFAULT_EDITION, Source};
use crate::cli::{Arguments, Result, Status, note, print_line};
use crate::console::{green, red};
use crate::judge::{Options, Verdict, judge};
use crate::puzzles::{self, Puzzle, Suite};
use crate::report::Report;
use crate::run::with_cleanup;
use crate::text::hidden_bytes;

/// A row of the score table.
struct Row {
    file: &'static str,
    bytes: usize,
    /// The cases that passed, or else what is wrong.
    result: std::result::Result<String, String>,
}

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = Suite { deep: arguments.flag("--deep"), ..Suite::default() };
    let timeout = take_timeout(&mut arguments)?;
    let options = Options { timeout, suggest_flags: false, ..Options::default() };
    let mut chosen: Vec<Puzzle> = Vec::new();
    for name in arguments.operands(usize::MAX)? {
        chosen.push(puzzles::open_built_in(&name, &mut Arguments::default())?);
    }
    if chosen.is_empty() {
        chosen = puzzles::all_built_in().into();
    }
    puzzles::refuse_unknown_answer_files()?;

    let mut rows: Vec<Row> = Vec::new();
    for puzzle in &chosen {
        for ours in puzzle.built_in.answers {
            let source = ours.source()?;
            note(&format!("checking {}", source.name()));
            rows.push(check(ours.file, source, puzzle, suite, options)?);
        }
    }
    print_table(&rows)?;
    Ok(Status::of(rows.iter().all(|row| row.result.is_ok())))
}

fn check(
    file: &'static str,
    source: Source,
    puzzle: &Puzzle,
    suite: Suite,
    options: Options,
) -> Result<Row> {
    let (name, bytes, hidden_bytes) =
        (source.name(), source.code().len(), hidden_bytes(source.code()));
    if !hidden_bytes.is_empty() {
        return Ok(Row { file, bytes, result: Err(format!("has {}", hidden_bytes.join(" and "))) });
    }
    let answer = Answer::from_file(source, DEFAULT_EDITION)?;
    let report = Report { answer: &answer, puzzle, options };
    let result = match with_cleanup(|| judge(&answer, puzzle, || puzzle.cases(suite), options))? {
        Verdict::Passed(stats, _) => Ok(report.case_count(&stats)),
        verdict => {
            print_line(&format!("{name} {}\n", report.verdict(&verdict)))?;
            Err(verdict.name().to_owned())
        }
    };
    Ok(Row { file, bytes, result })
}

fn print_table(rows: &[Row]) -> Result<Status> {
    let widths = rows.iter().flat_map(|row| &row.result).map(String::len);
    let width = widths.fold("cases".len(), usize::max);
    print_line(&format!("{:16} {:>5}  {:width$}  verdict", "answer", "bytes", "cases"))?;
    for Row { file, bytes, result } in rows {
        let (cases, verdict) = match result {
            Ok(cases) => (cases.as_str(), green("passed")),
            Err(problem) => ("-", red(problem)),
        };
        print_line(&format!("{file:16} {bytes:5}  {cases:width$}  {verdict}"))?;
    }
    let total: usize = rows.iter().map(|row| row.bytes).sum();
    print_line(&format!("{:16} {total:5}", "total"))
}
