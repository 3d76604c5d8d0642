//! Finds the files in a puzzle folder, and pairs each input with its output.
//!
//! Two files are a pair when their paths differ only in *role words*: `in` or `input` against
//! `out`, `output`, `ans` or `answer`. The last role word in a path says which of the two the file
//! is. So `1.in` pairs with `1.ans`, `in/a.in` with `out/a.out`, and `input1.txt` with
//! `output1.txt`.

use crate::cli::{Error, Result};
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
const OUTPUT_WORDS: [&str; 4] = ["out", "output", "ans", "answer"];
const CASE_EXTENSIONS: [&str; 5] = ["in", "out", "ans", "txt", ""];

/// The files of one case, relative to the folder. At least one of the two is there.
pub struct CaseFiles {
    pub input: Option<PathBuf>,
    pub output: Option<PathBuf>,
}

impl CaseFiles {
    /// The path that names the case.
    pub fn path(&self) -> &Path {
        self.input.as_deref().or(self.output.as_deref()).unwrap_or(Path::new(""))
    }
}

/// Every file at any depth, relative to `root`. It skips hidden entries and build folders.
pub fn list_files(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = Vec::new();
    visit(root, Path::new(""), &mut Vec::new(), &mut files)?;
    Ok(files)
}

/// `ancestors` holds the real paths of the folders above `dir`, so that a loop of links is seen.
fn visit(
    dir: &Path,
    relative: &Path,
    ancestors: &mut Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> Result<()> {
    let real_path = dir.canonicalize().map_err(Error::cannot("read", dir))?;
    if ancestors.iter().any(|ancestor| ancestor.starts_with(&real_path)) {
        return Err(Error::new(format!(
            "{dir:?} is a loop of links: it leads back to {real_path:?}"
        )));
    }
    ancestors.push(real_path);
    for entry in fs::read_dir(dir).map_err(Error::cannot("read", dir))? {
        let entry = entry.map_err(Error::cannot("read", dir))?;
        let (name, path) = (entry.file_name(), entry.path());
        if name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        let is_dir = match path.metadata() {
            Ok(metadata) => metadata.is_dir(),
            // A broken link is an error only if it turns out to be a case's file.
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(Error::cannot("read", path)(error)),
        };
        if !is_dir {
            files.push(relative.join(name));
        } else if !path.join("CACHEDIR.TAG").exists() {
            visit(&path, &relative.join(name), ancestors, files)?;
        }
    }
    ancestors.pop();
    Ok(())
}

/// Sorts `files` into cases, and files that look like part of a case but are not used. Both lists
/// are in natural order.
pub fn find_cases(
    root: &Path,
    files: &[PathBuf],
    has_reference: bool,
) -> (Vec<CaseFiles>, Vec<PathBuf>) {
    let mut unused: Vec<PathBuf> = Vec::new();
    let mut groups: HashMap<String, Vec<RoleFile>> = HashMap::new();
    for file in files.iter().filter_map(|path| RoleFile::parse(path)) {
        let is_case_file = CASE_EXTENSIONS.contains(&extension(file.path).as_str());
        if is_case_file && !is_executable(&root.join(file.path)) {
            groups.entry(file.template.clone()).or_default().push(file);
        } else if is_case_file || is_role_word(&extension(file.path)) {
            unused.push(file.path.to_owned());
        }
    }

    let mut cases: Vec<CaseFiles> = Vec::new();
    for mut group in groups.into_values() {
        group.sort_by_key(|file| file.path);
        while let Some(case) = take_pair(&mut group) {
            cases.push(case);
        }
        for path in group.into_iter().map(|file| file.path.to_owned()) {
            let is_at_top = path.components().count() == 1;
            match extension(&path).as_str() {
                "in" if is_at_top || has_reference => {
                    cases.push(CaseFiles { input: Some(path), output: None });
                }
                "out" if is_at_top => cases.push(CaseFiles { input: None, output: Some(path) }),
                _ => unused.push(path),
            }
        }
    }
    cases.sort_by_cached_key(|case| natural_order(case.path()));
    unused.sort_by_cached_key(|path| (!is_role_word(&extension(path)), natural_order(path)));
    (cases, unused)
}

/// Whether the file could belong to a case, going by its path alone.
pub fn could_be_case_file(path: &Path) -> bool {
    CASE_EXTENSIONS.contains(&extension(path).as_str()) && RoleFile::parse(path).is_some()
}

/// A file with at least one role word in its path.
struct RoleFile<'a> {
    path: &'a Path,
    /// The path without its role words. Only files with the same template can be a pair.
    template: String,
    role_words: Vec<String>,
}

