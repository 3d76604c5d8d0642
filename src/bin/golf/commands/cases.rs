//! `golf cases`: writes a suite as pairs of files, for other tools.

use super::options;
use crate::cli::{Arguments, Result, Status, Stop};
use crate::console::{count, say};
use std::{fs, path::PathBuf};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = options::suite(&mut arguments)?;
    let folder = arguments.value("--out")?.filter(|folder| !folder.is_empty());
    let puzzle = options::puzzle(arguments.operands(1)?.next())?;
    let folder: PathBuf = folder.ok_or(Stop::usage("say where to write, with --out DIR"))?.into();

    fs::create_dir_all(&folder).map_err(Stop::cannot("make", &folder))?;
    let cases = puzzle.cases(suite);
    for case in &cases {
        for (extension, text) in [("in", &case.input), ("out", &case.expected)] {
            let path = folder.join(&case.name).with_extension(extension);
            fs::write(&path, text).map_err(Stop::cannot("write", &path))?;
        }
    }
    say(&format!("wrote {} to {}", count(cases.len(), "case"), folder.display()))?;
    Ok(Status::Done)
}
