//! `golf cases`: prints a puzzle's cases as they were read, or one input, or writes them as files.

use super::job::{puzzle_name, take_layout, take_suite};
use crate::cli::{Arguments, Error, Result, Status, note, print, print_line, write_out};
use crate::console::{count, few_of};
use crate::judge::Options;
use crate::puzzles::{self, Case, Context};
use crate::run::with_cleanup;
use crate::value::{split_outside_brackets, values};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = take_suite(&mut arguments)?;
    let out = arguments.value("--out")?;
    let context = Context {
        timeout: Options::default().timeout,
        answer: None,
        layout: take_layout(&mut arguments)?,
    };
    let puzzle = puzzles::open(&puzzle_name(&mut arguments)?, &mut arguments, &context)?;
    let number = arguments.operands(1)?.next();
    let name = if puzzle.is_built_in() { puzzle.name.clone() } else { "case".into() };
    puzzle.print_notes(suite);
    let cases: Vec<Case> = with_cleanup(move || puzzle.cases(suite).collect::<Result<_>>())?;
    match (out, number) {
        (None, None) => print_cases(&cases),
        (Some(out), None) if !out.is_empty() => write_cases(&name, &cases, out.as_ref()),
        (None, Some(number)) => print_input(&cases, &number.to_string_lossy()),
        _ => Err(Error::usage("give either --out DIR or the number of one case")),
    }
}

/// Prints the cases as a list: with arrows, or with labels if a side has an arrow or several lines.
fn print_cases(cases: &[Case]) -> Result<Status> {
    note(&count(cases.len(), "case"));
    // A list in brackets means the same on one line.
    let fits_a_line = |side: &str| {
        let side = side.trim_end_matches('\n');
        let is_one_list =
            || values(side).is_some() && split_outside_brackets(side, &['\n']).len() == 1;
        !side.contains("->") && (!side.contains('\n') || is_one_list())
    };
    let needs_labels =
        !cases.iter().all(|case| fits_a_line(&case.input) && fits_a_line(case.expected()));
    write_out(|out| {
        for case in cases {
            let (input, output) = (case.input.trim_end_matches('\n'), case.all_expected());
            match needs_labels {
                true => writeln!(out, "Input:\n{input}\nOutput:\n{output}\n")?,
                false => writeln!(out, "{}", format!("{input} -> {output}").replace('\n', ""))?,
            }
        }
        Ok(())
    })
}

/// It writes nothing if that would change a file.
fn write_cases(puzzle: &Path, cases: &[Case], out: &Path) -> Result<Status> {
    let mut files: BTreeMap<PathBuf, &str> = BTreeMap::new();
    for (case, number) in cases.iter().zip(1..) {
        let name = format!(
            "{}-{number:04}-{}",
            puzzle.display(),
            case.name.replace(|c: char| !c.is_alphanumeric(), "-")
        );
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
    let with_several = cases.iter().filter(|case| case.outputs().right.len() > 1);
    let lost: Vec<String> =
        with_several.map(|case| format!("{} ({:.60})", case.name, case.all_expected())).collect();
    if !lost.is_empty() {
        note(&format!(
            "note: a file holds one output, so only the first was written for {}; to allow the \
             others, copy the list into the folder as cases.txt in place of the files",
            few_of(&lost, 10)
        ));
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
