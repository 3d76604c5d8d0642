//! The sentences of a post that say how the answer is run, and what it relies on.

use super::{Post, markdown};
use crate::answer::{Answer, Language, Terms, without_local_paths};
use crate::cli::Result;
use crate::console::shell_command;
use crate::judge::Allowance;
use crate::run::tool_version;
use std::path::PathBuf;

impl Post<'_> {
    pub(super) fn description(&self) -> Result<String> {
        let mut sentences = vec![self.kind_of_answer()];
        sentences.extend(self.allowances());
        sentences.extend(self.stated_rules());
        sentences.extend(self.puzzle.built_in.rule_changes.iter().map(|&change| change.to_owned()));
        sentences.push(self.how_to_run()?);
        Ok(sentences.join(" "))
    }

    fn kind_of_answer(&self) -> String {
        let way = &self.runner.way;
        let mut clauses = way.clauses.clone();
        let deliveries: Vec<&str> =
            self.stats.deliveries.iter().filter_map(|how| how.clause()).collect();
        clauses.extend((!deliveries.is_empty()).then(|| deliveries.join(" or ")));
        let mut kind = way.form().unwrap_or_else(|| {
            clauses.insert(0, self.how_it_takes_input().to_owned());
            "full program".to_owned()
        });
        kind.extend((!clauses.is_empty()).then(|| format!(" that {}", clauses.join(" and "))));
        kind.extend(way.terms.map(Terms::phrase));
        let (text, ending) = (&self.source.text, if kind.starts_with('a') { "n" } else { "" });
        let uncounted = match (text.header.is_empty(), text.footer.is_empty()) {
            (true, true) => return format!("A{ending} {kind}."),
            (false, true) => "a header, which is not counted",
            (true, false) => "a footer, which is not counted",
            (false, false) => "a header and a footer, which are not counted",
        };
        format!("With {uncounted}, this code makes a{ending} {kind}.")
    }

    fn how_it_takes_input(&self) -> &'static str {
        if self.cases.iter().all(|case| case.input.trim().is_empty()) {
            "takes no input"
        } else if self.runner.options.argv {
            "takes each line of the input as a command-line argument"
        } else {
            "reads standard input"
        }
    }

    fn allowances(&self) -> Option<String> {
        let mut clauses: Vec<String> = Vec::new();
        for (allowance, &cases) in
            self.stats.allowances.iter().filter(|(allowance, _)| is_for_readers(**allowance))
        {
            let scope = if cases < self.stats.cases() { " on some inputs" } else { "" };
            clauses.push(format!("{}{scope}", allowance.clause()));
        }
        (!clauses.is_empty()).then(|| format!("It {}.", clauses.join(", and ")))
    }

    /// The rules that the user's flags stated.
    fn stated_rules(&self) -> Vec<String> {
        let rules = self.runner.options.rules;
        if rules.any_values {
            let pairs = self.runner.pairs.lock().expect("no thread panics");
            let pair = |(output, result)| {
                let [output, result] =
                    [output, result].map(|text: &String| markdown::inline_code(text));
                format!("{result} for {output}")
            };
            return vec![format!(
                "It outputs {}.",
                Vec::from_iter(pairs.results.iter().map(pair)).join(", and ")
            )];
        }
        let tolerance = rules.tolerance.map(|size| {
            format!("Its numbers have an absolute or relative error of at most {size:?}.")
        });
        tolerance
            .into_iter()
            .chain(rules.any_order.then(|| "Its output may be in any order.".to_owned()))
            .collect()
    }

    fn how_to_run(&self) -> Result<String> {
        let toolchain = match self.answer {
            Answer::File(_, toolchain) => toolchain,
            Answer::Command(words, _) => {
                let words = without_local_paths(words, &self.source.path);
                return Ok(format!("Run with {}.", markdown::inline_code(&shell_command(words))));
            }
        };
        let language = toolchain.language;
        // The file is named only where libraries must follow it.
        let file = language.is_compiled() && language != Language::RUST;
        let file = file.then(|| PathBuf::from(language.link_file));
        let mut words = toolchain.command(file.as_deref());
        words[0] = language.tool.into();
        let verb = if language.is_compiled() { "Compile" } else { "Run" };
        let command = markdown::inline_code(&shell_command(words));
        Ok(format!("{verb} with {command}. Tested with {}.", tool_version(toolchain)?))
    }
}

/// The others are taken for granted on the site, or belong to the judge, or to a stated rule.
fn is_for_readers(allowance: Allowance) -> bool {
    use Allowance::*;
    !matches!(
        allowance,
        Noise | WordByWord | Checker | NoFinalNewline | Notation | Tolerance | Order
    )
}
