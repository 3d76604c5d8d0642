//! The sentences of a post that say how the answer is called, and what it relies on.

use crate::answer::{Form, Source};
use crate::judge::{Call, Liberty, Pass, Terms};

pub fn description(source: &Source, terms: Terms, pass: &Pass, call: Call) -> String {
    let mut sentences = vec![kind(source, terms, call)];
    if !pass.liberties.is_empty() {
        let liberties: Vec<&str> = pass.liberties.iter().map(|&taken| liberty(taken)).collect();
        sentences.push(format!("It {}.", liberties.join(", and ")));
    }
    if terms.rules.distinct_pairs {
        sentences.push("It takes seven pairs to be of seven kinds.".to_owned());
    }
    if !terms.rules.all_green {
        sentences.push("It does not let green tiles win by colour alone.".to_owned());
    }
    if source.code().contains(&0) {
        sentences.push("It holds a NUL byte, which only the link keeps.".to_owned());
    }
    let language = source.language;
    let verb = if language.compiler.is_some() { "Compile" } else { "Run" };
    let command = [vec![language.tool.to_owned()], language.flags(terms.edition)].concat();
    sentences.push(format!("{verb} with `{}`.", command.join(" ")));
    sentences.join(" ")
}

fn kind(source: &Source, terms: Terms, call: Call) -> String {
    let reads = if call.argv {
        "takes each line of the input as a command-line argument"
    } else {
        "reads standard input"
    };
    let mut text = match call.form {
        Form::Closure(signature) if call.form.prints() => {
            format!("A closure of type `{signature}` that prints its answer")
        }
        Form::Closure(signature) => format!("A closure of type `{signature}`"),
        Form::Program if source.is_marked() => format!("Part of a program that {reads}"),
        Form::Program => format!("A full program that {reads}"),
    };
    if terms.puzzle.from_zero.is_some() && call.may_choose_base() {
        text += if call.from_zero { ", counting from 0" } else { ", counting from 1" };
    }
    if source.is_marked() {
        text += ". The header and footer in the link are not counted";
    }
    text + "."
}

fn liberty(liberty: Liberty) -> &'static str {
    match liberty {
        Liberty::NoFinalNewline => "prints no final newline",
        Liberty::TrailingSpace => "differs in trailing white space",
        Liberty::LetterCase => "prints upper case",
        Liberty::Stderr => "writes to standard error",
        Liberty::ExitStatus => "exits with an error",
    }
}
