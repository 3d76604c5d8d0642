//! The arguments that `try`, `submit` and `shave` share: a puzzle, an answer, and options.

use crate::answer::{Answer, DEFAULT_EDITION, Source};
use crate::cli::{Arguments, Error, Result, note};
use crate::judge::{Options, Rules};
use crate::puzzles::{self, Context, Fresh, Layout, Puzzle, Suite};
use crate::run::{MB, MEASURES_MEMORY};
use crate::value::Tolerance;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// In place of a file, this word names our closure.
const OUR_CLOSURE: &str = "closure";

/// What the user asked to have judged.
pub struct Job {
    pub puzzle: Puzzle,
    pub suite: Suite,
    options: Options,
    /// `--timeout` and `--memory`.
    timeout: Option<Duration>,
    memory: Option<u64>,
    pub file: Option<PathBuf>,
    pub command: Option<Vec<OsString>>,
    /// `None` if `--edition` was not given.
    edition: Option<u16>,
    /// `--type`.
    declared_type: Option<String>,
    context: Context,
}

impl Job {
    /// Takes all of the remaining `arguments`.
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut suite = take_suite(&mut arguments)?;
        if let Some(duration) = take_seconds(&mut arguments, "--for")? {
            suite.fresh = Some(Fresh { duration, seed: suite.seed.unwrap_or_else(clock_seed) });
        }
        let (timeout, memory) =
            (take_seconds(&mut arguments, "--timeout")?, take_memory(&mut arguments)?);
        let options = Options {
            rules: take_rules(&mut arguments)?,
            argv: arguments.flag("--argv"),
            ..Options::default()
        };
        let edition = take_edition(&mut arguments)?;
        let declared_type = arguments.value("--type")?.map(|text| text.to_string_lossy().into());
        let layout = take_layout(&mut arguments)?;
        let command = arguments.take_words_after_dashes();
        let name = puzzle_name(&mut arguments)?;
        let file = arguments.first_operand().map(PathBuf::from);
        // `--timeout` is meant for the answer, so it never shortens the time of a folder's programs.
        let context = Context {
            timeout: options.timeout.max(timeout.unwrap_or_default()),
            answer: file.clone(),
            layout,
        };
        let puzzle = puzzles::open(&name, &mut arguments, &context)?;
        arguments.operands(0)?;
        Ok(Self {
            puzzle,
            suite,
            options,
            timeout,
            memory,
            file,
            command,
            edition,
            declared_type,
            context,
        })
    }

    /// Each limit is the user's, or else the puzzle's, or else the default.
    pub fn options(&self) -> Options {
        let timeout = self.timeout.or(self.puzzle.timeout).unwrap_or(self.options.timeout);
        Options { timeout, memory: self.memory.or(self.puzzle.memory), ..self.options }
    }

    /// Reads the puzzle again, after its files have changed.
    pub fn reread_puzzle(&mut self) -> Result<()> {
        self.puzzle = puzzles::read(&self.puzzle.name, &self.context)?;
        Ok(())
    }

    /// The answer that the user named. A file is read again on each call.
    pub fn answer(&self) -> Result<Answer> {
        let mut source = self.file.as_deref().map(|path| self.read_source(path)).transpose()?;
        if let Some(source) = &mut source {
            source.declared_type = self.declared_type.clone();
        }
        let edition = self.edition.unwrap_or(DEFAULT_EDITION);
        let answer = match (source, self.command.as_deref()) {
            (Some(source), None) => Answer::from_file(source, edition)?,
            (None, None | Some([])) => {
                return Err(Error::usage("give a FILE, `-- COMMAND...`, or both"));
            }
            (source, Some(words)) => Answer::from_command(source, words, edition)?,
        };
        if self.edition.is_some() && !answer.is_rust() {
            note("note: --edition is not used, since the judge compiles no Rust for this answer");
        }
        let is_function = answer.toolchain().and(answer.source()).is_some_and(Source::is_function);
        if self.declared_type.is_some() && !is_function {
            return Err(Error::usage("--type is for a function, in a file named NAME.closure.EXT"));
        } else if is_function && self.options.argv {
            return Err(Error::usage(
                "a function is called with its arguments, so --argv does not apply",
            ));
        }
        Ok(answer)
    }

    /// For commands that need source code: the answer that the user named, or else our program.
    pub fn answer_with_source(&self) -> Result<(Answer, Source)> {
        let answer = match (&self.file, &self.command, self.puzzle.built_in.answers.first()) {
            (None, None, Some(ours)) if self.declared_type.is_none() => {
                Answer::from_file(ours.source()?, self.edition.unwrap_or(DEFAULT_EDITION))?
            }
            (None, None, None) => return Err(Error::usage("name a FILE")),
            _ => self.answer()?,
        };
        let no_source = Error::usage("a command has no source to work on; name a FILE before `--`");
        let source = answer.source().ok_or(no_source)?.clone();
        Ok((answer, source))
    }

    fn read_source(&self, path: &Path) -> Result<Source> {
        if let Some(ours) = self.puzzle.built_in.answers.iter().find(|ours| ours.is_function()) {
            if path.as_os_str() == OUR_CLOSURE && !path.is_file() {
                return ours.source();
            }
            if path.ends_with(ours.file) && !path.exists() {
                let error = Error::new(format!("cannot read {path:?}"));
                return Err(error.with_advice(format!("for our closure, say `{OUR_CLOSURE}`")));
            }
        }
        Source::read(path)
    }
}

