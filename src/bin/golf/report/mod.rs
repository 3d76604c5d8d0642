//! A verdict as one short screen.

mod difference;
mod hints;
mod rerun;
mod show;
mod size;

pub use size::{NO_PROOF, beats_ours, size};

use crate::answer::{Answer, Language, Source};
use crate::console::{count, green, red};
use crate::judge::{Call, Failure, Fault, MB, Pass, SPARE_OUTPUT, Terms, Verdict, lines};
use crate::puzzles::{Depth, Origin, Suite};

pub fn report(verdict: &Verdict, terms: Terms, answer: &Answer) -> String {
    let name = verdict.name();
    match verdict {
        Verdict::Passed(pass, call) => {
            format!(
                "{} {}{}\n{}",
                green(name),
                tally(pass, terms),
                manner(*call, terms),
                cost(pass)
            )
        }
        Verdict::DoesNotCompile { compiler, message } => {
            let mut lines = show::first_lines(message, 18);
            if answer.source().is_some_and(looks_like_a_closure) {
                lines.push(format!("hint: {}", hints::CLOSURE));
            }
            format!("{} {name} with {compiler}\n{}", red("failed:"), lines.join("\n"))
        }
        Verdict::Failed(failure) => {
            let mut text = format!("{} {name}{}", red("failed:"), detail(failure));
            for (label, lines) in rows(failure, terms, answer) {
                for (i, line) in lines.iter().enumerate() {
                    text += &format!("\n  {:9}{line}", if i == 0 { label } else { "" });
                }
            }
            text
        }
    }
}

/// Such as `52 cases` or `27 cases (5,000 hands)`.
pub fn tally(&Pass { cases, items, .. }: &Pass, terms: Terms) -> String {
    let total = count(cases, "case");
    if items == cases { total } else { format!("{total} ({})", count(items, terms.puzzle.item)) }
}

fn manner(call: Call, terms: Terms) -> String {
    let mut text = String::from(if call.lenient { ", leniently" } else { "" });
    if terms.puzzle.from_zero.is_some() && call.may_choose_base() {
        text += if call.from_zero { ", counting from 0" } else { ", counting from 1" };
    }
    text
}

fn cost(pass: &Pass) -> String {
    let time = format!("slowest case {:.3} s", pass.slowest.as_secs_f64());
    pass.peak.map_or(time.clone(), |peak| format!("{time}, peak memory {}", megabytes(peak)))
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}

fn looks_like_a_closure(source: &Source) -> bool {
    let text = String::from_utf8_lossy(&source.bytes);
    let starts_so = |tokens: Vec<&str>| matches!(tokens[..], ["|" | "||" | "move", ..]);
    source.language == Language::RUST
        && !source.is_closure()
        && crate::rust::tokens(&text).is_ok_and(starts_so)
}

fn detail(failure: &Failure) -> String {
    match failure.fault {
        Fault::WrongOutput => {
            difference::slight(failure).map_or(String::new(), |what| format!(", only in {what}"))
        }
        Fault::WroteToStderr => ", only on stderr".to_owned(),
        Fault::Crashed(status) => format!(", with {status}"),
        Fault::TooSlow(limit) => format!(", still running after {limit:?}"),
        Fault::TooMuchMemory(limit) => {
            let peak = failure.run.peak.map(|peak| format!("{} is ", megabytes(peak)));
            format!(", {}over {}", peak.unwrap_or_default(), megabytes(limit))
        }
        Fault::TooMuchOutput => format!(", over {} MiB", SPARE_OUTPUT >> 20),
    }
}

fn rows(failure: &Failure, terms: Terms, answer: &Answer) -> Vec<(&'static str, Vec<String>)> {
    let Failure { run, case, call, .. } = failure;
    // Where only the end of the run was wrong, there is no differing line: show the last.
    let differing = failure.first_difference();
    let line = if case.accepts(&run.stdout) { differing.saturating_sub(1) } else { differing };
    let [expected, actual] = show::from_line(line, case.expected().as_bytes(), &run.stdout);

    let mut why: Vec<String> = Vec::new();
    if failure.fault == Fault::WrongOutput && difference::slight(failure).is_none() {
        let printed = String::from_utf8_lossy(lines(&run.stdout).nth(line).unwrap_or_default());
        why = (terms.puzzle.explain)(&case.input, terms.rules, line, &printed);
    }
    vec![
        ("class", show::first_lines(&class(failure, terms), 1)),
        ("input", show::first_lines(&terms.puzzle.as_given(&case.input, call.from_zero), 3)),
        ("expected", expected),
        ("actual", actual),
        ("stderr", show::first_lines(&String::from_utf8_lossy(&run.stderr), 3)),
        ("why", show::first_lines(&why.join("\n"), 5)),
        ("hint", hints::hints(failure, terms, answer)),
        ("again", rerun::command(failure, terms, answer).into_iter().collect()),
    ]
}

fn class(Failure { case, original, call, .. }: &Failure, terms: Terms) -> String {
    let mut class = original.class.clone();
    if let Origin::Suite(Suite { depth: Depth::Fresh, seed }, _) = original.origin {
        class += &format!(", fresh from seed {seed}");
    }
    if case.items < original.items {
        let before = count(original.items, terms.puzzle.item);
        class += &format!(", shrunk from {before} to {}", case.items);
    } else if case.input != original.input {
        class += ", simplified";
    }
    if call.from_zero {
        class += ", counting from 0";
    }
    class
}
