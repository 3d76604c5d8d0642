//! Reads the command in `FILE -- COMMAND...`. It goes by the words alone, never by what is on disk.

use super::language::Language;
use super::toolchain::Toolchain;
use crate::cli::{Error, Result, note};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What can stand beside a path within one word of a command, as in `sh -c 'cat <a.txt'`.
const DELIMITERS: &str = " \t\n\"'`=:;,<>|&()";
/// Like `gcc`, these would write `a.out` in the user's folder if they were run as the answer.
const OTHER_COMPILERS: [&str; 4] = ["cc", "c++", "clang", "clang++"];

/// The toolchain for a known tool, flags and the file, such as `perl -p FILE` or `gcc FILE -lm`.
/// `None` if the command is anything else.
pub fn as_toolchain(words: &[OsString], file: &Path, edition: u16) -> Option<Toolchain> {
    let words: Vec<&str> = words.iter().map(|word| word.to_str()).collect::<Option<_>>()?;
    let (&tool, words) = words.split_first()?;
    let language = Language::with_tool(tool_name(tool))?;
    let at = words.iter().position(|word| absolute(word) == absolute(file))?;
    let (before, after) = (&words[..at], &words[at + 1..]);
    let are_flags = |words: &[&str]| words.first().is_none_or(|first| first.starts_with('-'));
    // An interpreter runs in an empty folder, where it would not find the user's other files.
    let is_runnable = after.is_empty() && !before.iter().any(|word| looks_like_a_path(word));
    if !are_flags(before) || !are_flags(after) || !(language.is_compiled() || is_runnable) {
        return None;
    }
    let mut toolchain = Toolchain::new(language, edition);
    match language.is_compiled() {
        true => toolchain.add_user_flags(&without_output(before), &without_output(after)),
        false => toolchain.add_user_flags(before, after),
    }
    if tool != language.tool {
        toolchain.program =
            if file_name(tool) == tool { tool.into() } else { absolute(tool).into() };
    }
    Some(toolchain)
}

/// Fails if the command only compiles, since then the compiler would be judged as the answer.
pub fn refuse_compiler(words: &[OsString]) -> Result<()> {
    let is_compiler = |name: &str| {
        OTHER_COMPILERS.contains(&name)
            || Language::with_tool(name).is_some_and(Language::is_compiled)
    };
    let mut words = words.iter().filter_map(|word| word.to_str());
    match words.find(|&word| word != "env" && !word.contains('=')) {
        Some(tool) if !tool.starts_with('.') && is_compiler(tool_name(tool)) => {
            Err(Error::new(format!(
                "{tool} builds a program and does not run it; give `FILE -- rustc, gcc or g++` \
                 with only flags and FILE, or build it yourself and give `-- ./PROGRAM`"
            )))
        }
        _ => Ok(()),
    }
}

/// Whether a word of the command is `file`, or holds it as `-fFILE` or a shell script would.
pub fn names_file(words: &[OsString], file: &Path) -> bool {
    let is_delimiter = |c: char| DELIMITERS.contains(c);
    let holds = |word: &str, path: &String| {
        word.match_indices(path).any(|(at, _)| {
            let start = word[..at].rsplit(is_delimiter).next().unwrap_or_default();
            (start.is_empty() || (start.len() == 2 && start.starts_with('-')))
                && word[at + path.len()..].chars().next().is_none_or(is_delimiter)
        })
    };
    let paths = spellings(file);
    words.iter().any(|word| paths.iter().any(|path| holds(&word.to_string_lossy(), path)))
}

/// The words for a post: the tool and `file` by name alone, and no path of the user's own folders.
pub fn without_local_paths(words: &[OsString], file: &Path) -> Vec<String> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let mut short_forms: Vec<(String, &str)> =
        spellings(file).into_iter().map(|path| (path, &*name)).collect();
    for (folder, short) in [(std::env::current_dir().ok(), "./"), (std::env::home_dir(), "~/")] {
        let folder = folder.filter(|folder| folder.parent().is_some());
        short_forms.extend(folder.map(|folder| (folder.join("").display().to_string(), short)));
    }
    let shorten = |word: &OsString| {
        let word = word.to_string_lossy().into_owned();
        short_forms.iter().fold(word, |word, (path, short)| word.replace(path, short))
    };
    let mut shown: Vec<String> = words.iter().map(shorten).collect();
    shown[0] = file_name(&shown[0]).to_owned();
    shown
}

/// The ways to write the file's path, longest first.
fn spellings(file: &Path) -> Vec<String> {
    let full = absolute(file);
    let relative = full.strip_prefix(absolute(".")).unwrap_or(file);
    let paths = [&full, &Path::new(".").join(relative), file, relative];
    paths.map(|path| path.display().to_string()).into()
}

/// A compiler's flags without `-o EXECUTABLE`.
fn without_output<'a>(flags: &[&'a str]) -> Vec<&'a str> {
    let mut kept = flags.to_vec();
    while let Some(at) = kept.iter().position(|flag| flag.starts_with("-o")) {
        note("note: -o is not used, since the judge builds in a temporary folder");
        kept.drain(at..kept.len().min(at + 1 + usize::from(kept[at] == "-o")));
    }
    kept
}

fn looks_like_a_path(word: &str) -> bool {
    match word.strip_prefix('-') {
        Some(flag) => flag.starts_with('I') || flag.contains("./") || flag.contains("=/"),
        None => word.contains(['.', '/']),
    }
}

/// `gcc` for `/usr/bin/gcc-12`.
fn tool_name(word: &str) -> &str {
    match file_name(word).rsplit_once('-') {
        Some((name, version)) if version.parse::<f32>().is_ok() => name,
        _ => file_name(word),
    }
}

fn file_name(word: &str) -> &str {
    word.rsplit(std::path::is_separator).next().unwrap_or(word)
}

fn absolute(path: impl AsRef<Path>) -> PathBuf {
    std::path::absolute(path).unwrap_or_default()
}
