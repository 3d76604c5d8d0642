//! A puzzle that is a folder of input and output files, as contest sites publish them.
//!
//! `files` finds the cases, and `helper` runs the folder's optional programs: `reference.EXT`
//! supplies missing outputs, `generator.EXT` makes more inputs, and `checker.EXT` accepts outputs
//! other than the expected one.

mod files;
mod helper;

use super::case::{USER_INPUT, decode, read_text, with_lf};
use super::{Case, Check, Origin, Puzzle, Suite};
use crate::answer::Language;
use crate::cli::{Error, Result, note};
use crate::run::{TempDir, cores, run_in_parallel};
use files::CaseFiles;
use helper::Helper;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How many cases the generator makes at a time, and in all without and with `--deep`.
const BATCH_SIZE: u64 = 20;
const QUICK_CASES: u64 = 100;
const DEEP_CASES: u64 = 1_000;
/// The most unused files that a note names.
const MOST_NAMED: usize = 5;

pub struct Folder {
    root: PathBuf,
    saved: Vec<CaseFiles>,
    /// Files that look like a case or a program, but are not used. They are relative to `root`.
    unused: Vec<PathBuf>,
    reference: Option<Helper>,
    generator: Option<Helper>,
    checker: Option<Helper>,
}

impl Puzzle for Folder {
    fn name(&self) -> &str {
        "a folder"
    }

    fn cases(&self, suite: Suite) -> Result<Vec<Case>> {
        let mut cases = run_in_parallel(&self.saved, cores(), |_, files| self.load(files))?;
        if suite.asks_for_more() {
            let generated = self.generate_from(suite.generator_seed())?;
            if let [first, others @ ..] = &generated[..]
                && others.iter().all(|other| other.input == first.input)
            {
                note(&format!(
                    "note: the generator printed the same input for its first {BATCH_SIZE} seeds; \
                     it should read the seed from its argument"
                ));
            }
            cases.extend(generated);
        }
        if cases.is_empty() { Err(self.no_cases()) } else { Ok(cases) }
    }

    fn case_from(&self, text: &[u8], file: Option<&Path>) -> Result<Case> {
        let input = decode(text, file.map_or("the input".into(), Path::to_string_lossy))?;
        let output = self.solve(&format!("{USER_INPUT:?}"), &input)?;
        Ok(Case::saved(USER_INPUT, &input, output).read_from(file, text))
    }

    fn can_generate(&self) -> bool {
        self.generator.is_some()
    }

    /// The suite holds the first batch of the generator's cases, so these start at the second.
    fn generate(&self, seed: u64, batch: u64) -> Result<Vec<Case>> {
        self.generate_from(seed.wrapping_add((batch + 1) * BATCH_SIZE))
    }

    fn batches_in(&self, suite: Suite) -> u64 {
        let total = if suite.deep { DEEP_CASES } else { QUICK_CASES };
        if self.can_generate() && suite.asks_for_more() { total / BATCH_SIZE - 1 } else { 0 }
    }

    fn check(&self, case: &Case, actual: &[u8]) -> Result<Option<Check>> {
        let Some(checker) = &self.checker else { return Ok(None) };
        let dir = TempDir::new()?;
        let paths = [
            dir.write("input", case.input.as_bytes())?,
            dir.write("actual", actual)?,
            dir.write("expected", case.expected().as_bytes())?,
        ];
        let arguments = paths.each_ref().map(|path| path.as_os_str());
        let output = checker.run(&format!("{:?}", case.name), &arguments, "")?;
        let message =
            String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        Ok(Some(Check { is_accepted: output.succeeded(), message: message.into_owned() }))
    }

    /// A checker may accept a longer output, such as one with more decimal places.
    fn longest_output(&self, case: &Case) -> usize {
        case.expected().len() * if self.checker.is_some() { 4 } else { 1 }
    }

    fn notes(&self, suite: Suite) -> Vec<String> {
        let mut notes =
            Vec::from_iter(self.unused_files().map(|files| format!("not used: {files}")));
        match &self.generator {
            None => notes.extend(suite.adds_nothing("the folder has no generator.EXT")),
            Some(generator) if !suite.asks_for_more() => notes.push(format!(
                "{} was not used; --deep, --seed N or --for SECONDS runs it",
                generator.path.display()
            )),
            Some(_) => {}
        }
        notes
    }

