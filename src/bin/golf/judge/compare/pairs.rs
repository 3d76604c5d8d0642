//! `--any-values`: each expected output has one result that stands for it, and for no other.

use crate::cli::{Error, Result};
use crate::puzzles::Case;
use crate::value::Value;
use std::collections::{BTreeMap, HashMap, HashSet};

#[derive(Default)]
pub struct Pairs {
    /// For each output, its result.
    pub results: BTreeMap<String, String>,
    outputs: HashMap<String, String>,
}

impl Pairs {
    /// Fails if the `cases` could not show that an answer's results are fixed.
    pub fn check(cases: &[Case]) -> Result<()> {
        if let Some(case) = cases.iter().find(|case| case.outputs().right.len() > 1) {
            return Err(case.error("it has several right outputs, which --any-values cannot pair"));
        }
        let inputs: HashSet<&str> = cases.iter().map(|case| &*case.input).collect();
        if Self::distinct_outputs(cases) >= inputs.len() {
            return Err(Error::new(
                "no output repeats among the cases, so --any-values could fail nothing",
            ));
        }
        Ok(())
    }

    pub fn distinct_outputs(cases: &[Case]) -> usize {
        cases.iter().map(output_of).collect::<HashSet<String>>().len()
    }

    /// Pairs the case's output with the result, or says which earlier pair forbids that.
    pub fn add(&mut self, case: &Case, result: &str) -> std::result::Result<(), String> {
        let output = output_of(case);
        match (self.results.get(&output), self.outputs.get(result)) {
            (Some(earlier), _) if earlier != result => {
                Err(format!("an earlier case gave {earlier} for {output}"))
            }
            (_, Some(other)) if *other != output => {
                Err(format!("an earlier case gave {result} for {other}"))
            }
            _ => {
                self.results.insert(output.clone(), result.to_owned());
                self.outputs.insert(result.to_owned(), output);
                Ok(())
            }
        }
    }
}

/// `True` and `true` are one output, and so are `[1,2]` and `[1, 2]`.
fn output_of(case: &Case) -> String {
    let typed = case.all_expected();
    match Value::parse(&typed) {
        Some(Value::Truth(truth)) => if truth { "truthy" } else { "falsy" }.to_owned(),
        Some(value) if !typed.is_empty() && !typed.contains('\n') => value.to_string(),
        _ => typed,
    }
}
