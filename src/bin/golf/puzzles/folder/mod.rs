//! A puzzle that is a folder of input and output files, as contest sites publish them.
//!
//! `files` lists the folder, and `pairs` finds the cases: another layout goes there. `helper` runs
//! the optional programs `reference.EXT`, `generator.EXT` and `checker.EXT`. `kattis` knows
//! the rules of a Kattis package.

mod files;
mod helper;
mod kattis;
mod pairs;

pub use helper::Checker;
pub use kattis::WordRules;

use super::{Case, Context, Outputs, Puzzle, Saved, list};
use crate::answer::Language;
use crate::cli::{Error, Result};
use crate::console::few_of;
use crate::run::{cores, run_in_parallel};
use crate::text::{self, LARGEST_CASE_FILE};
use helper::Helper;
use kattis::GroupRules;
use pairs::CaseFiles;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// At the top level, this file is a list.
const LIST: &str = "cases.txt";
/// The most unused files that a note names.
const MOST_NAMED: usize = 10;

pub fn read(root: &Path, context: &Context, puzzle: &mut Puzzle) -> Result<()> {
    let mut files = files::list(root)?;
    let mut used: HashSet<PathBuf> = HashSet::new();

    let [reference, generator, checker] =
        helper::NAMES.map(|name| Helper::find(name, root, &files, context.timeout));
    let [reference, generator, checker] = [reference?, generator?, checker?];
    used.extend([&reference, &generator, &checker].into_iter().flatten().map(|h| h.file.clone()));
    puzzle.generator = generator.map(|generator| helper::generator(generator, reference.clone()));
    puzzle.checker = checker.map(Checker);
    puzzle.reference = reference.map(helper::reference);

    if files.contains(&LIST.into()) {
        list::read(&root.join(LIST), context.layout, puzzle)?;
        used.insert(LIST.into());
    }
    let mut case_files = files.clone();
    let mut groups = GroupRules::default();
    if files.contains(&kattis::SETTINGS.into()) {
        groups = kattis::read(root, &files, puzzle)?;
        case_files.retain(|file| kattis::is_case_file(file));
        files.retain(|file| !kattis::is_other_part(file));
    }
    let cases = pairs::find(root, &case_files, puzzle.reference.is_some());
    puzzle.saved.extend(run_in_parallel(&cases, cores(), |_, files| load(root, files, &groups))?);
    used.extend(cases.into_iter().flat_map(|case| [case.input, case.output]).flatten());

    let answer = context.answer.as_ref().and_then(|answer| answer.canonicalize().ok());
    used.extend(
        answer.and_then(|path| Some(path.strip_prefix(root.canonicalize().ok()?).ok()?.into())),
    );
    let unused: Vec<&PathBuf> = files.iter().filter(|&file| !used.contains(file)).collect();
    puzzle.notes.extend(unused_note(unused));
    Ok(())
}

/// The files whose change could change the puzzle.
pub fn watched_files(root: &Path) -> Vec<PathBuf> {
    let mut found = files::list(root).unwrap_or_default();
    found.retain(|file| {
        pairs::has_role(file)
            || helper::is_helper(file)
            || kattis::is_settings(file)
            || file == Path::new(LIST)
    });
    found.iter().map(|file| root.join(file)).collect()
}

fn load(root: &Path, files: &CaseFiles, groups: &GroupRules) -> Result<Saved> {
    let name = files.path().to_string_lossy().into_owned();
    let input = match &files.input {
        Some(input) => text::decode(&read_file(&root.join(input))?, root.join(input).display())?,
        None => String::new(),
    };
    let Some(output) = &files.output else { return Ok(Saved::Input { name, input }) };
    let path = root.join(output);
    let mut case = Case::new(&name, &input, outputs(read_file(&path)?, &path)?);
    case.word_rules = groups.for_case(files.path());
    Ok(Saved::Case(case))
}

/// An answer may print the text of an expected output or its very bytes, and may add a missing
/// final newline.
fn outputs(bytes: Vec<u8>, name: &Path) -> Result<Outputs> {
    let text = text::decode(&bytes, name.display())?;
    let raw = String::from_utf8(bytes).ok().filter(|raw| *raw != text);
    let mut spellings: Vec<String> = Vec::new();
    for output in [text].into_iter().chain(raw) {
        if !output.is_empty() && !output.ends_with('\n') {
            spellings.push(format!("{output}\n"));
        }
        spellings.push(output);
    }
    Ok(Outputs { right: vec![spellings.remove(0)], spellings, lenient: Vec::new() })
}

/// Refuses a named pipe or a device, where reading could wait for ever.
fn read_file(path: &Path) -> Result<Vec<u8>> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(Error::new(format!("cannot read {path:?}: it is not a regular file")));
    }
    text::read_file(path, LARGEST_CASE_FILE)
}

/// Names the files that could hold a case or a checker, those that most look like one first.
fn unused_note(mut files: Vec<&PathBuf>) -> Option<String> {
    // Polygon calls its checker `check.cpp`.
    let is_helper =
        |file: &Path| helper::is_helper(file) || file.file_stem() == Some("check".as_ref());
    files.retain(|file| is_helper(file) || Language::of(file).is_none());
    files.sort_by_key(|file| !is_helper(file) && !pairs::has_role(file));
    let names: Vec<String> = files.iter().map(|path| format!("{path:?}")).collect();
    (!files.is_empty()).then(|| format!("not used: {}", few_of(&names, MOST_NAMED)))
}

pub fn no_cases(root: &Path) -> Error {
    Error::new(format!(
        "{root:?} has no cases; looked for {LIST}, and at every depth for pairs such as 1.in and \
         1.out, 1.in and 1.ans, or in/1.txt and out/1.txt"
    ))
}

pub fn no_reference(name: &str) -> Error {
    Error::new(format!(
        "nothing answers {name:?}: the folder has no output for it, and no reference with one of \
         the extensions {}",
        Language::extensions()
    ))
}
