//! The sentences of a post that say how the answer is called, and what it relies on.

use super::Post;
use crate::answer::Form;
use crate::judge::Leniency;

impl Post<'_> {
    pub(super) fn description(&self) -> String {
        let mut sentences = vec![self.kind_of_answer()];
        if !self.stats.leniencies.is_empty() {
            let clauses: Vec<&str> = self.stats.leniencies.iter().copied().map(clause).collect();
            sentences.push(format!("It {}.", clauses.join(", and ")));
        }
        sentences.extend(self.puzzle.rule_changes().into_iter().map(str::to_owned));
        if self.source.code().contains(&0) {
            sentences.push("It holds a NUL byte, which only the link keeps.".to_owned());
        }
        let language = self.source.language;
        let verb = if language.compiler.is_some() { "Compile" } else { "Run" };
        let command = [vec![language.tool.to_owned()], language.flags(self.options.edition)];
        sentences.push(format!("{verb} with `{}`.", command.concat().join(" ")));
        sentences.join(" ")
    }

    fn kind_of_answer(&self) -> String {
        let (source, invocation) = (self.source, self.invocation);
        let reads = if invocation.argv {
            "takes each line of the input as a command-line argument"
        } else {
            "reads standard input"
        };
        let mut text = match invocation.form {
            Form::Closure(signature) if invocation.form.prints() => {
                format!("A closure of type `{signature}` that prints its answer")
            }
            Form::Closure(signature) => format!("A closure of type `{signature}`"),
            Form::Program if source.is_marked() => format!("Part of a program that {reads}"),
            Form::Program => format!("A full program that {reads}"),
        };
        if let Some(format) = invocation.input_format {
            text += &format!(", {}", format.name);
        }
        if source.is_marked() {
            text += ". The header and footer in the link are not counted";
        }
        text + "."
    }
}

fn clause(leniency: Leniency) -> &'static str {
    match leniency {
        Leniency::NoFinalNewline => "prints no final newline",
        Leniency::TrailingSpace => "differs in trailing white space",
        Leniency::LetterCase => "prints upper case",
        Leniency::Stderr => "writes to standard error",
        Leniency::ExitStatus => "exits with an error",
    }
}
