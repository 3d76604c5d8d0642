//! Rewrites of strings, and of the macros that print them.

use crate::rust::expression::longest_end;
use crate::rust::syntax::{is_name, is_string, token_at, token_before};
use crate::shave::edit::{Edit, Splice, rust};
use crate::shave::format::FormatCall;

/// Turns `"{}",x` into `"{x}"`.
pub fn capture_arguments(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for at in 0..code.len() {
        let Some(call) = FormatCall::at(code, at).filter(FormatCall::is_plain) else { continue };
        let unnamed = call.placeholders.iter().filter(|name| name.is_empty());
        for (placeholder, argument) in unnamed.zip(&call.arguments) {
            if let [name] = &code[argument.clone()]
                && is_name(name)
            {
                let mut string = code[at].clone();
                string.insert_str(placeholder.start, name);
                let splices = vec![
                    (at..at + 1, vec![string]),
                    (argument.start - 1..argument.end, Vec::new()),
                ];
                // A captured variable is read after the other arguments, which could change it.
                let is_safe = !code
                    [argument.end..call.arguments.last().map_or(at, |last| last.end)]
                    .iter()
                    .any(|token| token == "{" || token == "mut");
                edits.push(Edit::new(code, splices).safe_if(is_safe).about(format!("`{name}`")));
            }
        }
    }
    edits
}

/// Writes a real line break in place of `\n`, in a string without other escapes that could join it.
pub fn real_line_breaks(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in code.iter().enumerate() {
        if is_string(token)
            && token.contains(r"\n")
            && !token.contains(r"\\")
            && !token.contains("\\\n")
        {
            edits.push(
                Edit::replace(code, at..at + 1, vec![token.replace(r"\n", "\n")]).safe_if(true),
            );
        }
    }
    edits
}

/// Turns an `if` or `match` whose branches each print one string into one print of the choice.
pub fn hoist_prints(code: &[String]) -> Vec<Edit> {
    let starts = (0..code.len())
        .filter(|&at| matches!(&*code[at], "if" | "match") && token_before(code, at) != "else");
    starts.filter_map(|start| hoist_print(code, start)).collect()
}

fn hoist_print(code: &[String], start: usize) -> Option<Edit> {
    let end = longest_end(code, start)?;
    let mut splices: Vec<Splice> = Vec::new();
    let mut macros: Vec<&str> = Vec::new();
    for at in (start..end).filter(|&at| matches!(&*code[at], "print" | "println")) {
        let [_, bang, _, string, close] = code.get(at..at + 5)? else { return None };
        let call_end = at + 5 + usize::from(token_at(code, at + 5) == ";");
        let is_branch = matches!(token_before(code, at), "{" | "=>")
            && matches!(token_at(code, call_end), "}" | ",");
        if bang != "!"
            || close != ")"
            || !is_string(string)
            || string.contains(['{', '}'])
            || !is_branch
        {
            return None;
        }
        splices.push((at..call_end, vec![string.clone()]));
        macros.push(&code[at]);
    }
    let name = *macros.first().filter(|&first| macros.iter().all(|other| other == first))?;
    let is_last = matches!(token_at(code, end), "}" | ";" | "," | "");
    splices.push((start..start, rust(&format!(r#"{name}!("{{}}","#))));
    splices.push((end..end, rust(if is_last { ")" } else { ");" })));
    // It compiles only if every branch gives a string, so none can have printed nothing.
    Some(Edit::new(code, splices).safe_if(true).about(format!("`{name}!`")))
}

/// Prints the pieces of a string as they come, if it is built only to be printed as a line.
pub fn print_directly(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for start in (0..code.len()).filter(|&at| code[at] == "let") {
        let name = token_at(code, start + 2);
        let declaration = ["let", "mut", name, "=", "String", "::", "new", "(", ")", ";"];
        if code[start..].get(..declaration.len()).is_none_or(|tokens| tokens != declaration) {
            continue;
        }
        let mut splices: Vec<Splice> = vec![(start..start + declaration.len(), Vec::new())];
        for at in (start + declaration.len()..code.len()).filter(|&at| code[at] == name) {
            if matches!(token_at(code, at + 2), "push" | "push_str") {
                splices.push((at..code.len().min(at + 4), rust(r#"print!("{}","#)));
            } else if code[..at].ends_with(&rust(r#"println!("{}","#)) {
                splices.push((at - 2..at + 1, Vec::new()));
                edits.push(Edit::new(code, splices).about(format!("`{name}`")));
                break;
            }
        }
    }
    edits
}
