//! Replaces an integer expression in one variable by a shorter one with the same values.
//!
//! Take `(n-1)/13`. A copy of the program gets a call to `probe.rs` around it, which logs `n` and
//! the result, and is run on the sample cases. That gives a table: 1 to 13 give 0, 14 to 26 give 1,
//! and so on. `enumerate` then finds `n*3/40`, which is offered as a guess.

mod enumerate;
#[cfg(test)]
#[allow(dead_code, reason = "it runs in the user's program, and is here for the lints")]
mod probe;

use super::analysis::{can_jump, declarations_of, has_any, variables};
use super::edit::{Edit, Splice, excerpt, operand, rust};
use super::rewrites::Binding;
use super::tester::Tester;
use crate::cli::Result;
use crate::console::count;
use crate::run::{cores, interrupted, run_in_parallel};
use crate::rust::expression::{ASSIGNMENT, binary_precedence, whole_expression_ends};
use crate::rust::join;
use crate::rust::syntax::{Tokens, is_number, is_string};
use enumerate::{IntType, Table};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// The longest formula to look for, in bytes, without and with `--deep`.
const LONGEST: [usize; 2] = [7, 9];
/// Fewer values than this fit too many formulas to mean anything.
const FEWEST_ROWS: usize = 3;

/// The code that is added to a probed program.
const PROBE: &str = include_str!("probe.rs");

/// An expression that may be an integer function of one variable.
struct Site<'a> {
    range: Range<usize>,
    variable: &'a str,
}

/// What the search found for a site.
#[derive(Default)]
struct Found {
    /// In terms of `x`.
    formulas: Vec<String>,
    rows: usize,
    /// The ways to end a formula so that it may have the site's type: nothing, or a cast.
    endings: Vec<String>,
}

pub struct Formulas {
    longest: usize,
    /// By the tokens of each site that has been searched.
    found: HashMap<Tokens, Found>,
}

impl Formulas {
    pub fn new(deep: bool) -> Self {
        Self { longest: LONGEST[usize::from(deep)], found: HashMap::new() }
    }

    pub fn could_apply(code: &[String]) -> bool {
        !sites(code).is_empty()
    }

    /// Forgets all results, since a new case may add rows to the tables.
    pub fn forget(&mut self) {
        self.found.clear();
    }

    /// The edits for every site, or if `only_tables`, for those with an `if`, `match` or index.
    pub fn edits(
        &mut self,
        tester: &Tester,
        code: &[String],
        only_tables: bool,
        edition: u16,
    ) -> Result<Vec<Edit>> {
        let mut sites = sites(code);
        sites.retain(|site| {
            !only_tables || has_any(&code[site.range.clone()], &["if", "match", "["])
        });
        let new_sites: Vec<&Site> = sites
            .iter()
            .filter(|site| !self.found.contains_key(&code[site.range.clone()]))
            .collect();
        let logs = read_values(tester, code, &new_sites, edition)?;
        let results = run_in_parallel(&new_sites, cores(), |index, site| {
            let length = join(&code[site.range.clone()], edition).len();
            Ok(find(&logs[index], self.longest.min(length - 1)).unwrap_or_default())
        })?;
        for (site, found) in new_sites.into_iter().zip(results) {
            // A formula that was found needs no search of its own.
            for formula in &found.formulas {
                self.found.entry(site.in_own_variable(formula)).or_default();
            }
            self.found.insert(code[site.range.clone()].to_vec(), found);
        }
        Ok(sites
            .iter()
            .flat_map(|site| site.edits(code, &self.found[&code[site.range.clone()]], edition))
            .collect())
    }
}

impl Site<'_> {
    fn edits(&self, code: &[String], found: &Found, edition: u16) -> Vec<Edit> {
        let mut edits: Vec<Edit> = Vec::new();
        for formula in &found.formulas {
            let formula = self.in_own_variable(formula);
            let old = excerpt(&code[self.range.clone()], edition);
            let subject = format!(
                "{old} to {}, on {}",
                excerpt(&formula, edition),
                count(found.rows, "value")
            );
            for ending in &found.endings {
                let new = if ending.is_empty() {
                    formula.clone()
                } else {
                    [operand(&formula), rust(ending)].concat()
                };
                edits.push(
                    Edit::replace(code, self.range.clone(), operand(&new)).about(subject.clone()),
                );
            }
        }
        edits
    }

    fn in_own_variable(&self, formula: &str) -> Tokens {
        rust(&formula.replace('x', self.variable))
    }

    /// The splices that put a probe around the site.
    fn probe(&self, number: usize) -> [Splice; 2] {
        let Range { start, end } = self.range;
        [
            (start..start, rust(&format!("golf_probe({number},{},", self.variable))),
            (end..end, rust(")")),
        ]
    }
}

