//! Where our own answers come from: `./golf/`, or the copies that are built into the judge.

use super::source::Source;
use crate::cli::{Result, Stop};
use crate::puzzles::{BuiltIn, PUZZLES, folder};
use std::path::Path;

const FOLDER: &str = "golf";

/// Within this repository the file must be there. Elsewhere, `golf/` may be about anything.
pub fn source(answer: &BuiltIn) -> Result<Source> {
    let path = Path::new(FOLDER).join(answer.file);
    if in_repository() || path.is_file() {
        return Source::read(path);
    }
    Ok(Source { is_built_in: true, ..Source::new(answer.file, answer.golfed) })
}

/// The size to beat.
pub fn size(answer: &BuiltIn) -> usize {
    let edited = source(answer).ok().filter(|_| in_repository());
    edited.map_or(answer.golfed.len(), |source| source.code().len())
}

/// Within this repository, a file in `golf/` that no puzzle lists would go unchecked.
pub fn refuse_unknown_files() -> Result<()> {
    if !in_repository() {
        return Ok(());
    }
    let answers = PUZZLES.iter().flat_map(|puzzle| puzzle.answers).map(|answer| answer.file);
    let known: Vec<&str> = answers.chain(["rustfmt.toml"]).collect();
    let files = folder::files(Path::new(FOLDER))?;
    match files.iter().find(|path| !known.iter().any(|name| path.ends_with(name))) {
        Some(path) => Err(Stop::Error(format!("{path:?} is not among any puzzle's answers"))),
        None => Ok(()),
    }
}

fn in_repository() -> bool {
    let name = concat!("name = \"", env!("CARGO_PKG_NAME"), "\"");
    std::fs::read_to_string("Cargo.toml").is_ok_and(|text| text.lines().any(|line| line == name))
}
