//! A test case: the input for one run of an answer, and the output that is expected.

use super::WordRules;
use crate::cli::Error;
use std::fmt::Display;
use std::sync::{Arc, LazyLock};

/// What an answer may give for a case.
#[derive(Default)]
pub struct Outputs {
    /// One output, or several that are equally right. Reports compare with the first.
    pub right: Vec<String>,
    /// The same outputs as they were typed or saved, such as with a remark or with CRLF.
    pub spellings: Vec<String>,
    /// What only `--lenient` takes: `1` for `1 (2)`.
    pub lenient: Vec<String>,
}

type MakeOutputs = Box<dyn FnOnce() -> Outputs + Send>;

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
    /// In a Kattis package, the rules of its group, if that has its own.
    pub word_rules: Option<WordRules>,
    outputs: Arc<LazyLock<Outputs, MakeOutputs>>,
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

impl Outputs {
    pub fn of(output: String) -> Self {
        Self { right: vec![output], ..Self::default() }
    }
}

impl Case {
    pub fn new(name: &str, input: &str, outputs: Outputs) -> Self {
        Self::lazy(name, input.into(), Box::new(|| outputs))
    }

    pub fn derived(input: &str, output: &str) -> Self {
        let case = Self::new("a derived input", input, Outputs::of(output.to_owned()));
        Self { is_derived: true, ..case }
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
        Self::lazy(name, input, Box::new(move || Outputs::of(solve(&shared))))
    }

    fn lazy(name: &str, input: Arc<str>, outputs: MakeOutputs) -> Self {
        let outputs = Arc::new(LazyLock::new(outputs));
        Self {
            name: name.to_owned(),
            input,
            items: 1,
            hint: None,
            is_derived: false,
            word_rules: None,
            outputs,
        }
    }

    pub fn outputs(&self) -> &Outputs {
        &self.outputs
    }

    /// For people: the right outputs without their final newlines, such as `2 or 3`.
    pub fn all_expected(&self) -> String {
        let outputs = self.outputs.right.iter().map(|output| output.trim_end_matches('\n'));
        outputs.collect::<Vec<&str>>().join(" or ")
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(format!("{}: {cause}", self.name))
    }

    pub fn expected(&self) -> &str {
        &self.outputs.right[0]
    }
}
