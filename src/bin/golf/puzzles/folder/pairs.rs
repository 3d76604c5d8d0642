//! Pairs each input file with its output file.
//!
//! Two files are a pair when their paths differ only in *role words*: `in` or `input` against
//! `out`, `output`, `ans` or `answer`. The last role word in a path says which of the two the file
//! is. So `1.in` pairs with `1.ans`, `inputs/a.txt` with `outputs/a.txt`, and `input.2` with
//! `output.2`. Polygon's `01` pairs with `01.a`.

use super::files::{is_executable, natural_order, runs};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const OUTPUT_WORDS: [&str; 6] = ["out", "output", "outputs", "ans", "answer", "answers"];
/// A case's file ends in one of these, in a role word or in a number.
const PLAIN_EXTENSIONS: [&str; 2] = ["txt", ""];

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

/// The cases among `files`, in natural order.
pub fn find(root: &Path, files: &[PathBuf], has_reference: bool) -> Vec<CaseFiles> {
    let all: HashSet<&PathBuf> = files.iter().collect();
    let mut cases: Vec<CaseFiles> = Vec::new();
    let mut groups: HashMap<String, Vec<RoleFile>> = HashMap::new();
    for path in files {
        let polygon_output = path.with_extension("a");
        if is_number(path) && all.contains(&polygon_output) {
            cases.push(CaseFiles { input: Some(path.clone()), output: Some(polygon_output) });
        } else if let Some(file) = RoleFile::parse(path)
            && !is_executable(&root.join(path))
        {
            groups.entry(file.template.clone()).or_default().push(file);
        }
    }
    for mut group in groups.into_values() {
        cases.extend(std::iter::from_fn(|| take_pair(&mut group)));
        for path in group.into_iter().map(|file| file.path.to_owned()) {
            let is_at_top = path.components().count() == 1;
            match extension(&path).as_str() {
                "in" if is_at_top || has_reference => {
                    cases.push(CaseFiles { input: Some(path), output: None });
                }
                "out" if is_at_top => cases.push(CaseFiles { input: None, output: Some(path) }),
                _ => {}
            }
        }
    }
    cases.sort_by_cached_key(|case| natural_order(case.path()));
    cases
}

/// Whether the file could belong to a case, going by its path alone. `--watch` watches those, so a
/// new rule in [`find`] needs its counterpart here.
pub fn has_role(path: &Path) -> bool {
    RoleFile::parse(path).is_some() || is_number(&path.with_extension(""))
}

fn is_number(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().iter().all(u8::is_ascii_digit))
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
        let ending = extension(path);
        let is_plain = PLAIN_EXTENSIONS.contains(&&*ending) || is_number(ending.as_ref());
        if !is_plain && !is_role_word(&ending) {
            return None;
        }
        let text = path.with_extension(ending).to_string_lossy().into_owned();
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
