//! Writes the `again` line: a shell command that runs an answer on the input that it failed.

use crate::answer::{Answer, Form, Language, Source, Toolchain};
use crate::console::{quote, shell_command};
use crate::judge::{CaseResult, Failure};
use crate::puzzles::Origin;
use std::ffi::OsString;
use std::path::Path;

/// The longest input that the command holds in full. One mah-jong hand fits.
const LONGEST_INLINE_INPUT: usize = 240;

/// Whether the command gets the input from where the case came from, as it was before shrinking.
pub fn fetches_input(Failure { result, original, .. }: &Failure) -> bool {
    result.case.input.len() > LONGEST_INLINE_INPUT
        || matches!(original.origin, Some(Origin::Generator { .. }))
}

/// `None` if the answer is in no file, or if the input is too long and no file or command gives it.
pub fn command(failure: &Failure, answer: &Answer) -> Option<String> {
    let CaseResult { invocation, case, .. } = &failure.result;
    let mut steps: Vec<String> = Vec::new();
    let run = match answer {
        Answer::Command(words, _) => shell_command(words),
        Answer::File(source, _) if source.is_built_in => return None,
        Answer::File(source, toolchain) => {
            build_answer(source, invocation.form, toolchain, &mut steps)
        }
    };

    let input = invocation.input(case);
    let last_step = if fetches_input(failure) {
        let fetch = match failure.original.origin.as_ref()? {
            Origin::File(path) => format!("cat <{}", quote(path)),
            Origin::Command(words) => shell_command(words),
            Origin::Generator { path, toolchain, seed } => {
                format!("{} {seed}", build(path, toolchain, "a.generator", &mut steps))
            }
        };
        let to_arguments = if invocation.argv { r"tr '\n' '\0' | xargs -0 " } else { "" };
        format!("{fetch} | {to_arguments}{run}")
    } else if invocation.argv {
        format!("{run} {} </dev/null", shell_command(input.lines()))
    } else {
        format!("{} | {run}", print_input(&input))
    };
    steps.push(last_step);
    Some(steps.join(" && "))
}

/// Like [`build`], but first writes out the program if the file is not all of it as it stands.
fn build_answer(
    source: &Source,
    form: Form,
    toolchain: &Toolchain,
    steps: &mut Vec<String>,
) -> String {
    // `a.out` may be the expected output of a case, which must not be overwritten.
    let is_text = |path: &str| std::fs::read_to_string(path).is_ok();
    let executable = if is_text("a.out") { "a.exe" } else { "a.out" };
    let mut print_file = match source.marker_lines() {
        Some([begin, end]) => format!("sed '{begin}d;{end}d' <{}", quote(&source.path)),
        None if form == Form::Program => return build(&source.path, toolchain, executable, steps),
        None => format!("tail -c {} <{}", source.code().len(), quote(&source.path)),
    };
    if form != Form::Program {
        let [before, after] = form.wrapper(false).map(quote);
        print_file = format!("(echo {before}; {print_file}; echo; echo {after})");
    }
    let program = format!("a.out.{}", toolchain.language.extensions[0]);
    steps.push(format!("{print_file} >{program}"));
    build(program.as_ref(), toolchain, executable, steps)
}

/// Returns the command that runs `file`. If it must be compiled, adds that to `steps`.
fn build(file: &Path, toolchain: &Toolchain, executable: &str, steps: &mut Vec<String>) -> String {
    let language = toolchain.language;
    let mut words = vec![toolchain.program.clone()];
    words.extend(toolchain.flags.iter().map(OsString::from));
    if !language.is_compiled() {
        words.push(file.into());
        return shell_command(words);
    }
    words.insert(1, file.into());
    words.extend(toolchain.libraries.iter().chain(language.no_warnings).map(OsString::from));
    // rustc names the crate after the file, and refuses a name with a space or a dot.
    let stem = file.file_stem().unwrap_or_default().as_encoded_bytes();
    if language == Language::RUST && !stem.iter().all(u8::is_ascii_alphanumeric) {
        words.push("--crate-name=a".into());
    }
    steps.push(format!("{} -o {executable}", shell_command(words)));
    format!("./{executable}")
}

/// A command that prints `input`.
fn print_input(input: &str) -> String {
    if input.ends_with('\n') && !input.contains(|c: char| c.is_control() && c != '\n') {
        return format!(r"printf '%s\n' {}", shell_command(input.lines()));
    }
    let escape = |c: char| match c {
        _ if c.is_ascii_control() || c == '\\' => format!(r"\0{:03o}", c as u32),
        _ => c.to_string(),
    };
    format!("printf %b {}", quote(input.chars().map(escape).collect::<String>()))
}