impl<'a> RoleFile<'a> {
    fn parse(path: &'a Path) -> Option<Self> {
        let mut file = Self { path, template: String::new(), role_words: Vec::new() };
        let text = path.with_extension(extension(path)).to_string_lossy().into_owned();
        for run in runs(&text, char::is_alphabetic) {
            if is_role_word(&run) {
                file.template.push('\0');
                file.role_words.push(run);
            } else {
                file.template += &run;
            }
        }
        (!file.role_words.is_empty()).then_some(file)
    }

    /// In how many role words the paths differ, or `None` if `output` is not this input's output.
    fn distance_to(&self, output: &Self) -> Option<usize> {
        let are_opposite =
            |(a, b): (&String, &String)| is_one_of(a, &INPUT_WORDS) && is_one_of(b, &OUTPUT_WORDS);
        let mut words = self.role_words.iter().zip(&output.role_words);
        let different: Vec<(&String, &String)> = words.clone().filter(|(a, b)| a != b).collect();
        let is_pair = words.next_back().is_some_and(are_opposite)
            && different.iter().all(|&(a, b)| a.eq_ignore_ascii_case(b) || are_opposite((a, b)));
        is_pair.then_some(different.len())
    }
}

/// Removes the best pair from files with one template: the pair whose paths differ least, and
/// among those, one whose output is an `.out`.
fn take_pair(group: &mut Vec<RoleFile>) -> Option<CaseFiles> {
    let mut pairs: BTreeMap<(usize, bool), (&Path, &Path)> = BTreeMap::new();
    for input in group.iter() {
        for output in group.iter() {
            if let Some(distance) = input.distance_to(output) {
                let rank = (distance, extension(output.path) != "out");
                pairs.entry(rank).or_insert((input.path, output.path));
            }
        }
    }
    let (_, (input, output)) = pairs.pop_first()?;
    group.retain(|file| file.path != input && file.path != output);
    Some(CaseFiles { input: Some(input.to_owned()), output: Some(output.to_owned()) })
}

fn is_role_word(word: &str) -> bool {
    is_one_of(word, &INPUT_WORDS) || is_one_of(word, &OUTPUT_WORDS)
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

/// In lower case, and empty if there is none.
fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Splits `text` wherever `class` changes: by letters, `in/01` is `in` and `/01`.
fn runs(text: &str, class: fn(char) -> bool) -> Vec<String> {
    let chars: Vec<char> = text.chars().collect();
    chars.chunk_by(|&a, &b| class(a) == class(b)).map(String::from_iter).collect()
}

/// A sort key under which `2.in` comes before `10.in`: it pads each number with zeros.
fn natural_order(path: &Path) -> (String, PathBuf) {
    let padded = |run: String| match run.starts_with(|c: char| c.is_ascii_digit()) {
        true => format!("{run:0>40}"),
        false => run,
    };
    let runs = runs(&path.to_string_lossy(), |c| c.is_ascii_digit());
    (runs.into_iter().map(padded).collect(), path.to_owned())
}

/// Whether the file is a program: a binary for Linux, macOS or Windows, or an executable script.
fn is_executable(path: &Path) -> bool {
    let mut start: Vec<u8> = Vec::new();
    if path.is_file() {
        // A file that cannot be read is reported when its case is loaded.
        let _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    }
    match start[..] {
        [0x7F, b'E', b'L', b'F', ..] | [0xCF, 0xFA, 0xED, 0xFE, ..] => true,
        [b'M', b'Z', ..] => start.contains(&0),
        #[cfg(unix)]
        [b'#', b'!', ..] => {
            use std::os::unix::fs::PermissionsExt;
            path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
        }
        _ => false,
    }
}
