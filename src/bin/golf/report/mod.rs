//! A verdict as one short screen.

mod rerun;
mod show;

use crate::answer::Answer;
use crate::console::{count, green, red};
use crate::judge::fault::{Fault, fault, first_difference, lines};
use crate::judge::{Failure, SPARE_OUTPUT, Terms, Verdict};

pub fn report(verdict: &Verdict, terms: Terms, answer: &Answer) -> String {
    let name = name(verdict);
    match verdict {
        Verdict::Passed { cases, items, from_zero } => {
            let leniently = if terms.lenient { ", leniently" } else { "" };
            let base = match (terms.finds_base(answer), from_zero) {
                (false, _) => "",
                (true, false) => ", counting from 1",
                (true, true) => ", counting from 0",
            };
            format!("{} {}{leniently}{base}", green(name), tally(*cases, *items, terms))
        }
        Verdict::DoesNotCompile(message) => {
            format!("{} {name}\n{}", red("failed:"), show::first_lines(message, 18).join("\n"))
        }
        Verdict::Failed(failure) => {
            let slight = slight_difference(failure);
            let rows =
                rows(failure, slight, terms, answer).into_iter().flat_map(|(label, lines)| {
                    let labels = [label].into_iter().chain(std::iter::repeat(""));
                    labels.zip(lines).map(|(label, line)| format!("\n  {label:9}{line}"))
                });
            let detail = detail(failure.fault, slight, terms);
            format!("{} {name}{detail}{}", red("failed:"), rows.collect::<String>())
        }
    }
}

pub fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Passed { .. } => "passed",
        Verdict::DoesNotCompile(_) => "does not compile",
        Verdict::Failed(failure) => match failure.fault {
            Fault::WrongOutput | Fault::WroteToStderr => "wrong output",
            Fault::Crashed(_) => "crashed",
            Fault::TooSlow => "too slow",
            Fault::TooMuchOutput => "too much output",
        },
    }
}

/// Such as `52 cases` or `27 cases (5,000 hands)`.
pub fn tally(cases: usize, items: usize, terms: Terms) -> String {
    let total = count(cases, "case");
    if items == cases { total } else { format!("{total} ({})", count(items, terms.puzzle.item)) }
}

fn detail(fault: Fault, slight: Option<&str>, terms: Terms) -> String {
    match fault {
        Fault::WrongOutput => slight.map_or(String::new(), |what| format!(", only in {what}")),
        Fault::WroteToStderr => ", only on stderr".to_owned(),
        Fault::Crashed(status) => format!(", with {status}"),
        Fault::TooSlow => format!(", still running after {:?}", terms.timeout),
        Fault::TooMuchOutput => format!(", over {} MiB", SPARE_OUTPUT >> 20),
    }
}

/// What a wrong output differs in, if that is only white space or letter case.
fn slight_difference(Failure { fault, run, case, .. }: &Failure) -> Option<&'static str> {
    if *fault != Fault::WrongOutput {
        return None;
    }
    let (actual, expected) = (std::str::from_utf8(&run.stdout).ok()?, case.expected.as_str());
    let [a, b] = [actual, expected].map(|text| text.split_whitespace().collect::<String>());
    if a == b {
        Some("white space")
    } else if actual.eq_ignore_ascii_case(expected) {
        Some("letter case")
    } else {
        a.eq_ignore_ascii_case(&b).then_some("white space and letter case")
    }
}

fn rows(
    failure: &Failure,
    slight: Option<&str>,
    terms: Terms,
    answer: &Answer,
) -> Vec<(&'static str, Vec<String>)> {
    let Failure { run, case, original, from_zero, .. } = failure;
    let Terms { puzzle, lenient, .. } = terms;
    let mut class = original.class.to_owned();
    if case.items < original.items {
        class += &format!(", shrunk from {} to {}", count(original.items, puzzle.item), case.items);
    } else if case.input != original.input {
        class += ", simplified";
    }
    if *from_zero {
        class += ", counting from 0";
    }

    // Where only the end of the run was wrong, there is no differing line: show the last.
    let differing = first_difference(run, &case.expected, lenient);
    let line = if run.stdout == case.expected.as_bytes() { differing - 1 } else { differing };
    let [expected, actual] =
        [case.expected.as_bytes(), &run.stdout].map(|text| lines(text).nth(line));
    let place =
        if case.items > 1 || line > 0 { format!("line {}: ", line + 1) } else { String::new() };
    let [shown_expected, shown_actual] =
        show::side_by_side(expected, actual).map(|text| vec![place.clone() + &text]);
    let is_plainly_wrong = failure.fault == Fault::WrongOutput && slight.is_none();
    let actual = String::from_utf8_lossy(actual.unwrap_or_default());
    let why =
        if is_plainly_wrong { (puzzle.explain)(&case.input, line, &actual) } else { Vec::new() };

    vec![
        ("class", vec![class]),
        ("input", show::first_lines(&puzzle.as_given(&case.input, *from_zero), 3)),
        ("expected", shown_expected),
        ("actual", shown_actual),
        ("stderr", show::first_lines(&String::from_utf8_lossy(&run.stderr), 3)),
        ("why", show::first_lines(&why.join("\n"), 5)),
        ("hint", lenient_hint(failure, slight, terms).into_iter().map(str::to_owned).collect()),
        ("again", vec![rerun::command(failure, terms, answer)]),
    ]
}

fn lenient_hint(failure: &Failure, slight: Option<&str>, terms: Terms) -> Option<&'static str> {
    if fault(&failure.run, &failure.case.expected, terms.puzzle, true).is_none() {
        Some("golf sites let this pass, and so does `golf try --lenient`")
    } else if slight.is_some() {
        Some(
            "--lenient forgives trailing white space, and letter case where the puzzle does, but not this",
        )
    } else {
        None
    }
}
