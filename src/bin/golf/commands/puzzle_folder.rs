//! Reads a puzzle folder's cases, and asks its `reference.EXT` for the outputs that it lacks.

use crate::answer::{Answer, Language, Source, utf8};
use crate::cli::{Result, Stop};
use crate::judge::{Build, End, Program, Terms, toolchain, with_clean_up};
use crate::puzzles::Case;
use crate::puzzles::folder::{self, Pair};
use std::path::{Path, PathBuf};

/// What a reference may print for one input, beyond the judge's usual allowance.
const LARGEST_OUTPUT: usize = 1 << 26;

pub struct PuzzleFolder {
    path: PathBuf,
    pairs: Vec<Pair>,
    references: Vec<PathBuf>,
}

impl PuzzleFolder {
    pub fn open(path: &Path) -> Result<Self> {
        let files = folder::files(path)?;
        let is_reference = |file: &&PathBuf| {
            file.file_stem() == Some("reference".as_ref()) && Language::of(file).is_some()
        };
        let references = files.iter().filter(is_reference).cloned().collect();
        Ok(Self { path: path.to_owned(), pairs: folder::pairs(&files), references })
    }

    pub fn cases(&self, terms: Terms) -> Result<Vec<Case>> {
        if self.pairs.is_empty() {
            let path = &self.path;
            return Err(Stop::Error(format!("{path:?} has no cases: no NAME.in and no NAME.out")));
        }
        with_clean_up(|| {
            let mut reference: Option<Program> = None;
            let case = |Pair { name, input: path, output }: &Pair| -> Result<Case> {
                let input = path.as_deref().map(read).transpose()?.unwrap_or_default();
                let output = match output {
                    Some(output) => read(output)?,
                    None => self.solve(&mut reference, &format!("{name}.in"), &input, terms)?,
                };
                Ok(folder::case(name, path.as_deref(), &input, &output))
            };
            self.pairs.iter().map(case).collect()
        })
    }

    pub fn case_from(
        &self,
        name: &str,
        path: Option<&Path>,
        input: &str,
        terms: Terms,
    ) -> Result<Case> {
        let output = with_clean_up(|| self.solve(&mut None, name, input, terms))?;
        Ok(folder::case(name, path, input, &output))
    }

    /// The reference's output. It is built when it is first needed, and kept in `built`.
    fn solve(
        &self,
        built: &mut Option<Program>,
        name: &str,
        input: &str,
        terms: Terms,
    ) -> Result<String> {
        let program = match built {
            Some(program) => program,
            None => built.insert(self.build_reference(name, terms)?),
        };
        let time = program.terms.timeout;
        let run = program.run(&folder::with_lf(input), false, time, LARGEST_OUTPUT, &|| false)?;
        let reference = self.references[0].display();
        let how = match run.end {
            End::Exited(status) if status.success() => {
                return Ok(utf8(&run.stdout, format!("the output of {reference}"))?.to_owned());
            }
            End::Exited(status) => status.to_string(),
            End::OutOfTime(limit) => format!("still running after {limit:?}"),
            End::OutOfMemory(_) => "too much memory".to_owned(),
            End::Flooded => "too much output".to_owned(),
        };
        let stderr = String::from_utf8_lossy(&run.stderr);
        let last_words = stderr.lines().rfind(|line| !line.trim().is_empty());
        let last_words = last_words
            .map_or(String::new(), |line| format!(", saying {:?}", format!("{line:.200}")));
        Err(Stop::Error(format!("{reference} fails on {name:?}: {how}{last_words}")))
    }

    fn build_reference(&self, name: &str, asked: Terms) -> Result<Program> {
        let path = &self.path;
        let source = match &self.references[..] {
            [file] => Source::read(file)?,
            [] => {
                let known = Language::extensions();
                return Err(Stop::Error(format!(
                    "nothing answers {name:?}: {path:?} has no .out for it, and no reference \
                     with one of the extensions {known}"
                )));
            }
            files => return Err(Stop::Error(format!("keep one reference of {files:?}"))),
        };
        // The limits that the user set are for the answer, and never make these tighter.
        let usual = Terms::new(asked.puzzle);
        let terms = Terms { timeout: usual.timeout.max(asked.timeout), ..usual };
        match Program::build(terms, &Answer::File(source.clone()))? {
            Build::Ready(program) => Ok(program),
            Build::Refused(message) => {
                toolchain::check_set_up(source.language, terms.edition)?;
                let first: Vec<&str> = message.lines().take(2).map(str::trim).collect();
                Err(source.error(format!("does not compile: {:?}", first.join(" "))))
            }
        }
    }
}

fn read(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(Stop::cannot("read", path))?;
    Ok(utf8(&bytes, path.display())?.to_owned())
}