/// The expressions that mention one variable, and otherwise only literals and constant tables.
fn sites(code: &[String]) -> Vec<Site<'_>> {
    let is_constant = |binding: &Binding| {
        variables(&code[binding.value.clone()]).is_empty()
            && !has_any(&code[binding.value.clone()], &["("])
    };
    let tables: Vec<&str> = Binding::all(code)
        .iter()
        .filter(|binding| is_constant(binding) && !binding.is_mutable)
        .map(|binding| binding.name)
        .collect();
    let mut sites: Vec<Site> = Vec::new();
    for start in 0..code.len() {
        for (end, _) in whole_expression_ends(code, start) {
            let tokens = &code[start..end];
            let mut names = variables(tokens);
            names.retain(|name| {
                !tables.contains(name)
                    && !declarations_of(code, name).iter().any(|at| (start..end).contains(at))
            });
            names.dedup();
            let is_statement = can_jump(tokens)
                || tokens
                    .iter()
                    .any(|token| binary_precedence(token) == Some(ASSIGNMENT) || is_string(token));
            let is_arithmetic = tokens.len() > 3
                && tokens.iter().any(|token| is_number(token) || tables.contains(&&**token));
            if let [variable] = names[..]
                && is_arithmetic
                && !is_statement
            {
                sites.push(Site { range: start..end, variable });
            }
        }
    }
    sites
}

/// A line that the probe logged: the width, the minimum and the value, of `x` and of the result.
type LogRow = [i64; 6];

/// Runs the program with probes on the sample cases, and returns the rows of each site.
fn read_values(
    tester: &Tester,
    code: &[String],
    sites: &[&Site],
    edition: u16,
) -> Result<Vec<Vec<LogRow>>> {
    let with_probes = |numbers: &[usize]| {
        // Of two sites that start together, the longer comes later, and must be opened first.
        let splices = numbers.iter().rev().flat_map(|&number| sites[number].probe(number));
        join(&Edit::new(code, splices.collect()).apply(code), edition)
    };
    let mut logs: Vec<Vec<LogRow>> = vec![Vec::new(); sites.len()];
    // A probe compiles only where the variable and the result are both integers.
    let each_alone: Vec<String> = (0..sites.len()).map(|number| with_probes(&[number])).collect();
    let compiled = tester.compile(&each_alone, PROBE, &["--emit=metadata"])?;
    let integers: Vec<usize> =
        (0..sites.len()).filter(|&number| compiled[number].is_some()).collect();
    if integers.is_empty() {
        return Ok(logs);
    }
    let Some(mut runner) = tester.compile(&[with_probes(&integers)], PROBE, &[])?.remove(0) else {
        return Ok(logs);
    };

    // The probes take time.
    runner.options.timeout *= 10;
    for result in run_in_parallel(&tester.sample, cores(), |_, case| runner.run_case(case))? {
        let stderr = String::from_utf8_lossy(&result.output.stderr);
        for line in stderr.lines().filter_map(|line| line.strip_prefix("golf_probe ")) {
            let numbers: Vec<i64> = line.split(' ').flat_map(str::parse).collect();
            if let Some((&site, row)) = numbers.split_first()
                && let (Some(log), Ok(row)) = (logs.get_mut(site as usize), row.try_into())
            {
                log.push(row);
            }
        }
    }
    Ok(logs)
}

/// Searches for the table that the `log` makes. `None` if it is no function, or too small.
fn find(log: &[LogRow], longest: usize) -> Option<Found> {
    let &[bits, minimum, _, result_bits, result_minimum, _] = log.first()?;
    let int_type = IntType { bits: bits as u32, is_signed: minimum < 0 };
    let result_type = IntType { bits: result_bits as u32, is_signed: result_minimum < 0 };
    let mut values: BTreeMap<i64, i64> = BTreeMap::new();
    for &[_, _, x, _, _, result] in log {
        let wrapped = int_type.wrap(result);
        if *values.entry(x).or_insert(wrapped) != wrapped || result_type.wrap(wrapped) != result {
            return None;
        }
    }
    let mut endings: Vec<String> = Vec::new();
    if log.iter().all(|&[.., result]| int_type.wrap(result) == result) {
        endings.push(String::new());
    }
    if result_type != int_type {
        let letter = if result_type.is_signed { 'i' } else { 'u' };
        endings.extend(["as _".to_owned(), format!("as {letter}{result_bits}")]);
    }
    // A shuffled order lets the first few rows stand for the whole table. The largest result goes
    // first, since the fewest expressions give it by chance.
    let mut rows = crate::rng::Rng::new(0).shuffled(values);
    let largest = (0..rows.len()).max_by_key(|&row| rows[row].1.unsigned_abs())?;
    rows.swap(0, largest);
    let row_count = Some(rows.len()).filter(|&count| count >= FEWEST_ROWS)?;
    Some(Found {
        formulas: enumerate::search(&Table { int_type, rows }, longest, interrupted),
        rows: row_count,
        endings,
    })
}
