//! Cases that no search can have been tuned to, for as long as the user cares to wait.

use super::pass::Pass;
use super::program::Outcome;
use super::trial::Trial;
use crate::cli::{Result, note};
use crate::console::Progress;
use crate::puzzles::{Case, Depth, Suite};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Fresh {
    pub time: Duration,
    /// Of the first round. Each round takes the next.
    pub seed: u64,
}

impl Fresh {
    pub(super) fn go_through(self, trial: &mut Trial) -> Result<Outcome> {
        let terms = trial.program.terms;
        let mut passed = Pass::default();
        let deadline = Instant::now() + self.time;
        trial.deadline = Some(deadline);
        let progress = Progress::until("fresh cases", deadline);
        let mut seed = self.seed;
        while !trial.is_over() {
            let cases = terms.puzzle.cases(Suite { depth: Depth::Fresh, seed }, terms.rules);
            if cases.is_empty() {
                note("note: this puzzle has no cases beyond its suite");
                break;
            } else if passed.cases == 0 {
                note(&format!("trying fresh cases for {:?}, from --seed {seed}", self.time));
            }
            match trial.go_through(&cases.iter().collect::<Vec<&Case>>(), &progress)? {
                Outcome::Passed(pass) => passed.add(pass),
                failed => return Ok(failed),
            }
            seed = seed.wrapping_add(1);
        }
        Ok(Outcome::Passed(passed))
    }
}
