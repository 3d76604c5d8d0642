//! Makes a post's Attempt This Online link, after running what it holds as the site would.

use super::Post;
use super::url::{Fields, LONGEST_URL};
use crate::answer::{Delivery, Language, Returned, Shape, Style, Terms, Toolchain};
use crate::cli::{Result, note};
use crate::console::count;
use crate::judge::{Rules, Runner, has_several_lines};
use crate::puzzles::Case;
use crate::run::{Built, Limits, NEVER_CANCEL, Output, build_text};
use crate::value::Value;

/// The site puts all flags before the file's name, where the linker drops a library without this.
const KEEP_LIBRARIES: &str = "-Wl,--no-as-needed";

pub enum Link {
    Url(String),
    /// With the reason.
    None(String),
}

impl Post<'_> {
    pub(super) fn link(&self) -> Result<Link> {
        let Some(toolchain) = self.answer.toolchain() else {
            return Ok(Link::None(
                "the command is more than a known language's tool, flags and FILE".into(),
            ));
        };
        if str::from_utf8(&self.source.text.joined()).is_err() {
            return Ok(Link::None("the site takes only code that is UTF-8".into()));
        }
        let cases = match &self.runner.way.function {
            Some(_) if self.runner.way.terms == Some(Terms::Endless) => Vec::from_iter(
                self.cases.iter().max_by_key(|case| self.runner.way.position(&case.input)),
            ),
            Some(_) => self.cases_that_fit(toolchain),
            None => vec![self.example()],
        };
        let fields = self.fields(toolchain, &cases);
        let url = fields.url();
        if url.len() > LONGEST_URL {
            let length = count(url.len(), "character");
            return Ok(Link::None(format!(
                "it would be too long: {length}, where the site takes 8 KB"
            )));
        } else if let Some(reason) = self.why_link_fails(&fields, toolchain, &cases)? {
            return Ok(Link::None(reason));
        }
        if self.runner.way.function.is_some()
            && self.runner.way.terms != Some(Terms::Endless)
            && cases.len() < self.cases.len()
        {
            let (left_out, all) = (self.cases.len() - cases.len(), count(self.cases.len(), "case"));
            note(&format!(
                "note: the longest {left_out} of {all} are left out of the link, since the site takes 8 KB"
            ));
        }
        Ok(Link::Url(url))
    }

    /// The puzzle's published example, or else the smallest case that has input.
    fn example(&self) -> &Case {
        let size = |case: &&Case| (case.input.trim().is_empty(), case.input.len());
        let smallest = self.cases.iter().min_by_key(size).expect("a suite has a case");
        self.puzzle.built_in.example.as_ref().unwrap_or(smallest)
    }

    /// As many of the shortest cases as a function's link can hold, at least one, in their order.
    fn cases_that_fit(&self, toolchain: &Toolchain) -> Vec<&Case> {
        let mut by_size: Vec<usize> = (0..self.cases.len()).collect();
        by_size.sort_by_key(|&index| self.cases[index].input.len());
        let shortest = |number: usize| {
            let mut indices = by_size[..number].to_vec();
            indices.sort_unstable();
            indices.into_iter().map(|index| &self.cases[index]).collect::<Vec<&Case>>()
        };
        let numbers: Vec<usize> = (2..=by_size.len().min(LONGEST_URL)).collect();
        let fits =
            |&number: &usize| self.fields(toolchain, &shortest(number)).url().len() <= LONGEST_URL;
        shortest(1 + numbers.partition_point(fits))
    }

    /// A function gets a call for each of the `cases`, and a program gets the first as its input.
    fn fields(&self, toolchain: &Toolchain, cases: &[&Case]) -> Fields {
        let mut site = toolchain.quiet();
        if !site.libraries.is_empty() && site.language != Language::RUST {
            site = site.with_flags(&[KEEP_LIBRARIES]);
        }
        let mut fields = Fields {
            language: toolchain.language.link_name,
            options: site.command(None)[1..]
                .iter()
                .map(|word| word.to_string_lossy().into())
                .collect(),
            program: self.source.text.clone(),
            arguments: Vec::new(),
            stdin: String::new(),
        };
        let (way, input) = (&self.runner.way, self.runner.way.input(&cases[0].input));
        let calls: Vec<(String, &str)> =
            cases.iter().map(|case| (self.label(case), &*case.input)).collect();
        match way.demonstration(&calls, &self.stats.style()) {
            Some(wrapper) => fields.program = fields.program.inside(wrapper),
            None if self.runner.options.argv => {
                fields.arguments = input.lines().map(str::to_owned).collect()
            }
            None => fields.stdin = input.into_owned(),
        }
        fields
    }

    /// What a function's footer prints before the result.
    fn label(&self, case: &Case) -> String {
        let (input, style) = (self.runner.way.renumbered(&case.input), self.stats.style());
        let is_text = matches!(style.delivery, Delivery::String | Delivery::Printed)
            || style.of_type.is_string()
            || matches!(style.shape, Shape::Lines | Shape::Characters);
        let text = Value::parse(case.expected())
            .filter(|value| matches!(value, Value::Text(_)))
            .map(|value| value.as_words());
        let is_picture = is_text && has_several_lines(text.as_deref().unwrap_or(case.expected()));
        match input.trim_end_matches('\n') {
            "" => String::new(),
            input => format!("{input} ->{}", if is_picture { '\n' } else { ' ' }),
        }
    }

    fn why_link_fails(
        &self,
        fields: &Fields,
        toolchain: &Toolchain,
        cases: &[&Case],
    ) -> Result<Option<String>> {
        let mut site =
            Toolchain { flags: fields.options.clone(), libraries: Vec::new(), ..toolchain.clone() };
        if cfg!(target_vendor = "apple") {
            // Apple's linker refuses the flag, and needs none.
            site.flags.retain(|flag| flag != KEEP_LIBRARIES);
        }
        let name = toolchain.language.link_file;
        let Built::Program(program) = build_text(name.as_ref(), &fields.program.joined(), &site)?
        else {
            return Ok(Some(format!("it does not compile as the site's file {name:?}")));
        };
        let runner = Runner { program, ..self.runner.clone() };
        let failure = match &self.runner.way.function {
            Some(_) => self.first_wrong_call(&runner, cases)?,
            None => Some(runner.run_case(cases[0])?)
                .filter(|result| !result.passed())
                .map(|result| result.failure_name().to_owned()),
        };
        Ok(failure
            .map(|failure| format!("it fails when run as the site's file {name:?}: {failure}")))
    }

    /// Runs a function's footer, cuts what it prints at the labels, and judges each piece.
    fn first_wrong_call(&self, runner: &Runner, cases: &[&Case]) -> Result<Option<String>> {
        let time = self.runner.options.timeout.saturating_mul(cases.len().min(6) as u32);
        let mut output = runner.program.run(&[], b"", Limits::of(time, 1 << 24), NEVER_CANCEL)?;
        let printed = String::from_utf8_lossy(&std::mem::take(&mut output.stdout)).into_owned();
        let mut rest = printed.strip_prefix(&self.label(cases[0])).unwrap_or_default();
        let Style { delivery, of_type, .. } = self.stats.style();
        let lenient = runner.with_rules(Rules { lenient: true, ..runner.options.rules });
        for (index, case) in cases.iter().enumerate() {
            // The result ends at the next label. If that is empty, it has the lines of its output.
            let ends = match cases.get(index + 1).map(|next| self.label(next)) {
                Some(label) if label.is_empty() => rest
                    .match_indices('\n')
                    .take(case.expected().lines().count())
                    .map(|(at, _)| (at, at + 1))
                    .collect(),
                Some(label) => Vec::from_iter(
                    rest.find(&format!("\n{label}")).map(|at| (at, at + 1 + label.len())),
                ),
                None => vec![(rest.trim_end_matches('\n').len(), rest.len())],
            };
            let mut is_right = false;
            for (end, next) in ends {
                // It stands for what the function printed, or for what it returned.
                for returned in [
                    None,
                    Some(Returned { delivery, ..Returned::new(&rest[..end], of_type.clone()) }),
                ] {
                    let output =
                        Output { stdout: format!("{}\n", &rest[..end]).into(), ..output.clone() };
                    is_right = is_right || lenient.result(case, output, returned)?.passed();
                }
                if is_right {
                    rest = &rest[next..];
                    break;
                }
            }
            if !is_right {
                return Ok(Some(format!("it prints another result for {}", case.name)));
            }
        }
        Ok(None)
    }
}
