//! Where test cases come from, and what the right output for each is.
//!
//! A [`Puzzle`] is saved cases, and optionally a reference, a generator and a checker. There are
//! three ways to fill that in: `list`, `folder` and `built_in`. To read another format, write one
//! more such function and call it in [`read`].

mod built_in;
mod card;
mod case;
mod deck;
mod folder;
mod list;
mod mahjong;
mod suite;

pub use built_in::{BuiltIn, SAMPLE, built_in_names, refuse_unknown_answer_files};
pub use built_in::{all_built_in, open_built_in};
pub use case::{Case, Outputs, Saved};
pub use folder::{Checker, WordRules};
pub use list::Layout;
pub use suite::{Fresh, Suite};

use crate::answer::Challenge;
use crate::cli::{Arguments, Error, Result};
use crate::run::{cores, run_in_parallel};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

#[derive(Default)]
pub struct Puzzle {
    /// A built-in puzzle's name, or else the path of its list or folder.
    pub name: PathBuf,
    saved: Vec<Saved>,
    reference: Option<Reference>,
    pub generator: Option<Generator>,
    pub checker: Option<Checker>,
    /// Whether some cases come from a list, so that `--lenient` compares by value.
    pub has_list: bool,
    pub layout: Option<Layout>,
    /// `None` unless outputs are compared word by word.
    pub word_rules: Option<WordRules>,
    /// The puzzle's own limits, which the user's flags replace.
    pub timeout: Option<Duration>,
    pub memory: Option<u64>,
    /// What to tell the user if an output is wrong.
    pub hint: Option<&'static str>,
    /// What only a built-in puzzle knows. For others it is the default, which knows nothing.
    pub built_in: BuiltIn,
    /// What the user should know before trusting a pass, such as files that were not used.
    notes: Vec<String>,
    /// The `saved` cases, once the reference has supplied the missing outputs.
    answered: OnceLock<Result<Vec<Case>>>,
    /// The generated [`Self::examples`], once they have been made.
    first_generated: OnceLock<Vec<Case>>,
}

/// Makes a case from a name and an input.
type Reference = Box<dyn Fn(&str, &str) -> Result<Case> + Sync>;
/// Makes the batch of cases that has this number.
type MakeBatch = Box<dyn Fn(Suite, u64) -> Result<Vec<Case>> + Sync>;

pub struct Generator {
    /// The path of a folder's generator.
    path: PathBuf,
    batch: MakeBatch,
    /// How many batches belong to a suite. `--for` goes on with the later ones.
    batch_count: fn(Suite) -> u64,
}

/// What reading a puzzle needs to know of the job.
pub struct Context {
    /// For each run of the folder's programs.
    pub timeout: Duration,
    /// The file that is being judged, which may lie among the cases.
    pub answer: Option<PathBuf>,
    /// `--layout`.
    pub layout: Option<Layout>,
}

/// The puzzle that `name` means. A built-in one takes its own flags from the `arguments`.
pub fn open(name: &OsStr, arguments: &mut Arguments, context: &Context) -> Result<Puzzle> {
    let puzzle = match built_in::find(name, arguments)? {
        Some(puzzle) => puzzle,
        None if Path::new(name).exists() => read(name.as_ref(), context)?,
        None => {
            return Err(Error::new(format!(
                "unknown puzzle {name:?}; there are {}, or a folder or a file of cases",
                built_in_names()
            )));
        }
    };
    match puzzle.layout == context.layout {
        true => Ok(puzzle),
        false => Err(Error::usage(format!("--layout is for a list, and {name:?} has none"))),
    }
}

/// The puzzle in a folder or a list.
pub fn read(path: &Path, context: &Context) -> Result<Puzzle> {
    let mut puzzle = Puzzle { name: path.to_owned(), ..Puzzle::default() };
    match path.is_dir() {
        true => folder::read(path, context, &mut puzzle)?,
        false => list::read(path, context.layout, &mut puzzle)?,
    }
    Ok(puzzle)
}

impl Puzzle {
    /// The saved cases, or if there are none, the first generated ones. It is never empty.
    pub fn examples(&self) -> Result<&[Case]> {
        if let Some(cases) = self.first_generated.get() {
            return Ok(cases);
        }
        match (self.saved_cases()?, &self.generator) {
            ([], Some(generator)) => {
                let cases = (generator.batch)(Suite::default(), 0)?;
                Ok(self.first_generated.get_or_init(|| cases))
            }
            ([], None) => Err(folder::no_cases(&self.name)),
            (saved, _) => Ok(saved),
        }
    }

    /// What the ways to give an answer its input depend on.
    pub fn challenge(&self, may_count_from_zero: bool) -> Result<Challenge<'_>> {
        let inputs: Vec<&str> = self.examples()?.iter().map(|case| &*case.input).collect();
        let is_sequence = self.layout == Some(Layout::Sequence);
        let is_numbered = is_sequence || (self.built_in.has_positions && may_count_from_zero);
        Ok(Challenge {
            first_term: is_numbered.then(|| u8::from(!inputs.contains(&"0\n"))),
            takes_several_terms: is_sequence,
            has_no_input: self.layout == Some(Layout::Output),
            inputs,
        })
    }

    /// For `--input`: puts one input in the place of all cases.
    pub fn use_only(&mut self, name: String, input: String) -> Result<()> {
        if self.reference.is_none() {
            let puzzle = &self.name;
            return Err(Error::new(format!("--input needs a reference, and {puzzle:?} has none")));
        }
        self.saved = vec![Saved::Input { name, input }];
        (self.generator, self.built_in.is_exhaustive) = (None, false);
        Ok(())
    }

    /// The files that the puzzle would now be read from, for `--watch`.
    pub fn files(&self) -> Vec<PathBuf> {
        match self.name.is_dir() {
            _ if self.is_built_in() => Vec::new(),
            true => folder::watched_files(&self.name),
            false => vec![self.name.clone()],
        }
    }

    pub fn is_built_in(&self) -> bool {
        !self.built_in.answers.is_empty()
    }

    fn saved_cases(&self) -> Result<&[Case]> {
        let answer = |_, saved: &Saved| match saved {
            Saved::Case(case) => Ok(case.clone()),
            Saved::Input { name, input } => self.answer(name, input),
        };
        let cases = self.answered.get_or_init(|| run_in_parallel(&self.saved, cores(), answer));
        cases.as_deref().map_err(Error::clone)
    }

    fn answer(&self, name: &str, input: &str) -> Result<Case> {
        self.reference.as_ref().ok_or_else(|| folder::no_reference(name))?(name, input)
    }
}
