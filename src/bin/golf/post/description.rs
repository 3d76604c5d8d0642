//! The sentences of a post that say how the answer is run, and what it relies on.

use super::{Post, markdown};
use crate::answer::{Answer, Form, Language, without_local_paths};
use crate::cli::Result;
use crate::console::shell_command;
use crate::judge::Leniency;
use crate::run::tool_version;

impl Post<'_> {
    pub(super) fn description(&self) -> Result<String> {
        let mut sentences = vec![self.kind_of_answer()];
        sentences.extend(self.leniencies());
        sentences.extend(self.puzzle.rule_changes().into_iter().map(str::to_owned));
        sentences.push(self.how_to_run()?);
        Ok(sentences.join(" "))
    }

    fn kind_of_answer(&self) -> String {
        let form = self.invocation.form;
        let mut kind = match form {
            Form::Closure(signature) if form.is_printing_closure() => {
                format!("closure of type `{signature}` that prints its answer")
            }
            Form::Closure(signature) => format!("closure of type `{signature}`"),
            Form::Program => format!("full program that {}", self.how_it_takes_input()),
        };
        if let Some(format) = self.invocation.input_format {
            kind += &format!(", {}", format.name);
        }
        let text = self.source.program_text(Default::default());
        let uncounted = match (text.header.is_empty(), text.footer.is_empty()) {
            (true, true) => return format!("A {kind}."),
            (false, true) => "a header, which is not counted",
            (true, false) => "a footer, which is not counted",
            (false, false) => "a header and a footer, which are not counted",
        };
        format!("With {uncounted}, this code makes a {kind}.")
    }

    fn how_it_takes_input(&self) -> &'static str {
        if self.cases.iter().all(|case| case.input.trim().is_empty()) {
            "takes no input"
        } else if self.invocation.argv {
            "takes each line of the input as a command-line argument"
        } else {
            "reads standard input"
        }
    }

    fn leniencies(&self) -> Option<String> {
        let mut clauses: Vec<String> = Vec::new();
        for (leniency, &cases) in &self.stats.leniencies {
            let clause = match leniency {
                Leniency::NoFinalNewline => "prints no final newline",
                Leniency::TrailingSpace => "differs in trailing white space",
                Leniency::LetterCase => "prints upper case",
                Leniency::Stderr => "writes to standard error",
                Leniency::ExitStatus => "exits with an error",
            };
            let scope = if cases < self.stats.cases { " on some inputs" } else { "" };
            clauses.push(format!("{clause}{scope}"));
        }
        (!clauses.is_empty()).then(|| format!("It {}.", clauses.join(", and ")))
    }

    fn how_to_run(&self) -> Result<String> {
        let toolchain = match self.answer {
            Answer::File(_, toolchain) => toolchain,
            Answer::Command(words, _) => {
                let path = &self.source.path;
                let words =
                    words.iter().map(|word| without_local_paths(&word.to_string_lossy(), path));
                return Ok(format!("Run with {}.", markdown::inline_code(&shell_command(words))));
            }
        };
        let language = toolchain.language;
        let mut words = vec![language.tool.to_owned()];
        words.extend(toolchain.flags.iter().cloned());
        if language.is_compiled() && language != Language::RUST {
            words.push(format!("code.{}", language.extensions[0]));
            words.extend(toolchain.libraries.iter().map(|&library| library.to_owned()));
        }
        let verb = if language.is_compiled() { "Compile" } else { "Run" };
        let command = markdown::inline_code(&shell_command(words));
        Ok(format!("{verb} with {command}. Tested with {}.", tool_version(toolchain)?))
    }
}
