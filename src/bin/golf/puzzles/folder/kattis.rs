//! A Kattis problem package (<https://github.com/Kattis/problem-package-format>).
//!
//! Its YAML files are only searched for a few keys and words, so a file that writes those keys in
//! another style than `key: value` at the start of a line is not understood.

use crate::cli::{Error, Result};
use crate::puzzles::Puzzle;
use crate::run::{MB, MEASURES_MEMORY};
use crate::text;
use crate::value::Tolerance;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const SETTINGS: &str = "problem.yaml";
const GROUP_SETTINGS: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const FLAG_KEYS: [&str; 3] = ["validator_flags", "output_validator_flags", "output_validator_args"];

/// How outputs are compared word by word.
#[derive(Clone, Copy, Default)]
pub struct WordRules {
    pub is_case_sensitive: bool,
    pub is_space_sensitive: bool,
    pub tolerance: Option<Tolerance>,
}

/// The rules that each YAML file under `data` sets, by its path within the package.
#[derive(Default)]
pub struct GroupRules(HashMap<PathBuf, WordRules>);

impl GroupRules {
    /// The rules in the case's own YAML file, or else in that of the nearest group that sets any.
    pub fn for_case(&self, input: &Path) -> Option<WordRules> {
        let groups = input.ancestors().flat_map(|dir| GROUP_SETTINGS.map(|name| dir.join(name)));
        let mut files = [input.with_extension("yaml")].into_iter().chain(groups);
        files.find_map(|file| self.0.get(&file).copied())
    }
}

pub fn is_case_file(file: &Path) -> bool {
    (file.starts_with("data/sample") || file.starts_with("data/secret"))
        && file.extension().is_some_and(|extension| extension == "in" || extension == "ans")
}

/// Whether the file has a place in a package, so that no note need name it.
pub fn is_other_part(file: &Path) -> bool {
    is_settings(file) || (file.components().count() > 1 && !file.starts_with("data"))
}

/// The package's own settings, or those of a group of cases.
pub fn is_settings(file: &Path) -> bool {
    file == Path::new(SETTINGS)
        || (file.starts_with("data") && file.extension() == Some("yaml".as_ref()))
}

/// Sets the `puzzle`'s limits and how it compares outputs. `files` are relative to `root`.
pub fn read(root: &Path, files: &[PathBuf], puzzle: &mut Puzzle) -> Result<GroupRules> {
    let error = |file: &Path, cause| Error::new(format!("{}: {cause}", root.join(file).display()));
    let read_yaml = |file: &Path| {
        let path = root.join(file);
        let yaml = text::decode(&super::read_file(&path)?, path.display())?;
        refuse_unsupported(&yaml).map_err(|cause| error(file, cause))?;
        Ok::<String, Error>(yaml)
    };
    let is_extra = |file: &&PathBuf| {
        let is_in_files = file.ancestors().any(|dir| dir.extension() == Some("files".as_ref()));
        file.starts_with("include") || (file.starts_with("data") && is_in_files)
    };
    if let Some(file) = files.iter().find(is_extra) {
        return Err(error(file, "the judge cannot give an answer such extra files".to_owned()));
    }

    let problem = read_yaml(SETTINGS.as_ref())?;
    let in_problem = |cause| error(SETTINGS.as_ref(), cause);
    let limits = words_after(&problem, &["limits"]).unwrap_or_default();
    puzzle.timeout = limit(&limits, "time_limit").map_err(in_problem)?.map(Duration::from_secs_f64);
    puzzle.memory = limit(&limits, "memory").map_err(in_problem)?.map(|n| (n * MB as f64) as u64);
    if puzzle.memory.is_some() && !MEASURES_MEMORY {
        puzzle.notes.push("the package's limit on memory is not checked on this system".to_owned());
    }

    // The flags of a package with its own validator are for that, and mean nothing here.
    let has_validator = files.iter().any(|file| file.starts_with("output_validator"))
        || words_after(&problem, &["validation"]).is_some_and(|words| words.contains(&"custom"));
    let flags = if has_validator {
        Some(vec!["case_sensitive"])
    } else {
        words_after(&problem, &FLAG_KEYS)
    };
    let common = with_flags(WordRules::default(), flags.unwrap_or_default()).map_err(in_problem)?;
    puzzle.word_rules = Some(common);
    puzzle.hint = has_validator
        .then_some("only the package's validator could accept another output, and it is not run");

    let mut groups = GroupRules::default();
    for file in files.iter().filter(|file| is_settings(file) && file.starts_with("data")) {
        if let Some(own) = words_after(&read_yaml(file)?, &FLAG_KEYS).filter(|_| !has_validator) {
            groups
                .0
                .insert(file.clone(), with_flags(common, own).map_err(|cause| error(file, cause))?);
        }
    }
    Ok(groups)
}

