//! Rewrites of strings, and of the macros that print them.

use super::inline::Binding;
use crate::rust::expression::longest_end;
use crate::rust::syntax::{is_name, is_string, list_items, step, token_at, token_before};
use crate::shave::analysis::{has_any, has_no_effects};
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
                edits.push(Edit::new(code, splices).ordinary_if(true).about(format!("`{name}`")));
            }
        }
    }
    edits
}

/// Writes a real line break in place of `\n`, in a string without other escapes that could join it.
pub fn real_line_breaks(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in code.iter().enumerate().filter(|(_, token)| is_string(token)) {
        let has_other_escapes = token.contains(r"\\") || token.contains("\\\n");
        if token.contains(r"\n") && !has_other_escapes {
            let string = token.replace(r"\n", "\n");
            edits.push(Edit::replace(code, at..at + 1, vec![string]).ordinary_if(true));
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
        let call = FormatCall::at(code, at + 3).filter(|call| !call.string.contains(['{', '}']))?;
        let string = call.string.to_owned();
        let call_end = at + 5 + usize::from(token_at(code, at + 5) == ";");
        let is_whole_branch = matches!(token_before(code, at), "{" | "=>")
            && matches!(token_at(code, call_end), "}" | ",");
        if !is_whole_branch {
            return None;
        }
        splices.push((at..call_end, vec![string]));
        macros.push(&code[at]);
    }
    let name = *macros.first().filter(|&first| macros.iter().all(|other| other == first))?;
    // Any other statement could discard a string that used to be printed.
    let is_kept = |at: &usize| !splices.iter().any(|(call, _)| call.contains(at));
    if (start..end).filter(is_kept).any(|at| code[at] == ";") {
        return None;
    }
    let is_last = matches!(token_at(code, end), "}" | ";" | "," | "");
    splices.push((start..start, rust(&format!(r#"{name}!("{{}}","#))));
    splices.push((end..end, rust(if is_last { ")" } else { ");" })));
    // It compiles only if every branch gives a string, so none can have printed nothing.
    Some(Edit::new(code, splices).ordinary_if(true).about(format!("`{name}!`")))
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

/// Turns each `write!` and `writeln!` into a print, and drops each `flush` and if it can the writer.
pub fn print_to_stdout(code: &[String]) -> Vec<Edit> {
    // The end of a call's brackets, and of what then handles its error.
    let ends = |open: usize| {
        let close = step(code, open)?;
        match token_at(code, close) {
            "." => Some([close, step(code, close + 2)?]),
            next => Some([close, close + usize::from(next == "?")]),
        }
    };
    let mut splices: Vec<Splice> = Vec::new();
    for at in 0..code.len() {
        if let (Some(kind @ ("" | "ln")), "!", Some([close, end])) =
            (code[at].strip_prefix("write"), token_at(code, at + 1), ends(at + 2))
        {
            let text = list_items(code, at + 2).get(1).map_or(close - 1, |text| text.start);
            splices.extend([(at..text, rust(&format!("print{kind}!("))), (close..end, Vec::new())]);
        } else if let ("flush", Some([_, end])) = (token_at(code, at + 2), ends(at + 3)) {
            splices.push((at..end + usize::from(token_at(code, end) == ";"), Vec::new()));
        }
    }
    // With no other way to print, it keeps the order of the output.
    let is_ordinary = has_any(code, &["stdout"])
        && !has_any(code, &["print", "println", "fmt", "stderr", "write_all"])
        && !code.windows(2).any(|two| two == [".", "write"]);
    let edit = |splices| {
        Edit::new(code, splices).ordinary_if(is_ordinary).about("for every `write!`".to_owned())
    };
    let is_writer = |binding: &Binding| {
        let value = &code[binding.value.clone()];
        has_any(value, &["stdout", "BufWriter"]) && !has_any(value, &["{"])
    };
    let writers = Binding::all(code)
        .into_iter()
        .filter(is_writer)
        .map(|binding| (binding.statement, Vec::new()));
    let without_writers = splices.iter().cloned().chain(writers).collect();
    if splices.is_empty() { Vec::new() } else { vec![edit(without_writers), edit(splices)] }
}

/// Joins two prints in a row into one.
pub fn join_prints(code: &[String]) -> Vec<Edit> {
    let print = |at: usize| {
        let call = FormatCall::at(code, at + 3)
            .filter(|call| call.is_plain() && !call.string.contains("\\\n"))?;
        let line_end = match code[at].as_str() {
            "print" => "",
            "println" => "\n",
            _ => return None,
        };
        let end = step(code, at + 2)?;
        Some((call.string.get(1..call.string.len() - 1)?, line_end, at + 4..end - 1))
    };
    let join = |at: usize| {
        let (first, line_end, first_arguments) = print(at)?;
        let next = first_arguments.end + 2;
        let (second, _, arguments) = print(next).filter(|_| code[next - 1] == ";")?;
        let string = vec![format!("\"{first}{line_end}{second}\"")];
        let new =
            [&code[next..next + 3], &string, &code[first_arguments], &code[arguments.clone()]]
                .concat();
        Some(
            Edit::replace(code, at..arguments.end, new)
                .ordinary_if(has_no_effects(code, arguments)),
        )
    };
    (0..code.len()).filter_map(join).collect()
}