    fn files(&self) -> Vec<PathBuf> {
        let mut found = files::list_files(&self.root).unwrap_or_default();
        found.retain(|file| {
            files::could_be_case_file(file)
                || helper::NAMES.iter().any(|name| helper::is_named(file, name))
        });
        found.sort();
        found.iter().map(|file| self.root.join(file)).collect()
    }
}

impl Folder {
    /// `timeout` is for each run of the folder's programs.
    pub fn open(root: &Path, timeout: Duration) -> Result<Self> {
        let files = files::list_files(root)?;
        let helpers = helper::NAMES.map(|name| Helper::find(name, root, &files, timeout));
        let is_unused_program = |file: &&PathBuf| {
            helper::NAMES.iter().any(|name| helper::is_named(file, name))
                && !files::could_be_case_file(file)
                && !helpers.iter().flatten().any(|helper| helper.path == root.join(file))
        };
        let unused_programs: Vec<PathBuf> =
            files.iter().filter(is_unused_program).cloned().collect();
        let [reference, generator, checker] = helpers;
        let (saved, mut unused) = files::find_cases(root, &files, reference.is_some());
        unused.extend(unused_programs);
        Ok(Self { root: root.to_owned(), saved, unused, reference, generator, checker })
    }

    pub fn saved_case_count(&self) -> usize {
        self.saved.len()
    }

    fn load(&self, files: &CaseFiles) -> Result<Case> {
        let name = files.path().to_string_lossy();
        let input_path = files.input.as_ref().map(|input| self.root.join(input));
        let input = input_path.as_deref().map(read_regular_file).transpose()?.unwrap_or_default();
        let output = match &files.output {
            Some(output) => read_regular_file(&self.root.join(output))?,
            None => self.solve(&format!("{name:?}"), &input)?,
        };
        Ok(Case::saved(&name, &input, output).read_from(input_path.as_deref(), input.as_bytes()))
    }

    /// The reference's output for `input`. `subject` names the input in an error.
    fn solve(&self, subject: &str, input: &str) -> Result<String> {
        let Some(reference) = &self.reference else {
            return Err(Error::new(format!(
                "nothing answers {subject}: {:?} has no output for it, and no reference with one \
                 of the extensions {}",
                self.root,
                Language::extensions()
            )));
        };
        reference.stdout(subject, &[], &with_lf(input))
    }

    /// One batch of cases, from `first_seed` and the seeds after it. Empty without a generator.
    fn generate_from(&self, first_seed: u64) -> Result<Vec<Case>> {
        let Some(generator) = &self.generator else { return Ok(Vec::new()) };
        let seeds: Vec<u64> =
            (0..BATCH_SIZE).map(|offset| first_seed.wrapping_add(offset)).collect();
        run_in_parallel(&seeds, cores(), |_, &seed| {
            let input =
                generator.stdout(&format!("seed {seed}"), &[seed.to_string().as_ref()], "")?;
            let output = self.solve(&format!("the generator's input for seed {seed}"), &input)?;
            let mut case = Case::saved(&format!("generated from seed {seed}"), &input, output);
            let (path, toolchain) = (generator.path.clone(), generator.toolchain.clone());
            case.origin = Some(Origin::Generator { path, toolchain, seed });
            Ok(case)
        })
    }

    /// Such as `"a.out", "old/1.in" and 7 more files`.
    fn unused_files(&self) -> Option<String> {
        let named = self.unused.iter().take(MOST_NAMED).map(|path| format!("{path:?}"));
        let mut text = named.collect::<Vec<String>>().join(", ");
        if self.unused.len() > MOST_NAMED {
            text += &format!(" and {} more", self.unused.len() - MOST_NAMED);
        }
        (!text.is_empty()).then_some(text)
    }

    fn no_cases(&self) -> Error {
        let mut error = Error::new(format!(
            "{:?} has no cases; looked at every depth for pairs such as 1.in and 1.out, 1.in and \
             1.ans, or in/1.txt and out/1.txt",
            self.root
        ));
        if let Some(files) = self.unused_files() {
            error = error.with_advice(format!("not used: {files}"));
        }
        if self.can_generate() {
            error = error.with_advice("--deep, --seed N or --for SECONDS runs its generator");
        }
        error
    }
}

/// Refuses a named pipe or a device, where reading could wait for ever.
fn read_regular_file(path: &Path) -> Result<String> {
    if path.exists() && !path.is_file() {
        return Err(Error::new(format!("cannot read {path:?}: it is not a regular file")));
    }
    read_text(path)
}
