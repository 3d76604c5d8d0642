//! What `try`, `submit` and `shave` are asked to judge: the same options, and the same answers.

use super::options;
use super::puzzle_folder::PuzzleFolder;
use crate::answer::{Answer, Language, Source, ours};
use crate::cli::{self, Arguments, Result, Stop, take_rules};
use crate::judge::{Fresh, Terms};
use crate::puzzles::{Case, Origin, Puzzle, Suite};
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// In place of a file, this names our closure.
const OUR_CLOSURE: &str = "closure";

pub struct Job {
    pub terms: Terms,
    pub suite: Suite,
    pub fresh: Option<Fresh>,
    folder: Option<PuzzleFolder>,
    pub file: Option<PathBuf>,
    pub command: Option<Vec<OsString>>,
}

impl Job {
    /// Takes all that is left of the `arguments`.
    pub fn new(mut arguments: Arguments) -> Result<Self> {
        let (depth, seed) = (options::depth(&mut arguments), options::seed(&mut arguments)?);
        let mut terms = Terms {
            rules: take_rules(&mut arguments),
            lenient: arguments.flag("--lenient"),
            argv: arguments.flag("--argv"),
            memory: options::memory(&mut arguments)?,
            edition: options::edition(&mut arguments)?,
            ..Terms::new(&Puzzle::BLANK)
        };
        terms.timeout = options::seconds(&mut arguments, "--timeout")?.unwrap_or(terms.timeout);
        let fresh = options::seconds(&mut arguments, "--for")?
            .map(|time| Fresh { time, seed: seed.unwrap_or_else(seed_from_the_clock) });
        let command = arguments.command();
        let mut operands = arguments.operands(2)?;

        let name = options::puzzle_name(operands.next())?;
        let mut folder: Option<PuzzleFolder> = None;
        match options::built_in(&name) {
            Ok(puzzle) => terms.puzzle = puzzle,
            Err(_) if Path::new(&name).is_dir() => {
                folder = Some(PuzzleFolder::open(name.as_ref())?)
            }
            Err(Stop::Error(cause)) => return Err(Stop::Error(cause + ", or a folder of cases")),
            Err(stop) => return Err(stop),
        }
        options::check_rules(terms.puzzle, terms.rules)?;
        let suite = Suite { depth, seed: seed.unwrap_or(Suite::QUICK.seed) };
        Ok(Self { terms, suite, fresh, folder, file: operands.next().map(PathBuf::from), command })
    }

    /// The answer that was named. A file is read anew each time.
    pub fn answer(&self) -> Result<Answer> {
        match (&self.file, &self.command) {
            (Some(_), None) => Ok(Answer::File(self.source()?)),
            (None, Some(words)) if !words.is_empty() => Ok(Answer::Command(words.clone())),
            _ => Err(Stop::usage("give either a FILE or `-- COMMAND...`")),
        }
    }

    /// The file that was named, or else our own program.
    pub fn source(&self) -> Result<Source> {
        let Terms { puzzle, argv, .. } = self.terms;
        let our_closure = puzzle.answers.iter().find(|ours| ours.is_closure());
        let source = match (&self.file, puzzle.answers.first(), our_closure) {
            _ if self.command.is_some() => {
                return Err(Stop::usage("a command has no source to work on; name a FILE"));
            }
            (None, None, _) => return Err(Stop::usage("name a FILE")),
            (None, Some(program), _) => ours::source(program)?,
            (Some(word), _, Some(closure))
                if word.as_os_str() == OUR_CLOSURE && !word.is_file() =>
            {
                ours::source(closure)?
            }
            (Some(path), _, Some(closure)) if path.ends_with(closure.file) && !path.exists() => {
                let cause = format!("cannot read {path:?}; for our closure, say `{OUR_CLOSURE}`");
                return Err(Stop::Error(cause));
            }
            (Some(path), ..) => Source::read(path)?,
        };
        let text = String::from_utf8_lossy(&source.bytes);
        let could_be_rust = text.contains("fn") && text.contains("main") || text.starts_with('|');
        if Language::of(&source.path).is_none() && !could_be_rust {
            let known = Language::extensions();
            Err(source.error(format!("its extension is none of {known}; use `-- COMMAND...`")))
        } else if source.is_closure() && puzzle.from_zero.is_none() {
            Err(source.error(format!(
                "{} takes whole programs, not a .closure.rs; put a function between lines that \
                 hold `golf: begin` and `golf: end`",
                puzzle.name
            )))
        } else if source.is_closure() && argv {
            Err(source.error("a closure is called with its position, so --argv does not apply"))
        } else {
            Ok(source)
        }
    }

    /// At least one case.
    pub fn cases(&self, suite: Suite) -> Result<Vec<Case>> {
        match &self.folder {
            Some(folder) => folder.cases(self.terms),
            None => Ok(self.terms.puzzle.cases(suite, self.terms.rules)),
        }
    }

    /// The case that the user's own input makes.
    pub fn case_from(&self, path: &OsStr) -> Result<Case> {
        const CLASS: &str = "your input";
        let mut text: Vec<u8> = Vec::new();
        let mut input = cli::open(Some(path), "the input")?;
        input.read_to_end(&mut text).map_err(Stop::cannot("read", path))?;
        let file = Some(Path::new(path)).filter(|file| file.is_file() && path != "-");
        let name = file.map_or("the input".into(), Path::to_string_lossy);
        if let Some(folder) = &self.folder {
            return folder.case_from(CLASS, file, crate::answer::utf8(&text, name)?, self.terms);
        }
        let Terms { puzzle, rules, .. } = self.terms;
        let tidy = (puzzle.tidy)(&text).map_err(|error| Stop::Error(format!("{name}: {error}")))?;
        let file = file.filter(|_| tidy.as_bytes() == text);
        let origin = file.map_or(Origin::Nowhere, |file| Origin::File(file.to_owned()));
        Ok(Case { origin, ..puzzle.case(CLASS, tidy, rules) })
    }
}

fn seed_from_the_clock() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.subsec_nanos().into())
}
