//! Reads the command in `FILE -- COMMAND...`: which tool it runs, and which paths it holds.

use super::language::{Language, Toolchain};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// What can stand beside a path within one word of a command, as in `sh -c 'cat <a.txt'`.
const DELIMITERS: &str = " \t\n\"'`=:;,<>|&()";

/// The toolchain for a command such as `perl -p FILE`, or `None` if the command is anything else.
pub fn as_toolchain(words: &[OsString], file: &Path, edition: u16) -> Option<Toolchain> {
    let [tool, flags @ .., last] = words else { return None };
    let tool = Path::new(tool);
    let language = Language::with_tool(tool.file_name()?.to_str()?)?;
    let flags: Vec<&str> = flags.iter().map(|flag| flag.to_str()).collect::<Option<_>>()?;
    let are_flags = flags.first().is_none_or(|first| first.starts_with('-'))
        && flags.iter().all(|flag| local_paths(flag).is_empty());
    if !are_flags || !is_same_file(last.as_ref(), file) {
        return None;
    }
    let mut toolchain = Toolchain::new(language, edition);
    toolchain.add_flags(&flags);
    if tool.components().count() > 1 {
        toolchain.program = std::path::absolute(tool).ok()?.into();
    }
    Some(toolchain)
}

/// Whether one word of a command is `file`, or holds it as `-fFILE` or a shell script would.
pub fn names_file(word: &OsStr, file: &Path) -> bool {
    let text = word.to_string_lossy();
    let typed = file.to_string_lossy();
    is_same_file(word.as_ref(), file)
        || local_paths(&text).into_iter().any(|path| is_same_file(path.as_ref(), file))
        || (typed.contains(is_delimiter) && text.contains(&*typed))
}

/// The word with each path on this machine cut down to its file name. `file` is the answer's.
pub fn without_local_paths(word: &str, file: &Path) -> String {
    let mut shown = word.to_owned();
    for path in [file.to_string_lossy().as_ref()].into_iter().chain(local_paths(word)) {
        shown =
            shown.replace(path, &Path::new(path).file_name().unwrap_or_default().to_string_lossy());
    }
    shown
}

/// The parts of a word that name an existing file or folder.
fn local_paths(word: &str) -> Vec<&str> {
    let mut paths: Vec<&str> = Vec::new();
    for part in [word].into_iter().chain(word.split(is_delimiter)) {
        // `-Ilib` and `-f./a.awk` hold a path, but `-lp` does not, even beside a folder called `p`.
        let takes_path =
            part.starts_with("-I") || part.starts_with("-L") || part.contains(['/', '.']);
        let after_flag =
            part.strip_prefix('-').and_then(|flag| flag.get(1..)).filter(|_| takes_path);
        let exists =
            |path: &&str| Path::new(path).file_name().is_some() && Path::new(path).exists();
        paths.extend([part].into_iter().chain(after_flag).find(exists));
    }
    paths
}

fn is_delimiter(c: char) -> bool {
    DELIMITERS.contains(c)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
