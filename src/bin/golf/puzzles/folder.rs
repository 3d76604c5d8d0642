//! A puzzle as a folder of `NAME.in` and `NAME.out`, and perhaps a `reference.EXT`.

use super::case::{Case, Origin, Output};
use crate::cli::{Result, Stop};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The files of one case. At least one of the two is there.
pub struct Pair {
    pub name: String,
    pub input: Option<PathBuf>,
    pub output: Option<PathBuf>,
}

/// The folder's files in order, but for hidden ones such as an editor leaves.
pub fn files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: BTreeSet<PathBuf> = paths.map_err(Stop::cannot("read", folder))?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| !is_hidden(path) && !path.is_dir());
    Ok(paths)
}

pub fn pairs(files: &BTreeSet<PathBuf>) -> Vec<Pair> {
    let is_case = |path: &&PathBuf| path.extension().is_some_and(|end| end == "in" || end == "out");
    let inputs: BTreeSet<PathBuf> =
        files.iter().filter(is_case).map(|path| path.with_extension("in")).collect();
    let pair = |input: &PathBuf| Pair {
        name: input.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        input: files.get(input).cloned(),
        output: files.get(&input.with_extension("out")).cloned(),
    };
    inputs.iter().map(pair).collect()
}

/// A case from text as it was saved. Its line ends are not held against an answer.
pub fn case(name: &str, path: Option<&Path>, input: &str, output: &str) -> Case {
    let mut spellings = vec![with_lf(output), output.to_owned()];
    if !output.is_empty() && !output.ends_with('\n') {
        spellings.insert(0, with_lf(output) + "\n");
    }
    let origin = match path {
        Some(path) if with_lf(input) == input => Origin::File(path.to_owned()),
        _ => Origin::Nowhere,
    };
    let output = Output::Saved(spellings);
    Case { class: name.to_owned(), origin, input: with_lf(input), items: 1, output }
}

pub fn with_lf(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n")
}
