//! Judges an answer. [`judge`] is the whole flow, and each step has its own file:
//!
//! 1. `options`: the rules and limits that the user chose.
//! 2. `choose`: tries each way in which the answer may take its input. `many` runs a program on the
//!    cases, and `calls` a function.
//! 3. `runner`: runs one case, and `compare` checks its output. [`CaseResult::passed`] decides.
//! 4. `shrink`: looks for a smaller input that also fails.
//! 5. `hints`: looks for the cause, and `looser` for the flags with which that input would pass.

mod calls;
mod choose;
mod compare;
mod hints;
mod looser;
mod many;
mod options;
mod result;
mod runner;
mod shrink;
mod stats;
mod terms;

pub use compare::{Allowance, Denied, common_lines, has_several_lines};
pub use options::{Options, Rules};
pub use result::CaseResult;
pub use runner::{EXTRA_OUTPUT_ALLOWED, Runner};
pub use stats::Stats;

use crate::answer::{Answer, Function, script_harness, ways};
use crate::cli::Result;
use crate::puzzles::{Case, Puzzle};
use crate::run::{Built, NEVER_CANCEL, Program, build_text, check_toolchain, tool_version};
use crate::value::check_limits;
use choose::{Attempt, choose};
use compare::{Lone, Pairs};
use std::sync::Arc;

pub enum Verdict<'a> {
    /// Every case passed, with the answer run in this way.
    Passed(Stats, Box<Runner<'a>>),
    /// With the compiler's name and version, and its error output.
    CompileError {
        compiler: String,
        message: String,
    },
    Failed(Box<Failure>),
}

pub struct Failure {
    /// The run on the smallest input that was found to fail.
    pub result: CaseResult,
    /// The case that failed, before it was shrunk.
    pub original: Case,
    pub is_stack_overflow: bool,
    pub hint: Option<String>,
}

/// Judges `answer` on `cases` of the `puzzle`, of which there must be at least one. They are asked
/// for once for each way that is tried.
pub fn judge<'a, Cases: Iterator<Item = Result<Case>> + Send>(
    answer: &Answer,
    puzzle: &'a Puzzle,
    cases: impl Fn() -> Cases,
    options: Options,
) -> Result<Verdict<'a>> {
    let examples = puzzle.examples()?;
    if let Some(checker) = &puzzle.checker {
        checker.test(examples)?;
    }
    if options.rules.any_values {
        Pairs::check(examples)?;
    }
    let (program, mut function) = match build(answer, puzzle)? {
        Ready::Program(program, function) => (program, function),
        Ready::Rejected(verdict) => return Ok(verdict),
    };
    let source = answer.toolchain().and(answer.source()).filter(|source| source.is_function());
    for case in examples.iter().filter(|_| source.is_some()) {
        check_limits(case.expected()).map_err(|cause| case.error(cause))?;
    }
    let lone = match source.is_some() || puzzle.has_list {
        true => Lone::among(examples.iter().map(Case::expected)),
        false => Lone::default(),
    };
    let runner =
        Runner { program, puzzle, options, way: Arc::default(), lone, pairs: Arc::default() };
    if let (Some(source), None) = (source, &function) {
        // The harness of a Python or JavaScript function describes it when it is given no calls.
        let output = runner.program.run(&[], b"", runner.limits(&examples[0]), NEVER_CANCEL)?;
        if !output.succeeded() {
            return fail(
                &runner,
                CaseResult { needed: None, ..runner.result(&examples[0], output, None)? },
            );
        }
        function = Some(Function::described(source, &output.stdout)?);
    }

    let mut challenge = puzzle.challenge(function.is_some() || options.rules.lenient)?;
    // No list of terms would be the output of two cases, so `--any-values` could not fail one.
    challenge.takes_several_terms &= !options.rules.any_values;
    let Attempt { runner, stats, failure } = choose(&runner, ways(function, &challenge), cases)?;
    match failure {
        None => Ok(Verdict::Passed(stats, Box::new(runner))),
        Some(failed) if source.is_some() => fail(&runner, calls::settle(&runner, failed)?),
        Some(failed) => fail(&runner, failed),
    }
}

fn fail(runner: &Runner, failed: CaseResult) -> Result<Verdict<'static>> {
    if let Some(interpreter) = runner.program.interpreter().filter(|_| failed.output.crashed()) {
        check_toolchain(interpreter)?;
    }
    let original = failed.case.clone();
    let result = shrink::shrink(runner, failed)?;
    let is_stack_overflow = hints::is_stack_overflow(runner, &result)?;
    let hint = hints::hint(runner, &result, runner.puzzle.examples()?)?;
    Ok(Verdict::Failed(Box::new(Failure { result, original, is_stack_overflow, hint })))
}

enum Ready {
    /// With the Rust function that it calls, if the answer is one.
    Program(Program, Option<Function>),
    Rejected(Verdict<'static>),
}

/// A Rust function gets the first of its headers with which it compiles.
fn build(answer: &Answer, puzzle: &Puzzle) -> Result<Ready> {
    let (source, toolchain) = match answer {
        Answer::File(source, toolchain) => (source, toolchain),
        Answer::Command(words, _) => {
            return Ok(Ready::Program(Program::new(words.clone(), None), None));
        }
    };
    let (harness, mut functions) = (script_harness(source), vec![None]);
    if source.is_function() && harness.is_none() {
        functions = Function::in_rust(source, puzzle.built_in.function_types)?
            .into_iter()
            .map(Some)
            .collect();
    }
    let name = source.path.file_name().unwrap_or_default();
    let mut messages: Vec<String> = Vec::new();
    for function in functions {
        match (build_text(name, &source.program(function.as_ref()), toolchain)?, &harness) {
            (Built::Program(program), None) => return Ok(Ready::Program(program, function)),
            (Built::Program(program), Some((name, text))) => {
                return Ok(Ready::Program(program.through(name, text)?, None));
            }
            (Built::Rejected(message), _) => {
                messages.push(source.restore_line_numbers(function.as_ref(), &message))
            }
        }
    }
    check_toolchain(toolchain)?;
    // A type that the author did not intend adds errors, so show the shortest output.
    let message = messages.into_iter().min_by_key(String::len).unwrap_or_default();
    Ok(Ready::Rejected(Verdict::CompileError { compiler: tool_version(toolchain)?, message }))
}

impl Verdict<'_> {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Passed(..))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed(..) => "passed",
            Self::CompileError { .. } => "does not compile",
            Self::Failed(failure) => failure.result.failure_name(),
        }
    }
}
