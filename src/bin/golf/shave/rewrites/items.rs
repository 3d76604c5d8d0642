//! Rewrites of whole items: imports, and what is not used.

use crate::rust::syntax::{
    Tokens, is_name, list_items, opener_of, places, step, token_at, token_before,
};
use crate::shave::analysis::{answers_function, has_any};
use crate::shave::edit::{Edit, Splice, rust};
use std::ops::Range;

/// The names that programs usually get from a `*` import of each module.
const GLOBS: [(&str, &[&str]); 3] = [
    ("io", &["stdin", "stdout", "read_to_string", "BufReader", "BufWriter"]),
    ("cmp", &["max", "min", "Ordering", "Reverse"]),
    ("collections", &["BTreeMap", "BTreeSet", "BinaryHeap", "HashMap", "HashSet", "VecDeque"]),
];

/// The end of the item that starts at `start`: after its `;` or its braces.
pub fn item_end(code: &[String], start: usize) -> Option<usize> {
    let last = places(code, start).find(|&at| matches!(token_at(code, at), ";" | "{"))?;
    step(code, last)
}

/// The start of the item whose keyword is at `keyword`, with its `pub` and its attributes.
pub fn with_attributes(code: &[String], keyword: usize) -> usize {
    match (token_before(code, keyword), keyword.checked_sub(1).and_then(|at| opener_of(code, at))) {
        ("pub" | "const", _) => with_attributes(code, keyword - 1),
        ("]", Some(open)) if token_before(code, open) == "#" => with_attributes(code, open - 1),
        _ => keyword,
    }
}

/// Removes a function, struct, enum, type alias or macro whose name occurs nowhere else.
pub fn unused_items(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for keyword in (0..code.len())
        .filter(|&at| matches!(&*code[at], "fn" | "struct" | "enum" | "type" | "macro_rules"))
    {
        let name = token_at(code, keyword + 1 + usize::from(code[keyword] == "macro_rules"));
        let Some(end) = item_end(code, keyword) else { continue };
        let is_used = has_any(&code[..keyword], &[name]) || has_any(&code[end..], &[name]);
        if is_name(name) && name != "main" && Some(name) != answers_function(code) && !is_used {
            let start = with_attributes(code, keyword);
            // A method may be called without being named, through its trait.
            let block = opener_of(code, keyword).map(|open| &code[open.saturating_sub(8)..open]);
            let is_method =
                block.is_some_and(|before| has_any(before, &["for"]) && has_any(code, &["impl"]));
            let edit = Edit::replace(code, start..end, Vec::new()).ordinary_if(!is_method);
            edits.push(edit.about(format!("`{name}`")));
        }
    }
    edits
}

/// Removes one imported name from its `use`, and writes out its path wherever it occurs.
pub fn inline_imports(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for start in (0..code.len()).filter(|&at| code[at] == "use") {
        let Some(end) = places(code, start).find(|&at| token_at(code, at) == ";") else { continue };
        for (removed, mut path) in imports(code, start + 1..end, Vec::new()) {
            if path.ends_with(&rust("::self")) {
                path.truncate(path.len() - 2);
            }
            let Some(name) = path.last() else { continue };
            let removed = if removed.start == start + 1 { start..end + 1 } else { removed };
            let module = &path[..path.len() - 1];
            let glob = GLOBS.iter().find(|(known, _)| name == "*" && has_any(module, &[known]));
            let meanings = glob
                .map_or(Vec::from_iter(is_name(name).then_some(&**name)), |(_, names)| {
                    names.to_vec()
                });
            let is_mention = |&at: &usize| {
                meanings.contains(&code[at].as_str())
                    && !matches!(token_before(code, at), "." | "::")
                    && token_at(code, at + 1) != "!"
            };
            let mentions: Vec<usize> =
                (0..start).chain(end..code.len()).filter(is_mention).collect();
            // In `let stdin=stdin()`, only the call means the import.
            let is_path_or_call = |at: usize| matches!(token_at(code, at + 1), "(" | "::");
            let is_variable_too =
                code.windows(2).any(|two| matches!(&*two[0], "let" | "mut") && two[1] == *name);
            let meant = mentions.into_iter().filter(|&at| !is_variable_too || is_path_or_call(at));
            let splices = meant
                .map(|at| (at..at + 1, [module, &code[at..=at]].concat()))
                .chain([(removed, Vec::new())]);
            edits.push(
                Edit::new(code, splices.collect()).ordinary_if(true).about(format!("`{name}`")),
            );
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
    list_items(code, brace)
        .into_iter()
        .flat_map(|item| imports(code, item, prefix.clone()))
        .collect()
}

/// Writes out the type for which an alias stands.
pub fn inline_aliases(code: &[String]) -> Vec<Edit> {
    let inline = |start: usize| {
        let end = item_end(code, start)
            .filter(|_| code[start] == "type" && token_at(code, start + 2) == "=")?;
        let (name, meaning) = (&code[start + 1], code.get(start + 3..end - 1)?);
        let uses = (0..start).chain(end..code.len()).filter(|&at| code[at] == *name);
        let splices =
            uses.map(|at| (at..at + 1, meaning.to_vec())).chain([(start..end, Vec::new())]);
        Some(Edit::new(code, splices.collect()).ordinary_if(true).about(format!("`{name}`")))
    };
    (0..code.len()).filter_map(inline).collect()
}
