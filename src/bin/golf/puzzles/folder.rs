//! A puzzle that is a folder of `NAME.in` and `NAME.out`, and perhaps a `reference.EXT`.

use super::case::{USER_INPUT, with_lf};
use super::{Case, Puzzle, Suite};
use crate::answer::{Answer, DEFAULT_EDITION, Language, Source, utf8};
use crate::cli::{Error, Result};
use crate::run::{Ending, Limits, NEVER_CANCEL, Program};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// The most that a reference may print for one input.
const LARGEST_OUTPUT: usize = 65 << 20;

pub struct Folder {
    path: PathBuf,
    files: BTreeSet<PathBuf>,
    /// The reference is built when it is first needed.
    reference: OnceLock<Result<(Source, Program)>>,
    timeout: Duration,
}

impl Puzzle for Folder {
    fn name(&self) -> &str {
        "a folder"
    }

    fn cases(&self, _suite: Suite) -> Result<Vec<Case>> {
        let mut cases: Vec<Case> = Vec::new();
        for input_path in input_paths(&self.files) {
            let name = input_path.file_stem().unwrap_or_default().to_string_lossy();
            let input_file = self.files.get(&input_path).map(PathBuf::as_path);
            let input = input_file.map(read).transpose()?.unwrap_or_default();
            let output = match self.files.get(&input_path.with_extension("out")) {
                Some(output_file) => read(output_file)?,
                None => self.solve(&format!("{name}.in"), &input)?,
            };
            cases.push(Case::saved(&name, &input, output).read_from(input_file, input.as_bytes()));
        }
        if cases.is_empty() {
            let path = &self.path;
            return Err(Error::new(format!("{path:?} has no cases: no NAME.in and no NAME.out")));
        }
        Ok(cases)
    }

    fn case_from(&self, text: &[u8], file: Option<&Path>) -> Result<Case> {
        let input = utf8(text, file.map_or("the input".into(), Path::to_string_lossy))?;
        Ok(Case::saved(USER_INPUT, input, self.solve(USER_INPUT, input)?).read_from(file, text))
    }
}

impl Folder {
    pub fn open(path: &Path, timeout: Duration) -> Result<Self> {
        Ok(Self { path: path.to_owned(), files: files(path)?, reference: OnceLock::new(), timeout })
    }

    /// The reference's output for the input called `name`.
    fn solve(&self, name: &str, input: &str) -> Result<String> {
        let built = self.reference.get_or_init(|| self.build_reference(name));
        let (source, program) = built.as_ref().map_err(Error::clone)?;
        let limits = Limits { time: self.timeout, output: LARGEST_OUTPUT, memory: None };
        let output = program.run(&[], with_lf(input).into(), limits, NEVER_CANCEL)?;
        let reference = source.name();
        let mut cause = match output.ending {
            Ending::Exited(status) if status.success() => {
                return Ok(utf8(&output.stdout, format!("the output of {reference}"))?.to_owned());
            }
            Ending::Exited(status) => status.to_string(),
            Ending::Timeout(limit) => format!("still running after {limit:?}"),
            Ending::MemoryLimit(_) => "too much memory".to_owned(),
            Ending::OutputLimit => "too much output".to_owned(),
        };
        let stderr = String::from_utf8_lossy(&output.stderr);
        if let Some(last_line) = stderr.lines().rfind(|line| !line.trim().is_empty()) {
            cause += &format!(", saying {:?}", format!("{last_line:.200}"));
        }
        Err(Error::new(format!("{reference} fails on {name:?}: {cause}")))
    }

    fn build_reference(&self, name: &str) -> Result<(Source, Program)> {
        let is_reference = |file: &&PathBuf| {
            file.file_stem() == Some("reference".as_ref()) && Language::of(file).is_some()
        };
        let references: Vec<&PathBuf> = self.files.iter().filter(is_reference).collect();
        let source = match references[..] {
            [file] => Source::read(file)?,
            [] => {
                return Err(Error::new(format!(
                    "nothing answers {name:?}: {:?} has no .out for it, and no reference with one \
                     of the extensions {}",
                    self.path,
                    Language::extensions()
                )));
            }
            _ => return Err(Error::new(format!("keep one reference of {references:?}"))),
        };
        match Program::build(&Answer::File(source.clone()), DEFAULT_EDITION)? {
            Ok(program) => Ok((source, program)),
            Err(error) => {
                let start: Vec<&str> = error.message.lines().take(2).map(str::trim).collect();
                Err(source.error(format!("does not compile: {:?}", start.join(" "))))
            }
        }
    }
}

pub fn count_saved_cases(folder: &Path) -> Result<usize> {
    Ok(input_paths(&files(folder)?).len())
}

/// The folder's files, without hidden ones such as an editor leaves.
fn files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut files: BTreeSet<PathBuf> = BTreeSet::new();
    for entry in fs::read_dir(folder).map_err(Error::cannot("read", folder))? {
        let entry = entry.map_err(Error::cannot("read", folder))?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.path().is_dir() {
            files.insert(entry.path());
        }
    }
    Ok(files)
}

/// The path of each case's `.in` file, whether or not that exists.
fn input_paths(files: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    let is_case = |path: &&PathBuf| path.extension().is_some_and(|end| end == "in" || end == "out");
    files.iter().filter(is_case).map(|path| path.with_extension("in")).collect()
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(Error::cannot("read", path))?;
    Ok(utf8(&bytes, path.display())?.to_owned())
}
