//! `golf cases`: writes a suite as pairs of files for other tools, or prints one case's input.

use super::job::{puzzle_name, take_suite};
use crate::cli::{Arguments, Error, Result, Status, note, take_rules};
use crate::console::{count, print, print_line};
use crate::puzzles::{self, Folder, Puzzle, Suite};
use std::{fs, path::Path, time::Duration};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = take_suite(&mut arguments)?;
    let rules = take_rules(&mut arguments);
    let out = arguments.value("--out")?.filter(|folder| !folder.is_empty());
    let mut operands = arguments.operands(2)?;
    let puzzle = puzzles::open_built_in(&puzzle_name(operands.next())?, rules)?;

    match (out, operands.next()) {
        (Some(out), None) => write_cases(&*puzzle, suite, out.as_ref())?,
        (None, Some(number)) => print_input(&*puzzle, suite, &number.to_string_lossy())?,
        _ => return Err(Error::usage("give either --out DIR or the number of one case")),
    }
    Ok(Status::Done)
}

fn write_cases(puzzle: &dyn Puzzle, suite: Suite, out: &Path) -> Result<()> {
    let cases = puzzle.cases(suite)?;
    fs::create_dir_all(out).map_err(Error::cannot("make", out))?;
    for (case, number) in cases.iter().zip(1..) {
        let name = format!("{}-{number:04}-{}", puzzle.name(), case.name.replace(' ', "-"));
        for (extension, text) in [("in", &*case.input), ("out", case.expected())] {
            let path = out.join(&name).with_extension(extension);
            fs::write(&path, text).map_err(Error::cannot("write", &path))?;
        }
    }
    print_line(&format!("wrote {} to {}", count(cases.len(), "case"), out.display()))?;
    // A folder that cannot be searched is no reason to fail, since the cases were written.
    let in_folder = Folder::open(out, Duration::ZERO).map_or(0, |folder| folder.saved_case_count());
    let older = in_folder.saturating_sub(cases.len());
    if older > 0 {
        note(&format!("note: the folder also holds {}, left as found", count(older, "older case")));
    }
    Ok(())
}

/// The number is as a failure's report gives it: `17`, or `fresh-17`.
fn print_input(puzzle: &dyn Puzzle, suite: Suite, number: &str) -> Result<()> {
    let (cases, digits) = match number.strip_prefix("fresh-") {
        Some(digits) => (puzzle.generate(suite.seed.unwrap_or(0), 0)?, digits),
        None => (puzzle.cases(suite)?, number),
    };
    match digits.parse::<usize>() {
        Ok(number) if (1..=cases.len()).contains(&number) => print(&*cases[number - 1].input),
        _ => {
            let total = count(cases.len(), "case");
            Err(Error::usage(format!("no case {number:?} among the suite's {total}")))
        }
    }
}