fn refuse_unsupported(yaml: &str) -> std::result::Result<(), String> {
    let kinds = words_after(yaml, &["type", "validation"]).unwrap_or_default();
    for (at, kind) in kinds.iter().enumerate() {
        if ["interactive", "multi-pass"].contains(kind) && kinds.get(at + 1) != Some(&"false") {
            return Err(format!(
                "the problem is {kind}, and the judge can only compare one output with a file"
            ));
        }
    }
    for key in ["args", "constants"] {
        if words_after(yaml, &[key]).is_some_and(|words| !words.is_empty()) {
            return Err(format!("the package needs `{key}`, which the judge does not support"));
        }
    }
    Ok(())
}

/// The number after `name` among the words under `limits`.
fn limit(words: &[&str], name: &str) -> std::result::Result<Option<f64>, String> {
    let Some(at) = words.iter().position(|&word| word == name) else { return Ok(None) };
    match words.get(at + 1).and_then(|word| word.parse::<f64>().ok()) {
        Some(number) if number > 0.0 && number < 1e9 => Ok(Some(number)),
        _ => Err(format!("{name} needs a number above 0 after it")),
    }
}

fn with_flags(mut rules: WordRules, flags: Vec<&str>) -> std::result::Result<WordRules, String> {
    let mut flags = flags.into_iter();
    while let Some(flag) = flags.next() {
        let mut number = || {
            let number =
                flags.next().and_then(|word| word.parse().ok()).filter(Tolerance::is_valid);
            number.ok_or(format!("{flag} needs a number after it"))
        };
        match flag {
            "case_sensitive" => rules.is_case_sensitive = true,
            "space_change_sensitive" => rules.is_space_sensitive = true,
            "float_absolute_tolerance" => {
                rules.tolerance.get_or_insert_default().absolute = number()?
            }
            "float_relative_tolerance" => {
                rules.tolerance.get_or_insert_default().relative = number()?
            }
            "float_tolerance" => rules.tolerance = Some(Tolerance::both(number()?)),
            _ => return Err(format!("unknown validator flag {flag:?}; remove it")),
        }
    }
    Ok(rules)
}

/// The words after any of the `keys`, on its line and on the indented or listed lines below it.
/// `None` if the text has none of the keys.
fn words_after<'a>(yaml: &'a str, keys: &[&str]) -> Option<Vec<&'a str>> {
    let mut words: Option<Vec<&str>> = None;
    let mut is_under_key = false;
    for line in yaml.lines() {
        let mut line = line.split('#').next().unwrap_or_default();
        if !line.starts_with([' ', '-']) && !line.is_empty() {
            let (key, value) = line.split_once(':').unwrap_or_default();
            (is_under_key, line) = (keys.contains(&key.trim_matches([' ', '"', '\''])), value);
        }
        if is_under_key {
            let pieces = line.split(|c: char| !c.is_alphanumeric() && !"_.+-".contains(c));
            words
                .get_or_insert_default()
                .extend(pieces.filter(|piece| piece.contains(char::is_alphanumeric)));
        }
    }
    words
}
