//! Judges an answer. [`judge`] is the whole flow, and each step has its own file:
//!
//! 1. `options`: the rules and limits that the user chose.
//! 2. `runner`: runs the program on one test case, and `compare` checks its output.
//!    [`CaseResult::passed`] decides whether a case passes.
//! 3. `many`: runs many cases on all cores, and finds the first that fails.
//! 4. `shrink`: looks for a smaller input that also fails.
//! 5. `hints`: looks for the cause, and `looser` for the flags with which that input would pass.

mod compare;
mod hints;
mod looser;
mod many;
mod options;
mod result;
mod runner;
mod shrink;
mod stats;

pub use compare::{Allowance, common_lines, has_several_lines};
pub use options::{Options, Rules};
pub use result::CaseResult;
pub use runner::{EXTRA_OUTPUT_ALLOWED, Invocation, Runner};
pub use stats::Stats;

use crate::answer::{Answer, Function};
use crate::cli::Result;
use crate::puzzles::{Case, Puzzle};
use crate::run::{Built, Program, build_text, check_toolchain, tool_version};
use crate::value::check_limits;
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

/// Judges `answer` on `cases` of the `puzzle`, of which there must be at least one.
pub fn judge<'a>(
    answer: &Answer,
    puzzle: &'a Puzzle,
    mut cases: impl Iterator<Item = Result<Case>> + Send,
    options: Options,
) -> Result<Verdict<'a>> {
    let examples = puzzle.examples()?;
    if let Some(checker) = &puzzle.checker {
        checker.test(examples)?;
    }
    if options.rules.any_values {
        Pairs::check(examples)?;
    }
    let (program, functions) = match build(answer, puzzle, examples)? {
        Ready::Program(program, functions) => (program, functions),
        Ready::Rejected(verdict) => return Ok(verdict),
    };
    let invocation = Invocation::new(functions.first().cloned(), puzzle, options);
    let lone = match functions.is_empty() && !puzzle.has_list {
        true => Lone::default(),
        false => Lone::among(examples.iter().map(Case::expected)),
    };
    let mut runner = Runner { program, puzzle, options, invocation, lone, pairs: Arc::default() };
    runner.detect_invocation(&functions, examples)?;
    let mut stats = Stats::default();
    let Some(failed) = many::first_failure(&runner, &mut cases, &mut stats)? else {
        return Ok(Verdict::Passed(stats, Box::new(runner)));
    };
    if let Some(interpreter) = runner.program.interpreter().filter(|_| failed.output.crashed()) {
        check_toolchain(interpreter)?;
    }
    let original = failed.case.clone();
    let result = shrink::shrink(&runner, failed)?;
    let is_stack_overflow = hints::is_stack_overflow(&runner, &result)?;
    let hint = hints::hint(&runner, &result, examples)?;
    Ok(Verdict::Failed(Box::new(Failure { result, original, is_stack_overflow, hint })))
}

enum Ready {
    /// With the ways in which it can call the answer, if that is a function.
    Program(Program, Vec<Arc<Function>>),
    Rejected(Verdict<'static>),
}

/// If a function can be called in several ways, it takes the first wrapper that compiles.
fn build(answer: &Answer, puzzle: &Puzzle, examples: &[Case]) -> Result<Ready> {
    let (source, toolchain) = match answer {
        Answer::File(source, toolchain) => (source, toolchain),
        Answer::Command(words, _) => {
            return Ok(Ready::Program(Program::new(words.clone(), None), Vec::new()));
        }
    };
    let mut ways: Vec<Option<Arc<Function>>> = vec![None];
    if source.is_function() {
        let inputs: Vec<&str> = examples.iter().map(|case| &*case.input).collect();
        let functions = Function::read(source, &inputs, puzzle.built_in.function_types)?;
        // A case that cannot be passed is the list's fault or the type's, and no verdict.
        for case in examples {
            let fits = check_limits(case.expected()).and(functions[0].harness_input(&case.input));
            fits.map_err(|cause| case.error(cause))?;
        }
        ways = functions.into_iter().map(|function| Some(Arc::new(function))).collect();
    }
    let name = source.path.file_name().unwrap_or_default();
    let mut messages: Vec<String> = Vec::new();
    for function in &ways {
        let function_ref = function.as_deref();
        match build_text(name, &source.program(function_ref), toolchain)? {
            Built::Program(program) => {
                let is_built = |way: &&Arc<Function>| {
                    Some(way.wrapper()) == function_ref.map(Function::wrapper)
                };
                return Ok(Ready::Program(
                    program,
                    ways.iter().flatten().filter(is_built).cloned().collect(),
                ));
            }
            Built::Rejected(message) => {
                messages.push(source.restore_line_numbers(function_ref, &message));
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
