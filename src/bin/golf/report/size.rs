//! Reports a file's size, and compares it with our answer's where that is fair.

use super::Report;
use crate::answer::Source;
use crate::judge::Rules;
use std::cmp::Ordering;

impl Report<'_> {
    /// The size, and notes on what it includes. There are no lines for a bare command.
    pub fn size(&self) -> Vec<String> {
        let Some(source) = self.answer.source() else { return Vec::new() };
        let size = source.code().len();
        let remark = match self.our_size(source).filter(|_| self.is_comparable(source)) {
            Some(ours) => match size.cmp(&ours) {
                Ordering::Less => format!(", {} fewer than our {ours}", ours - size),
                Ordering::Greater => format!(", {} more than our {ours}", size - ours),
                Ordering::Equal => ", the same as ours".to_owned(),
            },
            None if source.marker_lines.is_some() => ", between the markers".to_owned(),
            None => String::new(),
        };
        let mut lines = vec![format!("{}: {}{remark}", source.name(), source.size())];
        lines.extend(source.notes());
        lines
    }

    /// A note for any passing answer that is shorter than ours, since it may well be wrong.
    pub fn caution_for_a_record(&self) -> Option<&'static str> {
        let source = self.answer.source()?;
        let is_record =
            source.code().len() < self.our_size(source)? && !self.puzzle.built_in.is_exhaustive;
        is_record.then_some("note: the suite is no proof; try --deep, and --for 60 for fresh cases")
    }

    /// Whether the answer is held to the same rules as ours.
    fn is_comparable(&self, source: &Source) -> bool {
        self.answer.is_rust()
            && self.answer.toolchain().is_some_and(|toolchain| toolchain.user_flags.is_empty())
            && source.marker_lines.is_none()
            && self.options.rules == Rules::default()
            && !self.options.argv
            && source.declared_type.is_none()
            && self.puzzle.built_in.rule_changes.is_empty()
    }

    /// The size of our program, or for a closure, of our closure.
    fn our_size(&self, source: &Source) -> Option<usize> {
        let mut answers = self.puzzle.built_in.answers.iter();
        Some(answers.find(|ours| ours.is_function() == source.is_function())?.size())
    }
}
