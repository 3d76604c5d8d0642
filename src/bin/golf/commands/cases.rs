//! `golf cases`: writes a suite as pairs of files for other tools, or prints one case's input.

use super::job::{puzzle_name, take_suite};
use crate::cli::{Arguments, Error, Result, Status, note, print, print_line};
use crate::console::count;
use crate::puzzles::{self, Case};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = take_suite(&mut arguments)?;
    let out = arguments.value("--out")?.filter(|folder| !folder.is_empty());
    let puzzle = puzzles::open_built_in(&puzzle_name(&mut arguments)?, &mut arguments)?;
    puzzle.print_notes(suite);
    let cases: Vec<Case> = puzzle.cases(suite).collect::<Result<_>>()?;
    match (out, arguments.operands(1)?.next()) {
        (Some(out), None) => write_cases(&puzzle.name, &cases, out.as_ref()),
        (None, Some(number)) => print_input(&cases, &number.to_string_lossy()),
        _ => Err(Error::usage("give either --out DIR or the number of one case")),
    }
}

/// It writes nothing if that would change a file.
fn write_cases(puzzle: &Path, cases: &[Case], out: &Path) -> Result<Status> {
    let mut files: BTreeMap<PathBuf, &str> = BTreeMap::new();
    for (case, number) in cases.iter().zip(1..) {
        let name = format!("{}-{number:04}-{}", puzzle.display(), case.name.replace(' ', "-"));
        files.insert(out.join(&name).with_extension("in"), &case.input);
        files.insert(out.join(&name).with_extension("out"), case.expected());
    }
    for (path, text) in files.iter().filter(|(path, _)| path.symlink_metadata().is_ok()) {
        let has_same_size = path.metadata().is_ok_and(|file| file.len() == text.len() as u64);
        if !has_same_size || fs::read(path).map_err(Error::cannot("read", path))? != text.as_bytes()
        {
            return Err(Error::new(format!(
                "{path:?} exists and holds something else, so nothing was written; move it, or \
                 name another folder"
            )));
        }
    }
    fs::create_dir_all(out).map_err(Error::cannot("make", out))?;
    for (path, text) in &files {
        fs::write(path, text).map_err(Error::cannot("write", path))?;
    }
    let paths = fs::read_dir(out).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_older =
        |path: &PathBuf| path.extension() == Some("in".as_ref()) && !files.contains_key(path);
    let older = paths.filter(is_older).count();
    if older > 0 {
        note(&format!("note: the folder also holds {}, left as found", count(older, "older case")));
    }
    print_line(&format!("wrote {} to {}", count(cases.len(), "case"), out.display()))
}

fn print_input(cases: &[Case], number: &str) -> Result<Status> {
    match number.parse::<usize>() {
        Ok(number) if (1..=cases.len()).contains(&number) => print(&*cases[number - 1].input),
        _ => {
            let total = count(cases.len(), "case");
            Err(Error::usage(format!("no case {number:?} among the suite's {total}")))
        }
    }
}
