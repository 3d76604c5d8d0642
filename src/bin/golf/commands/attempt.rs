//! `golf try`: judges anyone's answer, once or on every save.

use crate::answer::{Source, is_closure};
use crate::arguments::Arguments;
use crate::console::{self, note, say};
use crate::judge::{Answer, Judge, Verdict, sys};
use crate::puzzles::{Case, Puzzle, Suite};
use crate::report::report;
use crate::{Result, Status, Stop};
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
    let suite = Suite::from_options(&mut arguments)?;
    let timeout =
        arguments.parsed("--timeout", "seconds above 0", |&s: &f64| s > 0.0 && s < 1e9)?;
    let editions = "2015, 2018, 2021 or 2024";
    let edition =
        arguments.parsed("--edition", editions, |year| [2015, 2018, 2021, 2024].contains(year))?;
    let (lenient, watching) = (arguments.flag("--lenient"), arguments.flag("--watch"));
    let command = arguments.command.take();
    let mut operands = arguments.operands(2)?;

    let mut judge = Judge { lenient, ..Judge::new(Puzzle::named(operands.next())?, suite) };
    judge.timeout = timeout.map_or(judge.timeout, Duration::from_secs_f64);
    judge.edition = edition.unwrap_or(judge.edition);
    let entry = match (operands.next().map(PathBuf::from), command) {
        (Some(path), None) if path.extension().is_some_and(|rs| rs == "rs") => Entry::File(path),
        (None, Some(command)) if !command.is_empty() => Entry::Command(command),
        _ => return Err(Stop::usage("give either FILE.rs or `-- COMMAND...`")),
    };
    if watching {
        return watch(judge, &entry);
    }
    Ok(Status::of(round(judge, &entry, None)?.passed()))
}

fn round(judge: Judge, entry: &Entry, suspect: Option<&Case>) -> Result<Verdict> {
    let answer = match entry {
        Entry::Command(command) => Answer::Command(command.clone()),
        Entry::File(path) => {
            let source = Source::read(path)?;
            say(&measure(&source, judge.puzzle))?;
            Answer::Rust(source)
        }
    };
    let verdict = judge.judge(&answer, suspect)?;
    say(&report(&verdict, judge, &answer))?;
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
    for blemish in source.blemishes() {
        text += &format!("\nnote: the count includes {blemish}");
    }
    text
}

fn watch(judge: Judge, entry: &Entry) -> Result<Status> {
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
    let mut verdict = round(judge, entry, None)?;
    while !console::reader_is_gone() {
        if let Verdict::Failed(failure) = &verdict {
            suspect = Some(failure.original.clone());
        }
        note("waiting for a save; Ctrl-C ends\n");
        judged = next_save(&judged, stamps)?;
        match round(judge, entry, suspect.as_ref()) {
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
    while !sys::signalled() {
        let before = stamps();
        thread::sleep(WATCH_INTERVAL);
        if before.is_some() && before != *judged && before == stamps() {
            return Ok(before);
        }
    }
    Err(Stop::Cancelled)
}
