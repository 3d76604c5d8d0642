//! An answer that is a function, in a file named `NAME.closure.EXT`.
//!
//! The judge writes its header, and one of two footers. For judging, a *harness* reads one case's
//! arguments from stdin, calls the function and reports the result. For people, as in a link, the
//! footer has a plain call for each case.
//!
//! `arguments` splits an input into values for the parameters, whose `types` decide how. `rust`,
//! `python` and `javascript` write the code, and `result` reads what a harness reports. To add a
//! language, implement [`Caller`], and name it in [`EXTENSIONS`] and [`Function::read`].

mod arguments;
mod javascript;
mod python;
mod result;
mod rust;
mod script;
mod types;

#[cfg(test)]
#[allow(dead_code, reason = "it runs in the user's program, and is here for the lints")]
mod harness;

pub use result::{Delivery, Returned};

use super::source::Source;
use crate::cli::Result;
use crate::value::Value;
use arguments::Splitter;

pub const EXTENSIONS: [&str; 3] = ["rs", "py", "js"];

pub struct Function {
    /// For a post, such as "closure of type `fn(u8)->u8`".
    pub form: String,
    pub header: String,
    splitter: Splitter,
    caller: Box<dyn Caller>,
}

/// Writes the code that calls a function in one language.
trait Caller: Send + Sync {
    fn harness(&self) -> String;

    /// What the harness must find on stdin in order to make this call.
    fn harness_input(&self, arguments: &[Value]) -> Vec<u8> {
        self.call(arguments).into()
    }

    /// Such as `f(&[1, 2], "a")`.
    fn call(&self, arguments: &[Value]) -> String;

    /// A footer that prints, for each call, its label and then its result.
    fn footer(&self, calls: &[Call], style: Style) -> String;
}

struct Call {
    label: String,
    arguments: Vec<Value>,
}

/// How a footer for people shows a result.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub delivery: Delivery,
    /// Whether the language's test of truth is applied to it.
    pub as_truth: bool,
    /// Whether it is a list of characters that stands for a string.
    pub as_string: bool,
    /// Whether the function prints it with no final newline.
    pub lacks_newline: bool,
}

impl Function {
    /// The ways to call the function in `source`, to be tried in order. `inputs` are those of the
    /// puzzle's cases, and `puzzles_types` are for a Rust closure that has none of its own.
    pub fn read(source: &Source, inputs: &[&str], puzzles_types: &[&str]) -> Result<Vec<Self>> {
        let code = String::from_utf8_lossy(&source.text.joined()).into_owned();
        let found = match source.language().map(|language| language.extensions[0]) {
            Some("py") => python::read(&code, inputs),
            Some("js") => javascript::read(&code, inputs),
            _ => rust::read(&code, source.declared_type.as_deref(), inputs, puzzles_types),
        };
        found.map_err(|cause| source.error(cause))
    }

    /// The header and the footer for judging.
    pub fn wrapper(&self) -> [String; 2] {
        [self.header.clone(), self.caller.harness()]
    }

    /// The harness's stdin for a case's `input`. It fails if that does not fit the parameters.
    pub fn harness_input(&self, input: &str) -> std::result::Result<Vec<u8>, String> {
        Ok(self.caller.harness_input(&self.splitter.arguments(input)?))
    }

    /// The call for an `input` that fits, as the language writes it.
    pub fn call(&self, input: &str) -> String {
        self.caller.call(&self.splitter.arguments(input).unwrap_or_default())
    }

    /// The header, and a footer for people. It is given a label and an input for each call.
    pub fn demonstration(&self, calls: &[[String; 2]], style: Style) -> [String; 2] {
        let call = |[label, input]: &[String; 2]| Call {
            label: label.clone(),
            arguments: self.splitter.arguments(input).unwrap_or_default(),
        };
        [
            self.header.clone(),
            self.caller.footer(&calls.iter().map(call).collect::<Vec<Call>>(), style),
        ]
    }
}

/// Writes each of the `items`, with commas between them.
fn comma_separated<T>(
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(write).collect::<Vec<String>>().join(", ")
}
