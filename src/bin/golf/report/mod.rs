//! Shows an answer's size and its verdict as one short screen of text.

mod difference;
mod excerpt;
mod rerun;
mod size;

use crate::answer::{Answer, Terms};
use crate::console::{count, green, red};
use crate::judge::{CaseResult, EXTRA_OUTPUT_ALLOWED, Failure, Options, Runner, Stats, Verdict};
use crate::puzzles::{Case, Puzzle};
use crate::run::{Ending, MB};
use crate::text::lines;
use difference::{expected_and_actual, small_difference};

const FUNCTION_HINT: &str =
    "a function goes in a file named NAME.closure.rs, NAME.closure.py or NAME.closure.js";

const RESULT_HINT: &str = "a result that does not implement Debug is not supported; write the whole program, \
                           with `golf: begin` and `golf: end` in comments around the code that counts";

/// What is being reported on.
pub struct Report<'a> {
    pub answer: &'a Answer,
    pub puzzle: &'a Puzzle,
    pub options: Options,
}

impl Report<'_> {
    pub fn verdict(&self, verdict: &Verdict) -> String {
        let (name, failed) = (verdict.name(), red("failed:"));
        match verdict {
            Verdict::Passed(stats, runner) => {
                format!("{} {}", green(name), self.pass(stats, runner))
            }
            Verdict::CompileError { compiler, message } => {
                format!("{failed} {name} with {compiler}\n{}", self.compile_error(message))
            }
            Verdict::Failed(failure) => format!("{failed} {name}{}", self.failure(failure)),
        }
    }

    /// Such as `52 cases` or `27 cases (5,000 hands)`.
    pub fn case_count(&self, stats: &Stats) -> String {
        let mut text = count(stats.cases(), "case");
        if stats.items != stats.cases() {
            text += &format!(" ({})", count(stats.items, self.puzzle.built_in.item_name));
        }
        text
    }

    fn pass(&self, stats: &Stats, runner: &Runner) -> String {
        let mut text = self.case_count(stats);
        if self.options.rules.lenient {
            text += ", leniently";
        }
        text.extend(runner.way.terms.map(Terms::phrase));
        let deliveries = stats.deliveries.iter().filter_map(|how| how.clause());
        for clause in runner.way.clauses.iter().map(String::as_str).chain(deliveries) {
            text += &format!("\nit {clause}");
        }
        for (allowance, &cases) in &stats.allowances {
            text += &format!("\nit {}, in {}", allowance.clause(), count(cases, "case"));
        }
        for (output, result) in &runner.pairs.lock().expect("no thread panics").results {
            text += &format!("\nit gives {result:.60} for {:.60}", output.replace('\n', "\\n"));
        }
        if stats.runs > stats.cases() {
            text += &format!(
                "\nnot counted: {} of an input",
                count(stats.runs - stats.cases(), "repeat")
            );
        }
        text += &format!("\nslowest case {:.3} s", stats.slowest.as_secs_f64());
        if let Some((peak, is_bound)) = stats.peak_memory {
            let at_most = if is_bound { "at most " } else { "" };
            text += &format!(", peak memory {at_most}{}", megabytes(peak));
        }
        text
    }

    fn compile_error(&self, message: &str) -> String {
        // Golfed code draws many warnings, which may come before the first error.
        let lines = message.lines().skip_while(|line| !line.contains("error"));
        let errors =
            lines.take_while(|line| !line.starts_with("warning")).collect::<Vec<&str>>().join("\n");
        let mut lines = excerpt::first_lines(if errors.is_empty() { message } else { &errors }, 18);
        if looks_like_a_function(self.answer) {
            lines.push(format!("hint: {FUNCTION_HINT}"));
        } else if message.contains("doesn't implement `Debug`") && message.contains("golf_report") {
            lines.push(format!("hint: {RESULT_HINT}"));
        }
        lines.join("\n")
    }

    /// The end of the verdict's line, and then a table of labelled rows.
    fn failure(&self, failure: &Failure) -> String {
        let result = &failure.result;
        let checker_message = result.checker_message.as_deref().unwrap_or_default();
        let hint = failure.hint.as_deref().or(self.own_hint(result));
        let advice = [
            ("checker", excerpt::first_lines(checker_message, 5)),
            ("why", excerpt::first_lines(&self.why(result).join("\n"), 5)),
            ("hint", Vec::from_iter(hint.map(str::to_owned))),
            ("again", Vec::from_iter(rerun::command(result, self.answer, self.options.argv))),
        ];
        let case = [("case", excerpt::first_lines(&self.case_name(failure), 1))];
        [detail(failure), table(&case), self.difference(result, 0), table(&advice)].concat()
    }

    /// The rows that show a run's input, and what it gave in place of the expected output. The input's
    /// line at the index `input_line` is among those shown.
    pub fn difference(&self, result: &CaseResult, input_line: usize) -> String {
        let CaseResult { case, output, way, earlier_calls, .. } = result;
        let function = way.function.as_deref();
        let [expected, actual] = expected_and_actual(result);
        let mut stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        if let Answer::File(source, _) = self.answer {
            stderr = source.restore_line_numbers(function, &stderr);
        }
        let call =
            |case: &Case| excerpt::first_lines(&way.call(&case.input).unwrap_or_default(), 1);
        let mut after = earlier_calls.last().map(call).unwrap_or_default();
        after.extend(
            (earlier_calls.len() > 1)
                .then(|| format!("and {} before that", count(earlier_calls.len() - 1, "call"))),
        );
        table(&[
            ("input", excerpt::first_lines_with(&way.renumbered(&case.input), input_line)),
            ("after", after),
            ("call", call(case)),
            ("expected", expected),
            ("actual", actual),
            ("stderr", excerpt::first_lines_and_last(&stderr, 5)),
        ])
    }

    /// Advice that needs no more runs.
    fn own_hint(&self, result: &CaseResult) -> Option<&'static str> {
        let is_cosmetic = small_difference(result).is_some_and(|what| what != "extra lines");
        if result.output.stdout.is_empty() && looks_like_a_function(self.answer) {
            Some(FUNCTION_HINT)
        } else if is_cosmetic && self.options.suggest_flags {
            Some(
                "--lenient forgives trailing white space, and letter case where the puzzle does, but not this",
            )
        } else {
            None
        }
    }

    /// Such as `seven pairs, shrunk from 136 hands to 1`.
    fn case_name(&self, Failure { result, original, .. }: &Failure) -> String {
        let mut name = original.name.clone();
        if result.case.items < original.items {
            let before = count(original.items, self.puzzle.built_in.item_name);
            name += &format!(", shrunk from {before} to {}", result.case.items);
        } else if result.case.input != original.input {
            name += ", simplified";
        }
        name.extend(result.way.terms.map(Terms::phrase));
        name
    }

    /// The puzzle's explanation of the expected output where it first differs.
    fn why(&self, result: &CaseResult) -> Vec<String> {
        if let Some(conflict) = &result.conflict {
            return vec![conflict.clone()];
        } else if !result.has_wrong_output() || small_difference(result).is_some() {
            return Vec::new();
        }
        let Some(expert) = &self.puzzle.built_in.expert else { return Vec::new() };
        let line = result.first_wrong_line();
        let printed = lines(&result.output.stdout).nth(line).unwrap_or_default();
        expert.explain(&result.case, line, &String::from_utf8_lossy(printed))
    }
}

