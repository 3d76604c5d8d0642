//! `golf try`: judges anyone's answer, once or on every save.

use super::job::Job;
use super::watch::Watcher;
use crate::answer::Answer;
use crate::cli::{self, Arguments, Error, Result, Status, note, print_line, warn};
use crate::console::{self, count};
use crate::judge::{Verdict, judge};
use crate::puzzles::{Case, Suite};
use crate::report::Report;
use crate::run::{kill_orphans_after, with_cleanup};
use crate::text::{self, LARGEST_CASE_FILE};
use std::cmp::Ordering;
use std::path::Path;

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let is_watching = arguments.flag("--watch");
    let input_path = arguments.value("--input")?;
    let mut job = Job::parse(arguments)?;
    if input_path.is_some() && job.suite.fresh.is_some() {
        return Err(Error::usage("give --input or --for, not both"));
    } else if input_path.is_some() && !job.suite.flags().is_empty() {
        let flags = job.suite.flags().join(" and ");
        note(&format!("note: --input is judged alone, without {flags}"));
        job.suite = Suite::default();
    }
    // A bad FILE is reported first, since reading the input may wait for the keyboard.
    let answer = job.answer()?;
    let input = input_path.map(|path| read_input(path.as_ref())).transpose()?;
    let watcher = is_watching.then(|| Watcher::new(&job)).transpose()?;

    with_cleanup(move || {
        let mut session =
            Session { job, input, is_stale: false, last_failure: None, best_size: None };
        session.use_input()?;
        match watcher {
            None => session.judge_once(&answer),
            Some(watcher) => session.judge_on_every_save(&answer, watcher),
        }
    })
}

/// The name and the text of what `--input` names.
fn read_input(path: &Path) -> Result<[String; 2]> {
    let name = if path == Path::new("-") { Path::new("your input") } else { path };
    let reader = cli::open(Some(path.as_os_str()), "the input")?;
    let bytes = text::read(reader, None, LARGEST_CASE_FILE, name)?;
    Ok([name.display().to_string(), text::decode(&bytes, name.display())?])
}

/// A job, and what `--watch` remembers from one save to the next.
struct Session {
    job: Job,
    input: Option<[String; 2]>,
    /// Whether the puzzle's files have changed since they were last read.
    is_stale: bool,
    last_failure: Option<Case>,
    /// The size of the shortest answer that passed.
    best_size: Option<usize>,
}

impl Session {
    fn judge_once(&mut self, answer: &Answer) -> Result<Status> {
        let (puzzle, suite, options) = (&self.job.puzzle, self.job.suite, self.job.options());
        puzzle.print_notes(suite);
        let report = Report { answer, puzzle, options };
        let size = answer.source().map(|source| source.code().len());
        for line in report.size() {
            print_line(&line)?;
        }
        if let (Some(size), Some(best)) = (size, self.best_size) {
            print_line(&compare_with_best(size, best))?;
        }

        let cases = || puzzle.cases(suite).starting_with(self.last_failure.clone());
        let verdict = judge(answer, puzzle, cases, options)?;
        print_line(&report.verdict(&verdict))?;
        match &verdict {
            Verdict::Passed(..) => {
                self.best_size = self.best_size.into_iter().chain(size).min();
                if let Some(caution) = report.caution_for_a_record() {
                    print_line(caution)?;
                }
            }
            Verdict::Failed(failure) => self.last_failure = Some(failure.original.clone()),
            Verdict::CompileError { .. } => {}
        }
        Ok(Status::of(verdict.passed()))
    }

    fn judge_on_every_save(&mut self, answer: &Answer, mut watcher: Watcher) -> Result<Status> {
        console::clear()?;
        let mut status = kill_orphans_after(|| self.judge_once(answer))?;
        while !cli::stdout_is_closed() {
            self.is_stale |= watcher.wait_for_a_save(&self.job)?;
            console::clear()?;
            match kill_orphans_after(|| self.judge_after_a_save()) {
                Err(Error::Message(message)) => warn(&message),
                result => status = result?,
            }
        }
        Ok(status)
    }

    fn judge_after_a_save(&mut self) -> Result<Status> {
        if self.is_stale {
            self.job.reread_puzzle()?;
            self.use_input()?;
            // The case that failed may have been changed or removed.
            let name = self.last_failure.take().map(|case| case.name);
            let mut cases = self.job.puzzle.examples()?.iter();
            self.last_failure = cases.find(|case| Some(&case.name) == name.as_ref()).cloned();
            self.is_stale = false;
        }
        self.judge_once(&self.job.answer()?)
    }

    fn use_input(&mut self) -> Result<()> {
        self.input.clone().map_or(Ok(()), |[name, text]| self.job.puzzle.use_only(name, text))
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
