//! A shell command that runs an answer on just the input that it failed.

use crate::answer::Answer;
use crate::judge::compile::{closure_program, flags};
use crate::judge::{Failure, Terms};
use crate::puzzles::Suite;
use std::ffi::OsStr;

/// A longer input is fetched with `golf cases`, not spelled out.
const LONGEST_SPELLED_INPUT: usize = 1_000;

pub fn command(failure: &Failure, terms: Terms, answer: &Answer) -> String {
    let rustc = format!("rustc {} --crate-name=answer -o a.out", flags(terms.edition).join(" "));
    let (build, run): (String, String) = match answer {
        Answer::Command(words) => {
            (String::new(), words.iter().map(quote).collect::<Vec<String>>().join(" "))
        }
        Answer::Rust(source) if source.is_closure() => {
            // A program on rustc's standard input can include only by absolute path.
            let path = std::path::absolute(&source.path).unwrap_or_default();
            let program = quote(closure_program(&path));
            (format!("printf %s {program} | {rustc} - && "), "./a.out".to_owned())
        }
        Answer::Rust(source) => {
            (format!("{rustc} {} && ", quote(&source.path)), "./a.out".to_owned())
        }
    };
    let input = terms.puzzle.as_given(&failure.case.input, failure.from_zero);
    if input.len() <= LONGEST_SPELLED_INPUT {
        let lines: Vec<String> = input.lines().map(quote).collect();
        return format!("{build}printf '%s\\n' {} | {run}", lines.join(" "));
    }
    let Suite { deep, seed } = terms.suite;
    let (puzzle, deep) = (terms.puzzle.name, if deep { " --deep" } else { "" });
    let cases = format!("golf cases {puzzle} --out cases{deep} --seed {seed}");
    format!("{cases} && {build}{run} < cases/{}.in", failure.original.name)
}

/// One word to a POSIX shell, whatever it holds.
fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-./".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
