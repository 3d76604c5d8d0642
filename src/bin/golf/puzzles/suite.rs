//! A puzzle's one stream of cases: the saved ones, then generated ones as the user's flags ask.

use super::{Case, Puzzle, folder};
use crate::cli::{Result, note};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Which cases the user asked for.
#[derive(Clone, Copy, Default)]
pub struct Suite {
    /// `--deep`: the quick suite, and then many more cases.
    pub deep: bool,
    /// `--seed`.
    pub seed: Option<u64>,
    pub fresh: Option<Fresh>,
}

/// `--for SECONDS`: runs newly generated cases until one fails or the time is up.
#[derive(Clone, Copy)]
pub struct Fresh {
    pub duration: Duration,
    /// `--seed`, or else a number from the clock.
    pub seed: u64,
}

impl Suite {
    /// The first seed for generated cases.
    pub fn first_seed(self) -> u64 {
        self.fresh.map_or(self.seed.unwrap_or(0), |fresh| fresh.seed)
    }

    /// The flags that ask for more cases.
    pub fn flags(self) -> Vec<&'static str> {
        let given = [self.deep, self.seed.is_some(), self.fresh.is_some()];
        let flags = ["--deep", "--seed", "--for"].into_iter().zip(given);
        flags.filter_map(|(flag, is_given)| is_given.then_some(flag)).collect()
    }
}

/// It gives at least one case, or else an error. Each batch is made only when it is reached.
pub struct Cases<'a> {
    puzzle: &'a Puzzle,
    suite: Suite,
    /// `None` until the saved cases are in the `queue`.
    next_batch: Option<u64>,
    queue: VecDeque<Case>,
    /// A case that was moved to the front, and is left out later.
    moved: Option<Case>,
    /// When `--for` ends, once it has begun.
    deadline: Option<Instant>,
}

impl Puzzle {
    pub fn cases(&self, suite: Suite) -> Cases<'_> {
        Cases {
            puzzle: self,
            suite,
            next_batch: None,
            queue: VecDeque::new(),
            moved: None,
            deadline: None,
        }
    }

    /// Prints what the user should know before trusting a pass.
    pub fn print_notes(&self, suite: Suite) {
        self.notes.iter().for_each(|text| note(&format!("note: {text}")));
        let flags = suite.flags();
        match &self.generator {
            Some(generator) if (generator.batch_count)(suite) == 0 => {
                let path = generator.path.display();
                note(&format!(
                    "note: {path} was not used; --deep, --seed N or --for SECONDS runs it"
                ));
            }
            None if !flags.is_empty() => {
                let verb = if flags.len() == 1 { "adds" } else { "add" };
                let (flags, saved) = (flags.join(" and "), self.saved.len());
                note(&format!("note: {flags} {verb} nothing; there are no cases beyond {saved}"));
            }
            _ => {}
        }
    }
}

impl Cases<'_> {
    /// The same cases, with one of them moved to the front.
    pub fn starting_with(self, first: Option<Case>) -> Self {
        Self { queue: first.iter().cloned().collect(), moved: first, ..self }
    }

    /// Puts the next batch in the queue. Returns false if there is none.
    fn refill(&mut self) -> Result<bool> {
        let (puzzle, suite) = (self.puzzle, self.suite);
        let batch_count = puzzle.generator.as_ref().map_or(0, |made| (made.batch_count)(suite));
        let Some(batch) = self.next_batch else {
            self.next_batch = Some(0);
            self.queue = puzzle.saved_cases()?.to_vec().into();
            let is_empty = self.queue.is_empty() && batch_count == 0;
            return if is_empty { Err(folder::no_cases(&puzzle.name)) } else { Ok(true) };
        };
        let Some(generator) = &puzzle.generator else { return Ok(false) };
        match suite.fresh {
            None if batch >= batch_count => return Ok(false),
            Some(Fresh { duration, seed }) if batch == batch_count => {
                note(&format!("trying fresh cases for {duration:?}, from --seed {seed}"));
                self.deadline = Some(Instant::now() + duration);
            }
            _ => {}
        }
        self.next_batch = Some(batch + 1);
        self.queue = (generator.batch)(suite, batch)?.into();
        Ok(true)
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Result<Case>> {
        while self.deadline.is_none_or(|deadline| Instant::now() < deadline) {
            if let Some(case) = self.queue.pop_front() {
                return Some(Ok(case));
            }
            match self.refill() {
                Ok(true) => self.queue.retain(|case| {
                    self.moved.as_ref().is_none_or(|moved| {
                        (&moved.name, &moved.input) != (&case.name, &case.input)
                    })
                }),
                Ok(false) => break,
                Err(error) => return Some(Err(error)),
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.queue.len(), None)
    }
}
