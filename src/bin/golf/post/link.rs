//! Makes a post's Attempt This Online link, after running what it holds as the site would.

use super::Post;
use super::url::{Fields, LONGEST_URL};
use crate::answer::{Language, Returned, Toolchain};
use crate::cli::{Result, note};
use crate::console::count;
use crate::judge::{Rules, Runner};
use crate::puzzles::Case;
use crate::run::{Built, Limits, NEVER_CANCEL, Output, build_text};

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
        let cases = match &self.runner.invocation.function {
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
        if self.runner.invocation.function.is_some() && cases.len() < self.cases.len() {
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
        let numbers: Vec<usize> = (2..=by_size.len()).collect();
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
        let input = |case: &Case| self.runner.invocation.input(case).to_string();
        match &self.runner.invocation.function {
            Some(function) => {
                let calls: Vec<[String; 2]> =
                    cases.iter().map(|case| [self.label(case), input(case)]).collect();
                fields.program =
                    fields.program.inside(function.demonstration(&calls, self.stats.style()));
            }
            None if self.runner.invocation.argv => {
                fields.arguments = input(cases[0]).lines().map(str::to_owned).collect()
            }
            None => fields.stdin = input(cases[0]),
        }
        fields
    }

    /// What a function's footer prints before the result.
    fn label(&self, case: &Case) -> String {
        format!("{} -> ", self.runner.invocation.input(case).trim_end_matches('\n'))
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
        let name = site_file_name(toolchain.language);
        let Built::Program(program) = build_text(name.as_ref(), &fields.program.joined(), &site)?
        else {
            return Ok(Some(format!("it does not compile as the site's file {name:?}")));
        };
        let runner = Runner { program, ..self.runner.clone() };
        let failure = match &self.runner.invocation.function {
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
        let output = runner.program.run(&[], b"", Limits::of(time, 1 << 24), NEVER_CANCEL)?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let mut rest = printed.strip_prefix(&self.label(cases[0])).unwrap_or_default();
        let lenient = runner.with_rules(Rules { lenient: true, ..runner.options.rules });
        for (index, case) in cases.iter().enumerate() {
            let next_label = cases.get(index + 1).map(|next| format!("\n{}", self.label(next)));
            let piece;
            (piece, rest) = next_label
                .and_then(|label| rest.split_once(&label))
                .unwrap_or((rest.trim_end_matches('\n'), ""));
            // It stands for what the function printed, or for what it returned.
            let mut is_right = false;
            for returned in [None, Some(Returned::new("char", piece))] {
                let output = Output { stdout: format!("{piece}\n").into(), ..output.clone() };
                is_right = is_right
                    || lenient.result(case, &runner.invocation, output, returned)?.passed();
            }
            if !is_right {
                return Ok(Some(format!("it prints another result for {}", case.name)));
            }
        }
        Ok(None)
    }
}

pub(super) fn site_file_name(language: &Language) -> String {
    match language.is_compiled() {
        true => format!("code.{}", language.extensions[0]),
        false => "code".to_owned(),
    }
}
