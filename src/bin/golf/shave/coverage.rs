//! Finds the branches that no input reaches, and which tokens a guess must therefore leave alone.
//!
//! A copy of the program gets a call at the start of each branch, which writes the branch's number on
//! stderr. `if a{b}` becomes `if a{golf_reach(0);b}else{golf_reach(1)}`.

use super::analysis::{can_jump, has_any, mentions};
use super::edit::{Edit, Splice, rust};
use super::rewrites::Binding;
use super::tester::Tester;
use crate::cli::Result;
use crate::puzzles::Case;
use crate::run::{cores, run_in_parallel};
use crate::rust::expression::{ends_parameters, longest_end, whole_expression_ends};
use crate::rust::join;
use crate::rust::syntax::{ends_value, opener_of, places, step, token_at, token_before, type_end};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// It logs each branch once. No program within shave's limit on tokens has more branches.
const PROBE: &str = r#"
    fn golf_reach(branch: usize) {
        use ::std::sync::atomic::{AtomicBool, Ordering::Relaxed};
        static SEEN: [AtomicBool; 2000] = [const { AtomicBool::new(false) }; 2000];
        if !SEEN[branch].swap(true, Relaxed) { eprintln!("\ngolf_reach {}", branch) }
    }"#;

#[derive(Clone)]
pub struct Branch {
    /// It is empty for the `else` that an `if` lacks.
    pub body: Range<usize>,
    /// What decides whether it is taken, such as the start of its `if`.
    pub test: Range<usize>,
}

/// The branches of `code` that none of the `cases` reaches, other than those that only panic or exit.
pub fn unreached(
    tester: &Tester,
    code: &[String],
    cases: &[Case],
    edition: u16,
) -> Result<Vec<Branch>> {
    let mut branches: Vec<Branch> =
        (0..code.len()).filter_map(|at| branches_at(code, at)).flatten().collect();
    branches.retain(|branch| !only_stops(&code[branch.body.clone()]));
    let with_probes = |branches: &[Branch]| {
        // Of two branches that end together, the inner one comes later, and must be closed first.
        let splices = branches
            .iter()
            .enumerate()
            .rev()
            .flat_map(|(number, branch)| branch.probe(code, number));
        join(&Edit::new(code, splices.collect()).apply(code), edition)
    };
    let build = |branches: &[Branch]| {
        Ok::<_, crate::cli::Error>(tester.compile(&[with_probes(branches)], PROBE, &[])?.remove(0))
    };
    let mut runner = if branches.is_empty() { None } else { build(&branches)? };
    if runner.is_none() {
        // No call can stand in a constant, and what only looks like a branch can hold none.
        let each_alone: Vec<String> = branches.chunks(1).map(with_probes).collect();
        let mut compiled = tester.compile(&each_alone, PROBE, &["--emit=metadata"])?.into_iter();
        branches.retain(|_| compiled.next().flatten().is_some());
        runner = if branches.is_empty() { None } else { build(&branches)? };
    }
    let Some(runner) = runner else { return Ok(branches) };

    let is_reached: Vec<AtomicBool> = branches.iter().map(|_| AtomicBool::new(false)).collect();
    let needed = cases.iter().take_while(|_| !is_reached.iter().all(|is| is.load(Relaxed)));
    run_in_parallel(needed, cores(), |_, case| {
        let stderr = runner.run_case(case)?.output.stderr;
        for line in String::from_utf8_lossy(&stderr).lines() {
            let number =
                line.strip_prefix("golf_reach ").and_then(|digits| digits.parse::<usize>().ok());
            number.and_then(|number| is_reached.get(number)).inspect(|is| is.store(true, Relaxed));
        }
        Ok(())
    })?;
    let mut is_reached = is_reached.into_iter().map(AtomicBool::into_inner);
    branches.retain(|_| is_reached.next() == Some(false));
    Ok(branches)
}

/// The branches that the token at `at` brings: an `if`, a loop, an arm, `&&`, `||` or a closure.
fn branches_at(code: &[String], at: usize) -> Option<Vec<Branch>> {
    let after = |word: &str| places(code, at).find(|&i| token_at(code, i) == word).map(|i| i + 1);
    let block = |open: usize| Some(open..step(code, open).filter(|_| token_at(code, open) == "{")?);
    let (test, body) = match code[at].as_str() {
        "if" | "while" | "for" => {
            let has_pattern = code[at] == "for" || token_at(code, at + 1) == "let";
            let head = if has_pattern {
                after(if code[at] == "for" { "in" } else { "=" })?
            } else {
                at + 1
            };
            let body = block(longest_end(code, head)?)?;
            let test = at..body.start;
            let other = match (code[at] == "if", token_at(code, body.end)) {
                (true, "else") => Some(body.end + 1..longest_end(code, body.end + 1)?),
                (is_if, _) => is_if.then_some(body.end..body.end),
            };
            return Some(
                [body]
                    .into_iter()
                    .chain(other)
                    .map(|body| Branch { body, test: test.clone() })
                    .collect(),
            );
        }
        "=>" => {
            let start = (0..opener_of(code, at)?).rfind(|&i| code[i] == "match")?;
            (start..at, at + 1..longest_end(code, at + 1)?)
        }
        "|" | "||" if ends_parameters(code, at) => {
            let start =
                if token_at(code, at + 1) == "->" { type_end(code, at + 2) } else { at + 1 };
            (at..at, start..longest_end(code, start)?)
        }
        "&&" | "||" if ends_value(token_before(code, at)) => {
            let is_left = |&start: &usize| {
                whole_expression_ends(code, start).iter().any(|&(end, _)| end == at)
            };
            ((0..at).find(is_left)?..at + 1, at + 1..whole_expression_ends(code, at + 1).last()?.0)
        }
        _ => return None,
    };
    Some(vec![Branch { body, test }])
}

