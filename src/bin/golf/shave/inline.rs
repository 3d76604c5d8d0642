//! Puts what a name stands for where the name is used.

use super::edit::Edit;
use super::names::{in_format_string, is_use};
use crate::rust::syntax::{
    Tokens, is_name, is_string, places, step, token_at, token_before, type_end,
};
use std::ops::Range;

type Splice = (Range<usize>, Tokens);

fn owned(tokens: &[&str]) -> Tokens {
    tokens.iter().map(|&token| token.to_owned()).collect()
}

/// A `let`, `const` or `static` of one name.
struct Binding<'a> {
    statement: Range<usize>,
    name: &'a str,
    /// Empty if none is written.
    of_type: &'a [String],
    value: &'a [String],
}

impl<'a> Binding<'a> {
    fn at(code: &'a [String], start: usize) -> Option<Self> {
        let at = start + 1 + usize::from(token_at(code, start + 1) == "mut");
        let name = code.get(at).filter(|name| is_name(name))?;
        let of_type = match (code[start].as_str(), token_at(code, at + 1)) {
            ("let" | "const" | "static", ":") => at + 2..type_end(code, at + 2),
            ("let", "=") => at + 1..at + 1,
            _ => return None,
        };
        let end = places(code, of_type.end).find(|&at| token_at(code, at) == ";")?;
        let value = code.get(of_type.end + 1..end)?;
        Some(Self { statement: start..end + 1, name, of_type: &code[of_type], value })
    }

    /// The places from which the name can be seen, until another `let` hides it.
    fn scope(&self, code: &[String]) -> Vec<usize> {
        let Range { start, end } = self.statement;
        if code[start] != "let" {
            return (0..start).chain(end..code.len()).collect();
        }
        let later = places(code, end).filter(|&at| at < code.len());
        match later.filter_map(|at| Binding::at(code, at)).find(|other| other.name == self.name) {
            Some(Binding { statement, value, .. }) => {
                let value_end = statement.end - 1;
                (end..statement.start).chain(value_end - value.len()..value_end).collect()
            }
            None => (end..places(code, end).last().unwrap_or(end)).collect(),
        }
    }

    /// The value bare, in brackets, and with its type moved to the call that needs it.
    fn spellings(&self) -> Vec<Tokens> {
        let value = self.value;
        let mut spellings = vec![value.to_vec(), [&owned(&["("]), value, &owned(&[")"])].concat()];
        let is_generic =
            |token: &String| ["parse", "collect", "sum", "product"].contains(&token.as_str());
        if let Some(at) = value.iter().rposition(is_generic).filter(|_| !self.of_type.is_empty()) {
            let (left, right) = value.split_at(at + 1);
            spellings
                .push([left, &owned(&["::", "<"]), self.of_type, &owned(&[">"]), right].concat());
        }
        spellings
    }
}

pub fn inline_bindings(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for binding in (0..code.len()).filter_map(|at| Binding::at(code, at)) {
        let (name, scope) = (binding.name, binding.scope(code));
        for value in binding.spellings() {
            let mut splices: Vec<Splice> = vec![(binding.statement.clone(), Vec::new())];
            for &at in &scope {
                if is_use(code, at, name) {
                    splices.push((at..at + 1, value.clone()));
                } else {
                    splices.extend(as_argument(code, at, name, &value).into_iter().flatten());
                }
            }
            edits.push(Edit::named(format!("inline `{name}`"), splices));
        }
    }
    edits
}

/// Applies a closure that is called where it stands: `(|n|n%13)(p)` becomes `((p)%13)`.
pub fn inline_calls(code: &[String]) -> Vec<Edit> {
    let edit_at = |at: usize| -> Option<Edit> {
        let (name, call) = (token_at(code, at + 2), step(code, at)?);
        if !code[at..].starts_with(&owned(&["(", "|", name, "|"])) || token_at(code, call) != "(" {
            return None;
        }
        let argument = call..step(code, call)?;
        let uses = (at + 4..call).filter(|&at| is_use(code, at, name));
        let filled = uses.map(|at| (at..at + 1, code[argument.clone()].to_vec()));
        let removed = [at + 1..at + 4, argument.clone()].map(|range| (range, Vec::new()));
        Some(Edit::named(format!("inline `{name}`"), filled.chain(removed).collect()))
    };
    (0..code.len()).filter_map(edit_at).collect()
}

