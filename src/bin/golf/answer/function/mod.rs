//! An answer that is a function, in a file named `NAME.closure.EXT`.
//!
//! For judging, a *harness* reads calls from stdin, makes each and reports its result. For people,
//! as in a link, a footer has a plain call for each case.
//!
//! `arguments` splits an input into values for the parameters, whose `types` decide how. `signature`
//! finds a Rust function, and `script` learns of a Python or JavaScript one from its harness. `rust`,
//! `python` and `javascript` write the code, and `result` reads what a harness reports.

pub(super) mod arguments;
mod javascript;
mod python;
mod result;
mod rust;
mod script;
mod signature;
mod types;

#[cfg(test)]
#[allow(dead_code, reason = "it runs in the user's program, and is here for the lints")]
mod harness;

pub use result::{Delivery, END_OF_CALL, Returned};
pub use script::script_harness;
pub use types::Type;

use super::way::Way;
use crate::value::Value;
use std::ops::RangeInclusive;

pub const EXTENSIONS: [&str; 3] = ["rs", "py", "js"];

#[derive(Clone, PartialEq)]
pub struct Function {
    pub(super) dialect: Dialect,
    /// For a post, such as "closure of type `fn(u8)->u8`".
    pub(super) form: String,
    name: String,
    /// What gives the function its name, before the code and after it. Either may be empty.
    pub header: String,
    definition: String,
    /// The types of the parameters, if they are known: one list, or several if it is curried.
    pub(super) groups: Vec<Vec<Type>>,
    /// How many arguments it requires, and how many it takes.
    pub(super) arity: RangeInclusive<usize>,
    /// Whether it can be called with no argument, or with one that it may not use.
    pub(super) may_ignore_input: bool,
}

#[derive(Default)]
pub(super) struct Call {
    pub arguments: Vec<Value>,
    /// How many items are taken, if it returns an endless iterator.
    pub items: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// If it `lends`, its result may borrow from any argument, and so all are leaked.
    Rust {
        lends: bool,
    },
    Python,
    JavaScript,
}

/// How a footer for people shows a result.
#[derive(Clone, Default)]
pub struct Style {
    pub delivery: Delivery,
    pub shape: Shape,
    /// The type of a Rust result.
    pub of_type: Type,
    /// Whether the function prints it with no final newline.
    pub lacks_newline: bool,
}

/// What a result stands for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Itself,
    Truth,
    Characters,
    Lines,
}

/// One line of a footer for people: it prints the label, and then the result of the call.
struct Line<'a> {
    label: &'a str,
    call: String,
    /// What the variable [`HELD`] starts as, if the result is left in that.
    held: Option<String>,
}

const HELD: &str = "argument";

impl Function {
    /// What the harness must find on stdin in order to make this call.
    pub(super) fn harness_input(&self, way: &Way, call: &Call) -> Vec<u8> {
        match self.dialect {
            Dialect::Rust { .. } => rust::encode_call(&way.types, call),
            _ => script::encode_call(way, call),
        }
    }

    /// Such as `f(&[1, 2], "a")`.
    pub(super) fn call(&self, way: &Way, call: &Call) -> String {
        self.line(way, "", call, Delivery::Value).call
    }

    /// The header, and a footer for people. It is given a label for each call.
    pub(super) fn demonstration(
        &self,
        way: &Way,
        calls: &[(&str, Call)],
        style: &Style,
    ) -> [String; 2] {
        let lines = calls.iter().map(|(label, call)| self.line(way, label, call, style.delivery));
        let footer = match self.dialect {
            Dialect::Rust { .. } => rust::footer(lines, style),
            Dialect::Python => lines.map(|line| python::statement(line, style)).collect(),
            Dialect::JavaScript => javascript::footer(lines, style),
        };
        [self.header.clone(), format!("{}{}", self.definition, footer.trim_end())]
    }

    fn line<'a>(
        &self,
        way: &Way,
        label: &'a str,
        Call { arguments, items }: &Call,
        delivery: Delivery,
    ) -> Line<'a> {
        let literal = |(index, value): (usize, &Value)| match self.dialect {
            Dialect::Rust { lends } => rust::literal(&way.types[index], value, lends),
            Dialect::Python => python::literal(value),
            Dialect::JavaScript => javascript::literal(value, way.takes_big_ints),
        };
        let mut literals: Vec<String> = arguments.iter().enumerate().map(literal).collect();
        let held = literals.get_mut(way.result_index()).filter(|_| delivery == Delivery::Argument);
        let held = held.map(|literal| std::mem::replace(literal, HELD.to_owned()));
        let groups =
            way.groups(&literals).into_iter().map(|group| format!("({})", group.join(", ")));
        let call = self.name.clone() + &groups.collect::<String>();
        let call = match (items, self.dialect) {
            (None, _) => call,
            (Some(n), Dialect::Rust { .. }) => format!("{call}.take({n})"),
            (Some(n), Dialect::Python) => format!("(x for _, x in zip(range({n}), {call}))"),
            (Some(n), Dialect::JavaScript) => {
                format!("(g => Array.from(Array({n}), () => g.next().value))({call})")
            }
        };
        Line { label, call, held }
    }
}

/// Writes each of the `items`, with commas between them.
fn comma_separated<T>(
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(write).collect::<Vec<String>>().join(", ")
}
