//! The rewrites, which are written in `rules/`. None of them knows any puzzle.
//!
//! A rewrite is **ordinary** where it keeps the meaning of ordinary code if the result compiles, on
//! the inputs on which the program does not panic. Elsewhere it is a **guess**. That is decided
//! from tokens and can be wrong, which is why every result is also compared with the original.
//!
//! A rule is its name and kind, what it rewrites, and an example that `tests.rs` runs:
//!
//! ```text
//! unwrap: ordinary
//!      .expect($string)  ~>  .unwrap()
//! e.g. v.pop().expect("one")  ~>  v.pop().unwrap()
//! ```
//!
//! The kind is `guess`, `ordinary`, or `ordinary if` one of the [`CONDITIONS`]. Then two
//! [patterns](super::pattern) follow. A rule that patterns cannot express has none, and is `by` one
//! of the [`FUNCTIONS`], which decides the kind of each edit itself.

mod branches;
mod conditions;
mod cuts;
mod functions;
mod inline;
mod items;
mod literals;
mod names;
mod operators;
mod output;
mod readers;
mod repeats;
mod structs;
mod variables;

pub use inline::Binding;

use super::analysis::calls_under_a_lock;
use super::edit::Edit;
use super::pattern::{Condition, Pattern};
use conditions::CONDITIONS;
use std::sync::LazyLock;

pub const RENAME: &str = "rename";

/// Rewrites that are tried together. A stage starts only when those before it have nothing left,
/// since it could spoil their patterns.
pub struct Stage {
    pub testing: Testing,
    pub rewrites: Vec<Rewrite>,
}

/// How the guesses of a stage are tried. Ordinary edits only have to compile, and are run later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Testing {
    /// They are usually right, so they too are kept as soon as they compile.
    CompileOnly,
    /// Each is run on some of the sample first.
    Run,
    /// The same, but only after the search for formulas.
    Last,
}

pub static STAGES: LazyLock<[Stage; 5]> = LazyLock::new(|| {
    [
        stage(Testing::CompileOnly, include_str!("rules/tidy.txt")),
        stage(Testing::CompileOnly, include_str!("rules/statements.txt")),
        stage(Testing::Run, include_str!("rules/declarations.txt")),
        stage(Testing::Run, include_str!("rules/operators.txt")),
        stage(Testing::Last, include_str!("rules/last.txt")),
    ]
});

/// Finds every edit that one rule could make.
type Find = fn(&[String]) -> Vec<Edit>;

/// A table of functions by their names.
macro_rules! by_name {
    ($($module:ident::$function:ident),* $(,)?) => {
        &[$((stringify!($function), $module::$function)),*]
    };
}
use by_name;

#[rustfmt::skip]
const FUNCTIONS: &[(&str, Find)] = by_name![
    branches::hoist_common_code,
    cuts::all_bytes, cuts::all_usize, cuts::any_brackets, cuts::drop_ascii, cuts::few_tokens,
    cuts::needless_brackets, cuts::one_character,
    functions::functions_to_closures, functions::inline_functions, functions::unwrap_results,
    inline::infer_types, inline::inline_bindings,
    inline::inline_tuple_bindings,
    items::inline_aliases, items::inline_imports, items::unused_items,
    literals::fold_constants, literals::shorter_literals,
    names::one_letter_names,
    operators::compound_assignments, operators::negations, operators::shorter_operators,
    output::capture_arguments, output::hoist_prints, output::join_prints,
    output::print_directly, output::print_to_stdout, output::real_line_breaks,
    readers::token_readers,
    repeats::loop_over_elements, repeats::share_repeats,
    structs::to_tuple_structs, structs::to_tuples,
    variables::fold_into_lets, variables::reuse_variables,
];

pub struct Rewrite {
    /// For the list of steps.
    pub name: &'static str,
    finder: Finder,
    /// The rule's kind and its example.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests read it"))]
    text: [&'static str; 2],
}

enum Finder {
    /// With the condition for being ordinary.
    Pattern(Pattern, Condition),
    Function(Find),
}

impl Rewrite {
    /// Every edit that this rewrite could make to `code`.
    pub fn edits(&self, code: &[String]) -> Vec<Edit> {
        let mut edits = match &self.finder {
            Finder::Pattern(pattern, is_ordinary) => pattern.edits(code, *is_ordinary),
            Finder::Function(find) => find(code),
        };
        for edit in edits.iter_mut().filter(|edit| edit.is_ordinary) {
            edit.is_ordinary = calls_under_a_lock(&edit.apply(code)) <= calls_under_a_lock(code);
        }
        edits
    }

    fn parse(rule: &'static str) -> Option<Self> {
        let (rule, example) = rule.split_once("\ne.g. ")?;
        let (heading, patterns) = rule.split_once('\n').unwrap_or((rule, ""));
        let (name, kind) = heading.split_once(": ")?;
        let finder = match kind.split(' ').collect::<Vec<&str>>()[..] {
            ["by", function] => Finder::Function(look_up(FUNCTIONS, function)?),
            ["guess"] => Finder::Pattern(Pattern::parse(patterns)?, |_| false),
            ["ordinary"] => Finder::Pattern(Pattern::parse(patterns)?, |_| true),
            ["ordinary", "if", condition] => {
                Finder::Pattern(Pattern::parse(patterns)?, look_up(CONDITIONS, condition)?)
            }
            _ => return None,
        };
        Some(Self { name, finder, text: [kind, example] })
    }
}

/// The first paragraph of `rules` is a comment, and each other one is a rule.
fn stage(testing: Testing, rules: &'static str) -> Stage {
    let parse = |rule| Rewrite::parse(rule).unwrap_or_else(|| panic!("a malformed rule: {rule}"));
    Stage { testing, rewrites: rules.split("\n\n").skip(1).map(parse).collect() }
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == name).map(|&(_, found)| found)
}

#[cfg(test)]
mod tests;
