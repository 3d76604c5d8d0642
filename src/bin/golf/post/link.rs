//! Makes a post's Attempt This Online link, after running what it holds as the site would.

use super::Post;
use super::url::{Fields, LONGEST_URL};
use crate::answer::{Language, Toolchain};
use crate::cli::Result;
use crate::console::count;
use crate::judge::{Allowance, Runner};
use crate::puzzles::Case;
use crate::run::{Built, build_text};

/// The site puts all flags before the file's name, where the linker drops a library without this.
const KEEP_LIBRARIES: &str = "-Wl,--no-as-needed";

impl Post<'_> {
    /// The link's URL, or the reason why there is none.
    pub(super) fn link(&self) -> Result<std::result::Result<String, String>> {
        let Some(toolchain) = self.answer.toolchain() else {
            return Ok(Err(
                "the command is more than a known language's tool, flags and FILE".into()
            ));
        };
        let example = self.example();
        let input = self.invocation.input(&example);
        let adds_newline = self.stats.allowances.contains_key(&Allowance::NoFinalNewline);
        let fields = Fields {
            language: toolchain.language.link_name,
            options: site_options(toolchain),
            program: self.source.text.inside(
                self.invocation
                    .function
                    .as_ref()
                    .map(|f| f.wrapper_with(adds_newline))
                    .unwrap_or_default(),
            ),
            arguments: input.lines().filter(|_| self.invocation.argv).map(str::to_owned).collect(),
            stdin: if self.invocation.argv { "" } else { &input },
        };
        let url = fields.url();
        if url.len() > LONGEST_URL {
            let length = count(url.len(), "character");
            return Ok(Err(format!("it would be too long: {length}, where the site takes 8 KB")));
        }
        Ok(self.why_link_fails(&fields, toolchain, &example)?.map_or(Ok(url), Err))
    }

    /// For a closure, all the cases in one. Otherwise the puzzle's published example, or else the
    /// smallest case that has input.
    fn example(&self) -> Case {
        if self.invocation.function.is_some() {
            let input: String = self.cases.iter().map(|case| &*case.input).collect();
            return Case::new("all", &input, vec![self.cases.iter().map(Case::expected).collect()]);
        }
        let size = |case: &&Case| (case.input.trim().is_empty(), case.input.len());
        let smallest = self.cases.iter().min_by_key(size).expect("a suite has a case");
        self.puzzle.built_in.example.clone().unwrap_or_else(|| smallest.clone())
    }

    fn why_link_fails(
        &self,
        fields: &Fields,
        toolchain: &Toolchain,
        example: &Case,
    ) -> Result<Option<String>> {
        let language = toolchain.language;
        let mut site =
            Toolchain { flags: fields.options.clone(), libraries: Vec::new(), ..toolchain.clone() };
        if cfg!(target_vendor = "apple") {
            // Apple's linker refuses the flag, and needs none.
            site.flags.retain(|flag| flag != KEEP_LIBRARIES);
        }
        let name = site_file_name(language);
        let Built::Program(program) = build_text(name.as_ref(), &fields.program.joined(), &site)?
        else {
            return Ok(Some(format!("it does not compile as the site's file {name:?}")));
        };
        let (puzzle, options, invocation) = (self.puzzle, self.options, self.invocation.clone());
        let result = Runner { program, puzzle, options, invocation }.run_case(example)?;
        let reason =
            format!("it fails when run as the site's file {name:?}: {}", result.failure_name());
        Ok((!result.passed()).then_some(reason))
    }
}

pub(super) fn site_file_name(language: &Language) -> String {
    match language.is_compiled() {
        true => format!("code.{}", language.extensions[0]),
        false => "code".to_owned(),
    }
}

fn site_options(toolchain: &Toolchain) -> Vec<String> {
    let mut site = toolchain.quiet();
    if !site.libraries.is_empty() && site.language != Language::RUST {
        site = site.with_flags(&[KEEP_LIBRARIES]);
    }
    site.command(None)[1..].iter().map(|word| word.to_string_lossy().into_owned()).collect()
}
