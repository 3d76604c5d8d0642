//! `golf try`: judges anyone's answer, once or on every save.

use super::options;
use crate::answer::{Answer, Source, is_closure};
use crate::cli::{Arguments, Result, Status, Stop, note};
use crate::console::{self, say};
use crate::judge::{Terms, Verdict, judge, os};
use crate::puzzles::{Case, Puzzle};
use crate::report::report;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{ffi::OsString, thread};

const WATCH_INTERVAL: Duration = Duration::from_millis(50);

/// The answer as it was named. A file is read anew for every round.
enum Entry {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let suite = options::suite(&mut arguments)?;
    let timeout =
        arguments.parsed("--timeout", "seconds above 0", |&s: &f64| s > 0.0 && s < 1e9)?;
    let editions = "2015, 2018, 2021 or 2024";
    let edition =
        arguments.parsed("--edition", editions, |year| [2015, 2018, 2021, 2024].contains(year))?;
    let (lenient, watching) = (arguments.flag("--lenient"), arguments.flag("--watch"));
    let command = arguments.command();
    let mut operands = arguments.operands(2)?;

    let mut terms = Terms { lenient, ..Terms::new(options::puzzle(operands.next())?, suite) };
    terms.timeout = timeout.map_or(terms.timeout, Duration::from_secs_f64);
    terms.edition = edition.unwrap_or(terms.edition);
    let entry = match (operands.next().map(PathBuf::from), command) {
        (Some(path), None) if path.extension().is_some_and(|rs| rs == "rs") => Entry::File(path),
        (None, Some(command)) if !command.is_empty() => Entry::Command(command),
        _ => return Err(Stop::usage("give either FILE.rs or `-- COMMAND...`")),
    };
    if watching {
        return watch(terms, &entry);
    }
    Ok(Status::of(round(terms, &entry, None)?.passed()))
}

fn round(terms: Terms, entry: &Entry, suspect: Option<&Case>) -> Result<Verdict> {
    let answer = match entry {
        Entry::Command(command) => Answer::Command(command.clone()),
        Entry::File(path) => {
            let source = Source::read(path)?;
            say(&measure(&source, terms.puzzle))?;
            Answer::Rust(source)
        }
    };
    let verdict = judge(terms, &answer, suspect)?;
    say(&report(&verdict, terms, &answer))?;
    Ok(verdict)
}

/// The file's size, set against our answer of the same kind.
fn measure(source: &Source, puzzle: &Puzzle) -> String {
    let mut text = format!("{}: {}", source.name(), source.size());
    if let Some(ours) =
        puzzle.answers.iter().find(|ours| is_closure(ours.file) == source.is_closure())
    {
        let ours = Source::ours(ours).map_or(ours.golfed.len(), |ours| ours.bytes.len());
        text += &match source.bytes.len() {
            size if size < ours => format!(", {} fewer than our {ours}", ours - size),
            size if size > ours => format!(", {} more than our {ours}", size - ours),
            _ => ", the same as ours".to_owned(),
        };
    }
    for hidden in source.hidden_bytes() {
        text += &format!("\nnote: the count includes {hidden}");
    }
    text
}

fn watch(terms: Terms, entry: &Entry) -> Result<Status> {
    let files: Vec<&Path> = match entry {
        Entry::File(path) => vec![path],
        Entry::Command(words) => {
            words.iter().map(Path::new).filter(|path| path.is_file()).collect()
        }
    };
    if files.is_empty() {
        return Err(Stop::usage("--watch needs a file among the command's words"));
    }
    // `None` while an editor has moved the file away to save it.
    let stamps = || -> Option<Vec<(SystemTime, u64)>> {
        let stamp = |file: &&Path| file.metadata().and_then(|m| Ok((m.modified()?, m.len()))).ok();
        files.iter().map(stamp).collect()
    };
    let mut suspect: Option<Case> = None;
    let mut judged = stamps();
    let mut verdict = round(terms, entry, None)?;
    while !console::reader_is_gone() {
        if let Verdict::Failed(failure) = &verdict {
            suspect = Some(failure.original.clone());
        }
        note("waiting for a save; Ctrl-C ends\n");
        judged = next_save(&judged, stamps)?;
        match round(terms, entry, suspect.as_ref()) {
            Err(Stop::Error(cause)) => note(&format!("golf: {cause}")),
            next => verdict = next?,
        }
    }
    Ok(Status::of(verdict.passed()))
}

/// Waits until the files have changed and then kept still, so as not to judge half a save.
fn next_save<T: PartialEq>(
    judged: &Option<T>,
    stamps: impl Fn() -> Option<T>,
) -> Result<Option<T>> {
    while !os::interrupted() {
        let before = stamps();
        thread::sleep(WATCH_INTERVAL);
        if before.is_some() && before != *judged && before == stamps() {
            return Ok(before);
        }
    }
    Err(Stop::Cancelled)
}
