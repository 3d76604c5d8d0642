//! A run that failed, with its input.

use super::call::Call;
use super::fault::Fault;
use super::liberty::trim_end;
use super::run::Run;
use crate::puzzles::Case;

pub struct Failure {
    pub fault: Fault,
    pub run: Run,
    pub call: Call,
    /// The smallest input found that fails, and the case that it came from.
    pub case: Case,
    pub original: Case,
    /// Another way to call the answer, with which this case passes.
    pub remedy: Option<Call>,
}

impl Failure {
    /// The first line that differs, counted from 0. Leniently, trailing white space does not count.
    pub fn first_difference(&self) -> usize {
        let same =
            |(a, b): &(&[u8], &[u8])| a == b || self.call.lenient && trim_end(a) == trim_end(b);
        lines(&self.run.stdout).zip(lines(self.case.expected().as_bytes())).take_while(same).count()
    }
}

/// The lines of a text, each with its LF.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}
