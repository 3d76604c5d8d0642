//! `golf cases`: writes a suite as pairs of files for other tools, or prints one case's input.

use super::options;
use crate::cli::{Arguments, Result, Status, Stop, note, take_rules};
use crate::console::{count, print, say};
use crate::puzzles::{Case, Depth, Puzzle, Suite, folder};
use golf_receipts::mahjong::Rules;
use std::{fs, path::Path};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let depth = options::depth(&mut arguments);
    let suite = Suite { depth, seed: options::seed(&mut arguments)?.unwrap_or(Suite::QUICK.seed) };
    let rules = take_rules(&mut arguments);
    let out = arguments.value("--out")?.filter(|folder| !folder.is_empty());
    let mut operands = arguments.operands(2)?;
    let puzzle = options::built_in(&options::puzzle_name(operands.next())?)?;
    options::check_rules(puzzle, rules)?;

    match (out, operands.next()) {
        (Some(out), None) => write(puzzle, &puzzle.cases(suite, rules), out.as_ref())?,
        (None, Some(number)) => print_input(puzzle, suite, &number.to_string_lossy())?,
        _ => return Err(Stop::usage("give either --out DIR or the number of one case")),
    }
    Ok(Status::Done)
}

fn write(puzzle: &Puzzle, cases: &[Case], out: &Path) -> Result<()> {
    fs::create_dir_all(out).map_err(Stop::cannot("make", out))?;
    for (case, number) in cases.iter().zip(1..) {
        let name = format!("{}-{number:04}-{}", puzzle.name, case.class.replace(' ', "-"));
        for (extension, text) in [("in", case.input.as_str()), ("out", case.expected())] {
            let path = out.join(&name).with_extension(extension);
            fs::write(&path, text).map_err(Stop::cannot("write", &path))?;
        }
    }
    say(&format!("wrote {} to {}", count(cases.len(), "case"), out.display()))?;
    let older = folder::pairs(&folder::files(out)?).len().saturating_sub(cases.len());
    if older > 0 {
        note(&format!("note: the folder also holds {}, left as found", count(older, "older case")));
    }
    Ok(())
}

/// The number is as a failure's report gives it: `17`, or `fresh-17`.
fn print_input(puzzle: &Puzzle, suite: Suite, number: &str) -> Result<()> {
    let (suite, digits) = match number.strip_prefix("fresh-") {
        Some(digits) => (Suite { depth: Depth::Fresh, ..suite }, digits),
        None => (suite, number),
    };
    let cases = puzzle.cases(suite, Rules::PUZZLE);
    let case = digits.parse::<usize>().ok().and_then(|number| cases.get(number.checked_sub(1)?));
    let known = count(cases.len(), "case");
    print(&case.ok_or(Stop::usage(format!("no case {number:?} among the suite's {known}")))?.input)
}
