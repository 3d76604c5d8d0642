//! `golf try`: judges anyone's answer, once or on every save.

use super::job::Job;
use super::watch::Watcher;
use crate::answer::Answer;
use crate::cli::{self, Arguments, Error, Result, Status, note, warn};
use crate::console::{self, count, print_line};
use crate::judge::{Verdict, judge};
use crate::puzzles::Case;
use crate::report::Report;
use crate::run::{kill_orphans_after, with_cleanup};
use std::cmp::Ordering;
use std::ffi::OsString;
use std::io::Read;
use std::path::PathBuf;

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let is_watching = arguments.flag("--watch");
    let input_path = arguments.value("--input")?;
    let job = Job::parse(arguments)?;
    if input_path.is_some() && job.suite.fresh.is_some() {
        return Err(Error::usage("give --input or --for, not both"));
    }
    // A bad FILE is reported first, since getting the cases may be slow or wait for the keyboard.
    let answer = job.answer()?;
    let input = input_path.map(UserInput::read).transpose()?;
    let watcher = is_watching.then(|| Watcher::new(&job)).transpose()?;

    with_cleanup(move || {
        let mut session =
            Session { job, input, cases: Vec::new(), last_failure: None, best_size: None };
        session.load_cases()?;
        match watcher {
            None => session.judge_once(&answer),
            Some(watcher) => session.judge_on_every_save(&answer, watcher),
        }
    })
}

/// What `--input` names.
struct UserInput {
    text: Vec<u8>,
    /// `None` for standard input or a pipe.
    file: Option<PathBuf>,
}

impl UserInput {
    fn read(path: OsString) -> Result<Self> {
        let mut text: Vec<u8> = Vec::new();
        let mut reader = cli::open(Some(&path), "the input")?;
        reader.read_to_end(&mut text).map_err(Error::cannot("read", &path))?;
        let file = Some(PathBuf::from(&path)).filter(|file| path != "-" && file.is_file());
        Ok(Self { text, file })
    }
}

/// A job, and what `--watch` remembers from one save to the next.
struct Session {
    job: Job,
    input: Option<UserInput>,
    /// Empty once the puzzle's files have changed, until they are read again.
    cases: Vec<Case>,
    last_failure: Option<Case>,
    /// The size of the shortest answer that passed.
    best_size: Option<usize>,
}

impl Session {
    fn judge_once(&mut self, answer: &Answer) -> Result<Status> {
        let (puzzle, options) = (&*self.job.puzzle, self.job.options);
        let mut suite = self.job.suite;
        if self.input.is_none() {
            self.job.print_puzzle_notes();
        } else if let Some(text) =
            std::mem::take(&mut suite).adds_nothing("--input is judged alone")
        {
            note(&format!("note: {text}"));
        }
        let report = Report { answer, puzzle, options };
        let size = answer.source().map(|source| source.code().len());
        for line in report.size() {
            print_line(&line)?;
        }
        if let (Some(size), Some(best)) = (size, self.best_size) {
            print_line(&compare_with_best(size, best))?;
        }

        let verdict = judge(answer, puzzle, &self.cases_with_last_failure_first(), suite, options)?;
        print_line(&report.verdict(&verdict))?;
        match &verdict {
            Verdict::Passed(..) => {
                self.best_size = self.best_size.into_iter().chain(size).min();
                if let Some(caution) = report.caution_for_a_record() {
                    print_line(caution)?;
                }
            }
            Verdict::Failed(failure) => self.last_failure = Some(failure.original.clone()),
            Verdict::CompileError(_) => {}
        }
        Ok(Status::of(verdict.passed()))
    }

    fn judge_on_every_save(&mut self, answer: &Answer, mut watcher: Watcher) -> Result<Status> {
        console::clear()?;
        let mut status = kill_orphans_after(|| self.judge_once(answer))?;
        while !console::stdout_is_closed() {
            if watcher.wait_for_a_save(&self.job)? {
                self.cases.clear();
            }
            console::clear()?;
            match kill_orphans_after(|| self.judge_after_a_save()) {
                Err(Error::Message(message)) => warn(&message),
                result => status = result?,
            }
        }
        Ok(status)
    }

    fn judge_after_a_save(&mut self) -> Result<Status> {
        if self.cases.is_empty() {
            self.job.reopen_puzzle()?;
            self.load_cases()?;
            // The case that failed may have been changed or removed.
            let name = self.last_failure.take().map(|case| case.name);
            self.last_failure =
                self.cases.iter().find(|case| Some(&case.name) == name.as_ref()).cloned();
        }
        self.judge_once(&self.job.answer()?)
    }

    fn load_cases(&mut self) -> Result<()> {
        self.cases = match &self.input {
            Some(input) => vec![self.job.puzzle.case_from(&input.text, input.file.as_deref())?],
            None => self.job.cases()?,
        };
        Ok(())
    }

    fn cases_with_last_failure_first(&self) -> Vec<Case> {
        let mut cases = self.cases.clone();
        if let Some(failure) = &self.last_failure {
            cases.retain(|case| case.name != failure.name || case.input != failure.input);
            cases.insert(0, failure.clone());
        }
        cases
    }
}

fn compare_with_best(size: usize, best: usize) -> String {
    let difference = count(size.abs_diff(best), "byte");
    match size.cmp(&best) {
        Ordering::Less => format!("{difference} fewer than the best pass so far, {best}"),
        Ordering::Greater => format!("{difference} more than the best pass so far, {best}"),
        Ordering::Equal => "the same size as the best pass so far".to_owned(),
    }
}
