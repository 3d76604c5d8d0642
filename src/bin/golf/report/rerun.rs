//! A shell command that runs an answer on just the input that it failed.

use crate::answer::{Answer, Form, Language, Source};
use crate::judge::{Failure, Terms, toolchain};
use crate::puzzles::{Case, Depth, Origin, Suite};
use std::ffi::OsStr;

/// Room for one hand. A longer input is fetched, not spelled out.
const LONGEST_SPELLED_INPUT: usize = 240;

/// There is none for a long input that the user has in another spelling.
pub fn command(failure: &Failure, terms: Terms, answer: &Answer) -> Option<String> {
    let Failure { call, case, original, .. } = failure;
    let input = terms.puzzle.as_given(&case.input, call.from_zero);
    let (build, run) = match answer {
        Answer::Command(words) => (String::new(), join(words)),
        Answer::File(source) if call.form != Form::Program => {
            // A program on rustc's standard input can include only by absolute path.
            let path = std::path::absolute(&source.path).unwrap_or_default();
            let program = toolchain::including(&path, call.form.frame_with(input.trim()));
            let rustc = compile(source, "-", terms);
            return Some(format!("printf %s {} | {rustc} && ./a.out", quote(program)));
        }
        Answer::File(source) if source.language.compiler.is_some() => {
            (compile(source, &source.path, terms) + " && ", "./a.out".to_owned())
        }
        Answer::File(source) => {
            (String::new(), join([source.language.program(), source.path.clone().into()]))
        }
    };
    let run = match (input.len() > LONGEST_SPELLED_INPUT, call.argv) {
        (true, false) => format!("{} | {run}", fetch(original, terms)?),
        (true, true) => format!(r"{} | tr '\n' '\0' | xargs -0 {run}", fetch(original, terms)?),
        (false, false) => format!("{} | {run}", spell(&input)),
        (false, true) => format!("{run} {} </dev/null", join(input.lines())),
    };
    Some(build + &run)
}

fn compile(source: &Source, file: impl AsRef<OsStr>, terms: Terms) -> String {
    let language = source.language;
    let mut flags = language.flags(terms.edition);
    flags.extend(language.compiler.iter().map(|compiler| compiler.no_warnings.to_owned()));
    // rustc names the crate after the file, and is choosy about names.
    let stem = source.path.file_stem().unwrap_or_default().as_encoded_bytes();
    if language == Language::RUST && !stem.iter().all(u8::is_ascii_alphanumeric) {
        flags.push("--crate-name=a".to_owned());
    }
    format!("{} {} {} -o a.out", quote(language.program()), quote(file), flags.join(" "))
}

/// A command that prints the case's input.
fn fetch(case: &Case, terms: Terms) -> Option<String> {
    match case.origin {
        Origin::Suite(Suite { depth, seed }, number) => {
            let which = match depth {
                Depth::Quick => number.to_string(),
                Depth::Deep => format!("{number} --deep"),
                Depth::Fresh => format!("fresh-{number}"),
            };
            let seed = if seed == 0 { String::new() } else { format!(" --seed {seed}") };
            Some(format!("golf cases {} {which}{seed}", terms.puzzle.name))
        }
        Origin::File(ref path) => Some(format!("cat <{}", quote(path))),
        Origin::Nowhere => None,
    }
}

/// A command that prints `input`.
fn spell(input: &str) -> String {
    if input.ends_with('\n') && !input.contains(|c: char| c.is_control() && c != '\n') {
        return format!(r"printf '%s\n' {}", join(input.lines()));
    }
    let escape = |c: char| match c {
        _ if c.is_ascii_control() || c == '\\' => format!(r"\0{:03o}", c as u32),
        _ => c.to_string(),
    };
    format!("printf %b {}", quote(input.chars().map(escape).collect::<String>()))
}

fn join(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(quote).collect::<Vec<String>>().join(" ")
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
