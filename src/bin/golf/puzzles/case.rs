//! A test case: the input for one run of an answer, and the output that is expected.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// The name of the case that `--input` makes.
pub(super) const USER_INPUT: &str = "your input";

/// The equally right outputs of a case, computed on first use. Reports show the first.
type Outputs = LazyLock<Vec<String>, Box<dyn FnOnce() -> Vec<String> + Send>>;

/// A test case. Its clones share the input and the output.
#[derive(Clone)]
pub struct Case {
    /// The class of a generated case, or the name of a saved one.
    pub name: String,
    pub input: Arc<str>,
    /// How many separate questions the input holds, such as mah-jong hands.
    pub items: usize,
    pub origin: Option<Origin>,
    outputs: Arc<Outputs>,
}

/// Where the user can get a case's input, if it is too long for a report to spell out.
#[derive(Clone)]
pub enum Origin {
    File(PathBuf),
    /// The words of a command that prints it.
    Command(Vec<String>),
}

impl Case {
    /// A case whose output `solve` computes when it is first needed. That saves time, since most
    /// wrong answers fail long before the last case.
    pub(super) fn solved_by(
        name: &str,
        input: &str,
        solve: impl FnOnce(&str) -> String + Send + 'static,
    ) -> Self {
        let input: Arc<str> = input.into();
        let shared = Arc::clone(&input);
        Self::new(name, input, Box::new(move || vec![solve(&shared)]))
    }

    /// A case from text as a user saved it. The answer gets the input with LF line ends. It may
    /// print the output as saved or with LF line ends, and may add a missing final newline.
    pub(super) fn saved(name: &str, input: &str, output: String) -> Self {
        let mut outputs = vec![with_lf(&output), output];
        if !outputs[0].is_empty() && !outputs[0].ends_with('\n') {
            outputs.insert(0, format!("{}\n", outputs[0]));
        }
        outputs.dedup();
        Self::new(name, with_lf(input).into(), Box::new(|| outputs))
    }

    fn new(name: &str, input: Arc<str>, outputs: Box<dyn FnOnce() -> Vec<String> + Send>) -> Self {
        let outputs = Arc::new(LazyLock::new(outputs));
        Self { name: name.to_owned(), input, items: 1, origin: None, outputs }
    }

    /// Records `file` as the origin, if its `contents` are exactly the case's input.
    pub(super) fn read_from(mut self, file: Option<&Path>, contents: &[u8]) -> Self {
        if self.input.as_bytes() == contents {
            self.origin = file.map(|file| Origin::File(file.to_owned()));
        }
        self
    }

    pub fn expected(&self) -> &str {
        &self.outputs[0]
    }

    /// Whether `actual` is exactly right.
    pub fn accepts(&self, actual: &[u8]) -> bool {
        self.outputs.iter().any(|output| output.as_bytes() == actual)
    }
}

/// The text with LF for each CRLF, and without a byte order mark.
pub(super) fn with_lf(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n")
}
