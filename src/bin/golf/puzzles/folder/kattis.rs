//! A Kattis problem package (<https://github.com/Kattis/problem-package-format>).
//!
//! Its YAML files are only searched for a few keys and words, so a file that writes those keys in
//! another style than `key: value` at the start of a line is not understood.

use crate::cli::{Error, Result};
use crate::puzzles::Puzzle;
use crate::text;
use std::path::{Path, PathBuf};

pub const SETTINGS: &str = "problem.yaml";
const FLAG_KEYS: [&str; 3] = ["validator_flags", "output_validator_flags", "output_validator_args"];

/// How outputs are compared word by word.
#[derive(Clone, Copy, Default)]
pub struct WordRules {
    pub is_case_sensitive: bool,
    pub is_space_sensitive: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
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

/// Sets how the `puzzle` compares outputs. `files` are relative to `root`.
pub fn read(root: &Path, files: &[PathBuf], puzzle: &mut Puzzle) -> Result<()> {
    let mut has_validator = files.iter().any(|file| file.starts_with("output_validator"));
    let mut flags: Vec<String> = Vec::new();
    let mut rules = WordRules::default();
    for path in files.iter().filter(|file| is_settings(file)).map(|file| root.join(file)) {
        let yaml = text::decode(&super::read_file(&path)?, path.display())?;
        let error = |cause: String| Error::new(format!("{}: {cause}", path.display()));
        let kinds = words_after(&yaml, &["type", "validation"]);
        for (at, kind) in kinds.iter().enumerate() {
            let is_off = kinds.get(at + 1).is_some_and(|next| next == "false");
            if ["interactive", "multi-pass"].contains(&kind.as_str()) && !is_off {
                return Err(error(format!(
                    "the problem is {kind}, and the judge can only compare one output with a file"
                )));
            }
            has_validator |= kind == "custom";
        }
        let own_flags = words_after(&yaml, &FLAG_KEYS);
        if own_flags.is_empty() || own_flags == flags || has_validator {
            continue;
        } else if !flags.is_empty() {
            let cause = "its validator flags differ from another file's; keep one set of them";
            return Err(error(cause.to_owned()));
        }
        flags = own_flags;
        rules = word_rules(&flags).map_err(error)?;
    }
    rules.is_case_sensitive |= has_validator;
    puzzle.word_rules = Some(rules);
    puzzle.hint = has_validator
        .then_some("only the package's validator could accept another output, and it is not run");
    Ok(())
}

fn word_rules(flags: &[String]) -> std::result::Result<WordRules, String> {
    let mut rules = WordRules::default();
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || match flags.next().and_then(|word| word.parse::<f64>().ok()) {
            Some(number) if number >= 0.0 && number.is_finite() => Ok(Some(number)),
            _ => Err(format!("{flag} needs a number after it")),
        };
        match flag.as_str() {
            "case_sensitive" => rules.is_case_sensitive = true,
            "space_change_sensitive" => rules.is_space_sensitive = true,
            "float_absolute_tolerance" => rules.absolute_tolerance = tolerance()?,
            "float_relative_tolerance" => rules.relative_tolerance = tolerance()?,
            "float_tolerance" => {
                rules.absolute_tolerance = tolerance()?;
                rules.relative_tolerance = rules.absolute_tolerance;
            }
            _ => return Err(format!("unknown validator flag {flag:?}; remove it")),
        }
    }
    Ok(rules)
}

/// The words after any of the `keys`, on its line and on the indented or listed lines below it.
fn words_after(yaml: &str, keys: &[&str]) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut is_under_key = false;
    for line in yaml.lines() {
        let mut line = line.split('#').next().unwrap_or_default();
        if !line.starts_with([' ', '-']) && !line.is_empty() {
            let (key, value) = line.split_once(':').unwrap_or_default();
            (is_under_key, line) = (keys.contains(&key.trim_matches([' ', '"', '\''])), value);
        }
        let pieces = line.split(|c: char| !c.is_alphanumeric() && !"_.+-".contains(c));
        let is_word = |piece: &&str| is_under_key && piece.contains(char::is_alphanumeric);
        words.extend(pieces.filter(is_word).map(str::to_owned));
    }
    words
}
