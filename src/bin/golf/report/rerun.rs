//! Writes the `again` line: a shell command that runs an answer on the input that it failed.

use crate::answer::{Answer, Form, Language, Source, including};
use crate::judge::{CaseResult, Failure};
use crate::puzzles::{Case, Origin};
use std::ffi::OsStr;

/// The longest input that the command holds in full. One mah-jong hand fits.
const LONGEST_INLINE_INPUT: usize = 240;

/// `None` if the input is too long to be written out, and no file or command gives it.
pub fn command(failure: &Failure, answer: &Answer, edition: u16) -> Option<String> {
    let CaseResult { invocation, case, .. } = &failure.result;
    let input = invocation.input(case);
    let (build, run) = match answer {
        Answer::Command(words) => (String::new(), join(words)),
        Answer::File(source) if invocation.form != Form::Program => {
            // A program on rustc's standard input can include only by absolute path.
            let path = std::path::absolute(&source.path).unwrap_or_default();
            let program = including(&path, invocation.form.frame_with(input.trim()));
            let rustc = compile(source, "-", edition);
            return Some(format!("printf %s {} | {rustc} && ./a.out", quote(program)));
        }
        Answer::File(source) if source.language.compiler.is_some() => {
            (compile(source, &source.path, edition) + " && ", "./a.out".to_owned())
        }
        Answer::File(source) => {
            (String::new(), join([source.language.program(), source.path.clone().into()]))
        }
    };
    let run = if input.len() > LONGEST_INLINE_INPUT {
        let to_arguments = if invocation.argv { r"tr '\n' '\0' | xargs -0 " } else { "" };
        format!("{} | {to_arguments}{run}", fetch_input(&failure.original)?)
    } else if invocation.argv {
        format!("{run} {} </dev/null", join(input.lines()))
    } else {
        format!("{} | {run}", print_input(&input))
    };
    Some(build + &run)
}

fn compile(source: &Source, file: impl AsRef<OsStr>, edition: u16) -> String {
    let language = source.language;
    let mut flags = language.flags(edition);
    flags.extend(language.compiler.iter().map(|compiler| compiler.no_warnings.to_owned()));
    // rustc names the crate after the file, and refuses a name with a space or a dot.
    let stem = source.path.file_stem().unwrap_or_default().as_encoded_bytes();
    if language == Language::RUST && !stem.iter().all(u8::is_ascii_alphanumeric) {
        flags.push("--crate-name=a".to_owned());
    }
    format!("{} {} {} -o a.out", quote(language.program()), quote(file), flags.join(" "))
}

/// A command that gets the case's input from where it came from.
fn fetch_input(case: &Case) -> Option<String> {
    Some(match case.origin.as_ref()? {
        Origin::File(path) => format!("cat <{}", quote(path)),
        Origin::Command(words) => join(words),
    })
}

/// A command that prints `input`.
fn print_input(input: &str) -> String {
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

/// Quotes `word` so that a POSIX shell reads it as one word.
fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-./".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