/// Puts an array's length in place of `name.len()`.
pub fn inline_lengths(code: &[String]) -> Vec<Edit> {
    let call = owned(&[".", "len", "(", ")"]);
    let mut edits: Vec<Edit> = Vec::new();
    for binding in (0..code.len()).filter_map(|at| Binding::at(code, at)) {
        let list = binding.value;
        let starts_item = |&at: &usize| at == 1 || token_before(list, at) == ",";
        let length = places(list, 1).filter(starts_item).filter(|&at| at + 1 < list.len()).count();
        for at in binding.scope(code).into_iter().filter(|_| token_at(list, 0) == "[") {
            if is_use(code, at, binding.name) && code[at + 1..].starts_with(&call) {
                edits.push(Edit::new(at..at + 1 + call.len(), vec![length.to_string()]));
            }
        }
    }
    edits
}

/// Turns the `{name}` of the format string at `at` into `{}` and an argument.
fn as_argument(code: &[String], at: usize, name: &str, value: &[String]) -> Option<[Splice; 2]> {
    let format = in_format_string(&code[at], name, "")?;
    let (before, _) = code[at].split_once(&format!("{{{name}"))?;
    let gap = *argument_gaps(code, at).get(before.matches("{}").count())?;
    Some([(at..at + 1, vec![format]), (gap..gap, [&owned(&[","]), value].concat())])
}

/// The commas after the format string at `at`, and the bracket that ends its arguments.
fn argument_gaps(code: &[String], at: usize) -> Vec<usize> {
    places(code, at).filter(|&at| matches!(token_at(code, at), "," | ")")).collect()
}

/// The reverse: `"{}",x` becomes `"{x}"`.
pub fn capture_arguments(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for at in (2..code.len()).filter(|&at| is_string(&code[at]) && code[at - 2] == "!") {
        let gaps = argument_gaps(code, at);
        for ((hole, _), gap) in code[at].match_indices("{}").zip(gaps.windows(2)) {
            if let [name] = &code[gap[0] + 1..gap[1]]
                && is_name(name)
            {
                let mut format = code[at].clone();
                format.insert_str(hole + 1, name);
                let splices = vec![(at..at + 1, vec![format]), (gap[0]..gap[1], Vec::new())];
                edits.push(Edit::named(format!("put `{name}` in its format string"), splices));
            }
        }
    }
    edits
}

/// Writes out the path of one imported name, alone in its `use` or among others.
pub fn inline_uses(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for start in (0..code.len()).filter(|&at| code[at] == "use") {
        let Some(end) = places(code, start).find(|&at| token_at(code, at) == ";") else { continue };
        for (removed, mut path) in imports(code, start + 1..end, Vec::new()) {
            if path.ends_with(&owned(&["::", "self"])) {
                path.truncate(path.len() - 2);
            }
            let Some(name) = path.last() else { continue };
            let removed = if removed.start == start + 1 { start..end + 1 } else { removed };
            let uses = (0..start)
                .chain(end..code.len())
                .filter(|&at| code[at] == *name && !matches!(token_before(code, at), "." | "::"));
            let splices = uses.map(|at| (at..at + 1, path.clone())).chain([(removed, Vec::new())]);
            edits.push(Edit::named(format!("do without the `use` of `{name}`"), splices.collect()));
        }
    }
    edits
}

/// Each import in `tree`: its tokens, with the comma after them, and its whole path.
fn imports(code: &[String], tree: Range<usize>, prefix: Tokens) -> Vec<Splice> {
    let Some(brace) = tree.clone().find(|&at| code[at] == "{") else {
        let comma = usize::from(token_at(code, tree.end) == ",");
        return vec![(tree.start..tree.end + comma, [&prefix, &code[tree]].concat())];
    };
    let prefix = [&prefix, &code[tree.start..brace]].concat();
    let ends = places(code, brace + 1).filter(|&at| matches!(token_at(code, at), "," | "}"));
    let gaps: Vec<usize> = [brace].into_iter().chain(ends).collect();
    gaps.windows(2).flat_map(|gap| imports(code, gap[0] + 1..gap[1], prefix.clone())).collect()
}
