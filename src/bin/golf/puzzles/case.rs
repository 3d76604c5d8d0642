//! A test case: the input for one run of an answer, and the output that is expected.

use crate::answer::{Toolchain, not_utf8};
use crate::cli::{Error, Result};
use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// The name of the case that `--input` makes.
pub(super) const USER_INPUT: &str = "your input";

/// The most bytes that a case's input or output may have.
pub(super) const LARGEST_CASE_FILE: usize = 256 << 20;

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

/// Where the user can get a case's input again.
#[derive(Clone)]
pub enum Origin {
    File(PathBuf),
    /// The words of a command that prints it.
    Command(Vec<String>),
    /// A folder's generator, and the seed to give it.
    Generator {
        path: PathBuf,
        toolchain: Toolchain,
        seed: u64,
    },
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
        let mut outputs = vec![output];
        if let Cow::Owned(tidy) = with_lf(&outputs[0]) {
            outputs.insert(0, tidy);
        }
        if !outputs[0].is_empty() && !outputs[0].ends_with('\n') {
            outputs.insert(0, format!("{}\n", outputs[0]));
        }
        Self::new(name, with_lf(input).into(), Box::new(|| outputs))
    }

    /// One case that holds the inputs of all the `cases`, and expects all their outputs.
    pub fn joining(cases: &[Self]) -> Self {
        let input: String = cases.iter().map(|case| &*case.input).collect();
        Self::saved("every case", &input, cases.iter().map(Self::expected).collect())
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
pub(super) fn with_lf(text: &str) -> Cow<'_, str> {
    if text.starts_with('\u{FEFF}') || text.contains("\r\n") {
        text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").into()
    } else {
        text.into()
    }
}

/// Reads a file of cases, or one input or output.
pub(super) fn read_text(path: &Path) -> Result<String> {
    let size = path.metadata().map_err(Error::cannot("read", path))?.len();
    check_size(size, path.display())?;
    decode(File::open(path).map_err(Error::cannot("read", path))?, path.display())
}

/// Reads UTF-8, or UTF-16 with a byte order mark. `name` says in an error what was being read.
pub(super) fn decode(reader: impl Read, name: impl Display) -> Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    golf_receipts::as_utf8(reader.take(LARGEST_CASE_FILE as u64 + 1))
        .and_then(|mut reader| reader.read_to_end(&mut bytes))
        .map_err(Error::cannot("read", name.to_string()))?;
    check_size(bytes.len() as u64, &name)?;
    String::from_utf8(bytes).map_err(|error| not_utf8(error.as_bytes(), error.utf8_error(), name))
}

fn check_size(bytes: u64, name: impl Display) -> Result<()> {
    if bytes > LARGEST_CASE_FILE as u64 {
        let limit = LARGEST_CASE_FILE >> 20;
        return Err(Error::new(format!(
            "{name}: too large; a case's file may have at most {limit} MB"
        )));
    }
    Ok(())
}