/// Each row starts a new line. Empty rows are left out.
fn table(rows: &[(&str, Vec<String>)]) -> String {
    let mut text = String::new();
    for (label, lines) in rows {
        for (index, line) in lines.iter().enumerate() {
            text += &format!("\n  {:9}{line}", if index == 0 { label } else { "" });
        }
    }
    text
}

/// What follows the name of a failure, such as `, only in white space`.
fn detail(Failure { result, is_stack_overflow, .. }: &Failure) -> String {
    match result.output.ending {
        _ if result.is_flaky => {
            ", since this case failed and then passed when run again".to_owned()
        }
        _ if !result.earlier_calls.is_empty() => {
            ", since this case passes alone but not after another call".to_owned()
        }
        Ending::Exited(status) if *is_stack_overflow => {
            format!(" by a stack overflow, with {status}")
        }
        Ending::Exited(status) if !status.success() => format!(", with {status}"),
        Ending::Exited(_) if !result.has_wrong_output() => ", only on stderr".to_owned(),
        Ending::Exited(_) => {
            small_difference(result).map_or(String::new(), |what| format!(", only in {what}"))
        }
        Ending::Timeout(limit) => format!(", still running after {limit:?}"),
        Ending::MemoryLimit(limit) => match result.output.peak_memory {
            Some(peak) => format!(", {} is over {}", megabytes(peak), megabytes(limit)),
            None => format!(", over {}", megabytes(limit)),
        },
        Ending::OutputLimit => format!(", over {} MiB", EXTRA_OUTPUT_ALLOWED >> 20),
    }
}

fn looks_like_a_function(answer: &Answer) -> bool {
    let Some(source) = answer.source().filter(|source| !source.is_function()) else { return false };
    let code = String::from_utf8_lossy(source.code());
    let (before_arrow, _) = code.split_once("=>").unwrap_or(("no arrow", ""));
    ["|", "move", "lambda", "f=lambda", "def f"].iter().any(|start| code.starts_with(start))
        || !before_arrow.contains([' ', '.'])
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}