pub fn puzzle_name(arguments: &mut Arguments) -> Result<OsString> {
    let missing = || Error::usage(format!("name a puzzle: {}", puzzles::built_in_names()));
    arguments.first_operand().ok_or_else(missing)
}

/// Takes `--deep` and `--seed`.
pub fn take_suite(arguments: &mut Arguments) -> Result<Suite> {
    let seed = arguments.parsed("--seed", "a whole number", |_| true)?;
    Ok(Suite { deep: arguments.flag("--deep"), seed, fresh: None })
}

fn take_rules(arguments: &mut Arguments) -> Result<Rules> {
    let rules = Rules {
        lenient: arguments.flag("--lenient"),
        tolerance: arguments.parsed(
            "--tolerance",
            "a number such as 0.001",
            Tolerance::is_valid,
        )?,
        any_order: arguments.flag("--any-order"),
        any_values: arguments.flag("--any-values"),
    };
    if rules.any_values && (rules.any_order || rules.tolerance.is_some()) {
        note(
            "note: --any-values needs the very same result each time, so --any-order and --tolerance are not used",
        );
    }
    Ok(rules)
}

pub fn take_layout(arguments: &mut Arguments) -> Result<Option<Layout>> {
    arguments.parsed("--layout", "blocks, sequence or output", |_| true)
}

pub fn take_edition(arguments: &mut Arguments) -> Result<Option<u16>> {
    let is_known = |year: &u16| [2015, 2018, 2021, 2024].contains(year);
    arguments.parsed("--edition", "2015, 2018, 2021 or 2024", is_known)
}

pub fn take_timeout(arguments: &mut Arguments) -> Result<Duration> {
    Ok(take_seconds(arguments, "--timeout")?.unwrap_or(Options::default().timeout))
}

fn take_seconds(arguments: &mut Arguments, name: &str) -> Result<Option<Duration>> {
    Ok(arguments.parsed(name, "seconds above 0", is_in_range)?.map(Duration::from_secs_f64))
}

fn take_memory(arguments: &mut Arguments) -> Result<Option<u64>> {
    let megabytes = arguments.parsed("--memory", "a number of MB above 0", is_in_range)?;
    if megabytes.is_some() && !MEASURES_MEMORY {
        return Err(Error::usage("--memory does not work on this system"));
    }
    Ok(megabytes.map(|megabytes| (megabytes * MB as f64) as u64))
}

fn is_in_range(&number: &f64) -> bool {
    number > 0.0 && number < 1e9
}

fn clock_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.subsec_nanos().into())
}
