//! The built-in puzzles: what only they know, their generators, and our own golfed answers.

use super::{Case, Generator, Puzzle, Suite, card, deck, mahjong};
use crate::answer::Source;
use crate::cli::{Arguments, Error, Result};
use crate::rng::Rng;
use golf_receipts::InputError;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Makes a puzzle, and takes any flags of its own from the command line.
type Open = fn(&mut Arguments) -> Puzzle;

/// To build a puzzle in, add it here. `card.rs` is the smallest example.
const PUZZLES: [(&str, Open); 3] =
    [("card", card::open), ("deck", deck::open), ("mahjong", mahjong::open)];

/// The name of a puzzle's published examples.
pub const SAMPLE: &str = "sample";
const ANSWERS_DIR: &str = "golf";

#[derive(Default)]
pub struct BuiltIn {
    /// This project's golfed answers, the whole program first.
    pub answers: &'static [OurAnswer],
    /// The published example, which a post's link runs.
    pub example: Option<Case>,
    /// Whether the saved cases are all that there can be.
    pub is_exhaustive: bool,
    /// The noun for what [`Case::items`] counts.
    pub item_name: &'static str,
    /// A sentence for each way in which the user's flags changed the puzzle's rules.
    pub rule_changes: Vec<&'static str>,
    /// Whether `--lenient` also ignores letter case.
    pub allows_any_letter_case: bool,
    /// Whether the input is a position, which a function, or an answer under `--lenient`, may count
    /// from 0.
    pub has_positions: bool,
    /// An untyped Rust closure has the first of these types with which it compiles.
    pub function_types: &'static [&'static str],
    pub expert: Option<Box<dyn Expert>>,
}

/// What a puzzle can say about a failing case. `line` is the index of the first wrong line.
pub trait Expert: Sync {
    /// Smaller variants of the case, the smallest first.
    fn smaller(&self, case: &Case, line: usize) -> Vec<Case>;

    /// Sentences that explain the expected output where `actual` was printed.
    fn explain(&self, case: &Case, line: usize, actual: &str) -> Vec<String>;

    /// Advice. `is_right_for` says whether the output would have been right for another case.
    fn hint(&self, _case: &Case, _is_right_for: &dyn Fn(&Case) -> bool) -> Option<String> {
        None
    }
}

/// The built-in puzzle of this name, if there is one. Another puzzle's flag is an error.
pub(super) fn find(name: &OsStr, arguments: &mut Arguments) -> Result<Option<Puzzle>> {
    let named = PUZZLES.iter().find(|(known, _)| name == *known);
    let puzzle = named.map(|(_, open)| Puzzle { name: name.into(), ..open(arguments) });
    if let Some(flag) = arguments.first_option() {
        for (owner, open) in PUZZLES {
            open(arguments);
            if arguments.first_option().as_ref() != Some(&flag) {
                return Err(Error::usage(format!("{flag:?} is for {owner}, not for {name:?}")));
            }
        }
        return Err(Error::usage(format!("unknown option {flag:?}")));
    }
    Ok(puzzle)
}

pub fn open_built_in(name: &OsStr, arguments: &mut Arguments) -> Result<Puzzle> {
    let unknown = || Error::new(format!("unknown puzzle {name:?}; there are {}", built_in_names()));
    find(name, arguments)?.ok_or_else(unknown)
}

/// Each built-in puzzle with no flags.
pub fn all_built_in() -> [Puzzle; PUZZLES.len()] {
    PUZZLES.map(|(name, open)| Puzzle { name: name.into(), ..open(&mut Arguments::default()) })
}

/// Such as `card, deck`.
pub fn built_in_names() -> String {
    PUZZLES.map(|(name, _)| name).join(", ")
}

/// The parts of a built-in suite.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Quick,
    Deep,
    /// One batch for `--for`.
    Fresh,
}

/// A generator whose first batch is the whole suite. Each later one takes the next seed.
pub(super) fn generator(make: impl Fn(Part, &mut Rng) -> Vec<Case> + Sync + 'static) -> Generator {
    let batch = move |suite: Suite, batch: u64| {
        if batch == 0 {
            let mut rng = Rng::new(suite.seed.unwrap_or(0));
            let parts = [Part::Quick].into_iter().chain(suite.deep.then_some(Part::Deep));
            return Ok(parts.flat_map(|part| make(part, &mut rng)).collect());
        }
        let seed = suite.first_seed().wrapping_add(batch - 1);
        let mut cases = make(Part::Fresh, &mut Rng::new(seed));
        cases.iter_mut().for_each(|case| case.name += &format!(", fresh from seed {seed}"));
        Ok(cases)
    };
    Generator { path: PathBuf::new(), batch: Box::new(batch), batch_count: |_| 1 }
}

/// For `map_err`: says which input a reader refused.
pub(super) fn bad_input(name: &str) -> impl FnOnce(InputError) -> Error {
    move |error| Error::new(format!("{name}: {error}"))
}

/// Embeds a file of this repository, so that an installed judge works without a checkout.
macro_rules! embed {
    ($($part:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($part),+))
    };
}

macro_rules! our_answer {
    ($file:literal) => {
        $crate::puzzles::built_in::OurAnswer {
            file: $file,
            golfed: $crate::puzzles::built_in::embed!("golf/", $file),
            explained: $crate::puzzles::built_in::embed!("golf/explained/", $file),
        }
    };
}
pub(super) use {embed, our_answer};

/// One of the answers in `golf/`, as it was when the judge was built.
pub struct OurAnswer {
    pub file: &'static str,
    pub golfed: &'static str,
    pub explained: &'static str,
}

impl OurAnswer {
    pub fn is_function(&self) -> bool {
        Source::new(self.file, "").is_function()
    }

    /// The file in `./golf/`. Outside this repository, the embedded copy if there is no such file.
    pub fn source(&self) -> Result<Source> {
        let path = Path::new(ANSWERS_DIR).join(self.file);
        if in_repository() || path.is_file() {
            return Source::read(path);
        }
        let mut source = Source::new(self.file, self.golfed);
        source.is_built_in = true;
        Ok(source)
    }

    /// The size to beat. Within this repository it follows edits to `./golf/`.
    pub fn size(&self) -> usize {
        match self.source() {
            Ok(source) if in_repository() => source.code().len(),
            _ => self.golfed.len(),
        }
    }
}

/// Within this repository, fails on a file in `golf/` that no puzzle lists, since `golf check`
/// would skip it.
pub fn refuse_unknown_answer_files() -> Result<()> {
    if !in_repository() {
        return Ok(());
    }
    let mut known = vec!["rustfmt.toml"];
    for puzzle in all_built_in() {
        known.extend(puzzle.built_in.answers.iter().map(|answer| answer.file));
    }
    for entry in std::fs::read_dir(ANSWERS_DIR).map_err(Error::cannot("read", ANSWERS_DIR))? {
        let path = entry.map_err(Error::cannot("read", ANSWERS_DIR))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !path.is_dir() && !name.starts_with('.') && !known.contains(&&*name) {
            return Err(Error::new(format!("{path:?} is not among any puzzle's answers")));
        }
    }
    Ok(())
}

fn in_repository() -> bool {
    let name = concat!("name = \"", env!("CARGO_PKG_NAME"), "\"");
    std::fs::read_to_string("Cargo.toml").is_ok_and(|text| text.lines().any(|line| line == name))
}
