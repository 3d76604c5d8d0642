//! The arguments that `try`, `submit` and `shave` share: a puzzle, an answer, and options.

use crate::answer::{Answer, DEFAULT_EDITION, Source};
use crate::cli::{Arguments, Error, Result, note, take_rules};
use crate::judge::Options;
use crate::puzzles::{self, Case, Fresh, Puzzle, Suite};
use crate::run::{MB, MEASURES_MEMORY};
use golf_receipts::mahjong::Rules;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// In place of a file, this word names our closure.
const OUR_CLOSURE: &str = "closure";

/// What the user asked to have judged.
pub struct Job {
    pub puzzle: Box<dyn Puzzle>,
    pub suite: Suite,
    pub options: Options,
    pub file: Option<PathBuf>,
    pub command: Option<Vec<OsString>>,
    /// `None` if `--edition` was not given.
    edition: Option<u16>,
    puzzle_name: OsString,
    rules: Rules,
}

impl Job {
    /// Takes all of the remaining `arguments`.
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let mut suite = take_suite(&mut arguments)?;
        if let Some(duration) = take_seconds(&mut arguments, "--for")? {
            suite.fresh = Some(Fresh { duration, seed: suite.seed.unwrap_or_else(clock_seed) });
        }
        let rules = take_rules(&mut arguments);
        let options = Options {
            lenient: arguments.flag("--lenient"),
            argv: arguments.flag("--argv"),
            timeout: take_timeout(&mut arguments)?,
            memory: take_memory(&mut arguments)?,
            ..Options::default()
        };
        let edition = take_edition(&mut arguments)?;
        let command = arguments.take_words_after_dashes();
        let mut operands = arguments.operands(2)?;
        let puzzle_name = puzzle_name(operands.next())?;
        let file = operands.next().map(PathBuf::from);
        let puzzle = open_puzzle(&puzzle_name, rules, options)?;
        Ok(Self { puzzle, suite, options, file, command, edition, puzzle_name, rules })
    }

    /// Opens the puzzle again, after its files have changed.
    pub fn reopen_puzzle(&mut self) -> Result<()> {
        self.puzzle = open_puzzle(&self.puzzle_name, self.rules, self.options)?;
        Ok(())
    }

    pub fn cases(&self) -> Result<Vec<Case>> {
        self.puzzle.cases(self.suite)
    }

    pub fn print_puzzle_notes(&self) {
        for text in self.puzzle.notes(self.suite) {
            note(&format!("note: {text}"));
        }
    }

    /// The answer that the user named. A file is read again on each call.
    pub fn answer(&self) -> Result<Answer> {
        let source = self.file.as_deref().map(|path| self.read_source(path)).transpose()?;
        if let Some(closure) = source.as_ref().filter(|source| source.is_closure()) {
            self.check_closure_is_allowed(closure)?;
        }
        let edition = self.edition.unwrap_or(DEFAULT_EDITION);
        let answer = match (source, self.command.as_deref()) {
            (Some(source), None) => Answer::from_file(source, edition)?,
            (Some(source), Some(words)) => Answer::from_command(source, words, edition)?,
            (None, Some(words @ [_, ..])) => Answer::Command(words.to_vec(), None),
            (None, _) => return Err(Error::usage("give a FILE, `-- COMMAND...`, or both")),
        };
        if self.edition.is_some() && !answer.is_rust() {
            note("note: --edition is not used, since the judge compiles no Rust for this answer");
        }
        Ok(answer)
    }

    /// For commands that need source code: the answer that the user named, or else our program.
    pub fn answer_with_source(&self) -> Result<(Answer, Source)> {
        let answer = match (&self.file, &self.command, self.puzzle.our_answers().first()) {
            (None, None, Some(ours)) => {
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
        if let Some(ours) = self.puzzle.our_answers().iter().find(|ours| ours.is_closure()) {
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

    fn check_closure_is_allowed(&self, source: &Source) -> Result<()> {
        if !self.puzzle.our_answers().iter().any(|ours| ours.is_closure()) {
            return Err(source.error(format!(
                "{} takes whole programs, not a .closure.rs; put a function between lines that \
                 hold `golf: begin` and `golf: end`",
                self.puzzle.name()
            )));
        }
        if self.options.argv {
            return Err(
                source.error("a closure is called with its position, so --argv does not apply")
            );
        }
        Ok(())
    }
}

fn open_puzzle(name: &OsStr, rules: Rules, options: Options) -> Result<Box<dyn Puzzle>> {
    // `--timeout` is meant for the answer, so it never shortens the time of a folder's programs.
    puzzles::open(name, rules, options.timeout.max(Options::default().timeout))
}

pub fn puzzle_name(operand: Option<OsString>) -> Result<OsString> {
    operand.ok_or_else(|| Error::usage(format!("name a puzzle: {}", puzzles::built_in_names())))
}

/// Takes `--deep` and `--seed`.
pub fn take_suite(arguments: &mut Arguments) -> Result<Suite> {
    let seed = arguments.parsed("--seed", "a whole number", |_| true)?;
    Ok(Suite { deep: arguments.flag("--deep"), seed, fresh: None })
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
