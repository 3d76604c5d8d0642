//! What the built-in puzzles share: how their suites are numbered, and our own golfed answers.

use super::case::{Case, Origin};
use super::{Suite, built_in_puzzles};
use crate::answer::Source;
use crate::cli::{Error, Result};
use crate::rng::Rng;
use golf_receipts::{InputError, mahjong::Rules};
use std::path::Path;

/// The class of a puzzle's published examples.
pub const SAMPLE: &str = "sample";
const ANSWERS_DIR: &str = "golf";

/// Embeds a file of this repository, so that an installed judge works without a checkout.
macro_rules! embed {
    ($($part:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($part),+))
    };
}

macro_rules! our_answer {
    ($file:literal) => {
        $crate::puzzles::OurAnswer {
            file: $file,
            golfed: $crate::puzzles::built_in::embed!("golf/", $file),
            explained: $crate::puzzles::built_in::embed!("golf/explained/", $file),
        }
    };
}
pub(super) use {embed, our_answer};

/// Makes some cases of a built-in puzzle from random numbers.
pub(super) type Generator<'a> = &'a dyn Fn(&mut Rng) -> Vec<Case>;

/// The `quick` cases, followed under `--deep` by the `deep` ones.
pub(super) fn suite(puzzle: &str, suite: Suite, quick: Generator, deep: Generator) -> Vec<Case> {
    let seed = suite.seed.unwrap_or(0);
    let mut rng = Rng::new(seed);
    let mut cases = quick(&mut rng);
    if suite.deep {
        cases.extend(deep(&mut rng));
    }
    for (case, number) in cases.iter_mut().zip(1..) {
        let depth = if suite.deep { " --deep" } else { "" };
        case.origin = Some(cases_command(puzzle, &format!("{number}{depth}"), seed));
    }
    cases
}

/// One batch of cases for `--for`. Each batch takes the next seed.
pub(super) fn fresh_batch(puzzle: &str, seed: u64, batch: u64, fresh: Generator) -> Vec<Case> {
    let seed = seed.wrapping_add(batch);
    let mut cases = fresh(&mut Rng::new(seed));
    for (case, number) in cases.iter_mut().zip(1..) {
        case.name += &format!(", fresh from seed {seed}");
        case.origin = Some(cases_command(puzzle, &format!("fresh-{number}"), seed));
    }
    cases
}

/// The `golf cases` command that prints one case's input.
fn cases_command(puzzle: &str, which: &str, seed: u64) -> Origin {
    let mut command = format!("golf cases {puzzle} {which}");
    if seed != 0 {
        command += &format!(" --seed {seed}");
    }
    Origin::Command(command.split(' ').map(str::to_owned).collect())
}

/// For `map_err`: says which `--input` a reader refused.
pub(super) fn bad_input(file: Option<&Path>) -> impl FnOnce(InputError) -> Error {
    move |error| {
        let name = file.map_or("the input".into(), Path::to_string_lossy);
        Error::new(format!("{name}: {error}"))
    }
}

/// One of the answers in `golf/`, as it was when the judge was built.
pub struct OurAnswer {
    pub file: &'static str,
    pub golfed: &'static str,
    pub explained: &'static str,
}

impl OurAnswer {
    pub fn is_closure(&self) -> bool {
        self.file.ends_with(".closure.rs")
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
    for puzzle in built_in_puzzles(Rules::PUZZLE) {
        known.extend(puzzle.our_answers().iter().map(|answer| answer.file));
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
