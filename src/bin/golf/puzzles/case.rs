//! A test case: the input for one run of an answer, and the output that is expected.

use crate::cli::Error;
use std::fmt::Display;
use std::sync::{Arc, LazyLock};

/// The equally right outputs of a case, computed on first use. Reports show the first.
type Outputs = LazyLock<Vec<String>, Box<dyn FnOnce() -> Vec<String> + Send>>;

/// A test case. Its clones share the input and the output.
#[derive(Clone)]
pub struct Case {
    /// Where a saved case stands, or what kind a generated one is.
    pub name: String,
    pub input: Arc<str>,
    /// How many separate questions the input holds, such as mah-jong hands.
    pub items: usize,
    /// What to tell the user if the output is wrong.
    pub hint: Option<&'static str>,
    /// Whether shave made it up, so that it may be illegal and is not for a checker.
    pub is_derived: bool,
    outputs: Arc<Outputs>,
}

/// A case as it was saved.
pub enum Saved {
    Case(Case),
    /// An input whose output the reference supplies.
    Input {
        name: String,
        input: String,
    },
}

impl Case {
    /// A case with one or more right outputs. To each, an answer may add a missing final newline.
    pub fn new(name: &str, input: &str, given: Vec<String>) -> Self {
        let mut outputs: Vec<String> = Vec::new();
        for output in given {
            if !output.is_empty() && !output.ends_with('\n') {
                outputs.push(format!("{output}\n"));
            }
            outputs.push(output);
        }
        Self::lazy(name, input.into(), Box::new(|| outputs))
    }

    pub fn derived(input: &str, output: &str) -> Self {
        let outputs = vec![output.to_owned()];
        Self {
            is_derived: true,
            ..Self::lazy("a derived input", input.into(), Box::new(|| outputs))
        }
    }

    /// A case whose output `solve` computes when it is first needed. That saves time, since most
    /// wrong answers fail long before the last case.
    pub(super) fn solved_by(
        name: &str,
        input: &str,
        solve: impl FnOnce(&str) -> String + Send + 'static,
    ) -> Self {
        let input: Arc<str> = input.into();
        let shared = Arc::clone(&input);
        Self::lazy(name, input, Box::new(move || vec![solve(&shared)]))
    }

    fn lazy(name: &str, input: Arc<str>, outputs: Box<dyn FnOnce() -> Vec<String> + Send>) -> Self {
        let outputs = Arc::new(LazyLock::new(outputs));
        Self { name: name.to_owned(), input, items: 1, hint: None, is_derived: false, outputs }
    }

    pub fn outputs(&self) -> &[String] {
        &self.outputs
    }

    /// For people: the right outputs without their final newlines, such as `2 or 3`.
    pub fn all_expected(&self) -> String {
        // Of several, the last is the output as it was typed or saved.
        let outputs = &self.outputs[..self.outputs.len().max(2) - 1];
        let mut shown: Vec<&str> =
            outputs.iter().map(|output| output.trim_end_matches('\n')).collect();
        shown.dedup();
        shown.join(" or ")
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(format!("{}: {cause}", self.name))
    }

    pub fn expected(&self) -> &str {
        &self.outputs[0]
    }
}