fn only_stops(body: &[String]) -> bool {
    let inside = body.strip_prefix(&rust("{")[..]).unwrap_or(body);
    let mut statements = inside
        .split(|token| token == ";")
        .filter(|statement| !token_at(statement, 0).starts_with("eprint"));
    let callee = statements
        .next()
        .and_then(|first| first.split(|token| token == "(").next())
        .unwrap_or_default();
    callee.len() < 6
        && has_any(callee, &["panic", "unreachable", "todo", "unimplemented", "exit", "abort"])
}

impl Branch {
    fn probe(&self, code: &[String], number: usize) -> Vec<Splice> {
        let (Range { start, end }, call) = (self.body.clone(), format!("golf_reach({number});"));
        let insert = |at: usize, text: String| (at..at, rust(&text));
        if start == end {
            vec![insert(start, format!("else{{{call}}}"))]
        } else if code[start] == "{" && step(code, start) == Some(end) {
            vec![insert(start + 1, call)]
        } else {
            // The round brackets keep a block from ending a statement or a condition.
            let (open, close) = if matches!(token_before(code, start), "&&" | "||") {
                ("(", ")")
            } else {
                ("", "")
            };
            vec![insert(start, format!("{open}{{{call}")), insert(end, format!("}}{close}"))]
        }
    }
}

/// For each token, whether a guess must leave it alone: the `unreached` branches and their tests,
/// the calls of a function that holds one, and the variables that only they use.
pub fn protected(code: &[String], unreached: &[Branch]) -> Vec<bool> {
    let mut marks = vec![false; code.len()];
    for Branch { body, test } in unreached {
        // After `if a{return}` that always returned, the rest of the block is the branch.
        let skips_rest = body.is_empty() && can_jump(&code[test.end..body.start]);
        let end =
            if skips_rest { places(code, body.end).last().unwrap_or(body.end) } else { body.end };
        marks[test.clone()].fill(true);
        marks[body.start..end].fill(true);
    }
    let functions = (0..code.len()).filter(|&at| code[at] == "fn").filter_map(|at| {
        let open = places(code, at).find(|&i| token_at(code, i) == "{")?;
        Some((token_at(code, at + 1), open..step(code, open)?))
    });
    let closures =
        Binding::all(code).into_iter().filter(|binding| code[binding.value.start].starts_with('|'));
    for (name, body) in functions.chain(closures.map(|binding| (binding.name, binding.value))) {
        for at in (0..code.len()).filter(|&at| code[at] == name && token_before(code, at) != "fn") {
            marks[at] |= marks[body.clone()].contains(&true);
        }
    }
    for Binding { name, statement, .. } in Binding::all(code).into_iter().rev() {
        let tokens = |is_marked: bool| {
            Vec::from_iter(
                (statement.end..code.len())
                    .filter(|&at| marks[at] == is_marked)
                    .map(|at| code[at].clone()),
            )
        };
        if mentions(&tokens(true), name) && !mentions(&tokens(false), name) {
            marks[statement].fill(true);
        }
    }
    marks
}

/// Whether the `edit` removes a token that has a mark, or puts one between two such.
pub fn touches(edit: &Edit, marks: &[bool]) -> bool {
    let is_marked = |at: usize| marks.get(at) == Some(&true);
    edit.splices.iter().any(|(old, _)| {
        old.clone().any(is_marked)
            || (old.is_empty() && is_marked(old.start.wrapping_sub(1)) && is_marked(old.end))
    })
}

/// The marks after an edit. A new token has one if all that it replaces had, or if it reads like one
/// that had, since the edit may have moved that.
pub fn marks_after(edit: &Edit, code: &[String], marks: &[bool]) -> Vec<bool> {
    let removed = edit.splices.iter().flat_map(|(old, _)| old.clone());
    let moved: Vec<&String> = removed.filter(|&at| marks[at]).map(|at| &code[at]).collect();
    edit.apply_to(marks, |old, token| {
        (!old.is_empty() && marks[old.clone()].iter().all(|&mark| mark)) || moved.contains(&token)
    })
}
