//! `golf submit`: judges an answer, then prints a Code Golf Stack Exchange post. It sends nothing.

use crate::answer::{CLOSURE_TYPE, Source, closure_frame};
use crate::arguments::Arguments;
use crate::console::{note, print};
use crate::judge::{Answer, Judge, Verdict, compile};
use crate::link::Attempt;
use crate::minify::minify;
use crate::puzzles::{Puzzle, Suite};
use crate::report::report;
use crate::{Result, Status};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let raw = arguments.flag("--raw");
    let mut operands = arguments.operands(2)?;
    let puzzle = Puzzle::named(operands.next())?;
    let source = Source::given_or_ours(operands.next(), puzzle)?;

    let (judge, answer) = (Judge::new(puzzle, Suite::QUICK), Answer::Rust(source.clone()));
    let verdict = judge.judge(&answer, None)?;
    note(&format!("{} {}", source.name(), report(&verdict, judge, &answer)));
    let Verdict::Passed { from_zero, .. } = verdict else {
        note("golf: no post for an answer that fails");
        return Ok(Status::Failed);
    };
    for blemish in source.blemishes() {
        note(&format!("note: the count includes {blemish}, which a paste may lose"));
    }
    print(&if raw { source.text()?.to_owned() } else { post(&source, judge, from_zero)? })?;
    Ok(Status::Passed)
}

fn post(source: &Source, judge: Judge, from_zero: bool) -> Result<String> {
    let (code, flags) = (source.text()?, compile::flags(judge.edition));
    let [header, footer] = if source.is_closure() { closure_frame() } else { Default::default() };
    let stdin = &judge.puzzle.as_given(judge.puzzle.example, from_zero);
    let link = Attempt { flags: &flags, header: &header, code, footer: &footer, stdin }.link();
    let kind = if source.is_closure() {
        format!("A closure of type `{CLOSURE_TYPE}`, counting from {}", u8::from(!from_zero))
    } else {
        "A full program that reads standard input".to_owned()
    };
    // Leaderboards take the heading's last number as the score, so it has only the one.
    let mut parts = vec![
        format!("# Rust, {} bytes", code.len()),
        fenced(code),
        format!("{kind}. Compile with `rustc {}`.", flags.join(" ")),
        format!("[Attempt This Online!]({link})"),
    ];
    if let Some(explained) = explanation(source, judge.puzzle, code) {
        parts.extend(["## Explanation".to_owned(), fenced(explained.trim_end())]);
    }
    Ok(parts.join("\n\n") + "\n")
}

/// The file of the same name in `explained/` beside the answer, or one of ours: whichever minifies
/// to the same code. A stale explanation is never posted.
fn explanation(source: &Source, puzzle: &Puzzle, code: &str) -> Option<String> {
    let beside = source.path.with_file_name("explained").join(source.path.file_name()?);
    let ours = puzzle.answers.iter().map(|answer| answer.explained.to_owned());
    let mut texts = std::fs::read_to_string(beside).into_iter().chain(ours);
    texts.find(|text| minify(text) == minify(code))
}

/// The fence is longer than any run of backticks in the code, so the code cannot close it.
fn fenced(code: &str) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}rust\n{code}\n{fence}")
}
