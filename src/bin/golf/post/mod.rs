//! An answer as a Code Golf Stack Exchange post.

mod description;
mod link;
mod markdown;

use crate::answer::{Language, Source};
use crate::cli::{Result, note};
use crate::console::count;
use crate::judge::{Invocation, Options, Stats};
use crate::puzzles::{Case, Puzzle};
use crate::rust::minify;
use link::{LARGEST_REQUEST, Link};
use markdown::code_block;

/// In characters.
const LONGEST_POST: usize = 30_000;

pub struct Post<'a> {
    pub source: &'a Source,
    pub puzzle: &'a dyn Puzzle,
    pub cases: &'a [Case],
    pub options: Options,
    pub stats: Stats,
    pub invocation: Invocation,
    /// These are struck out in the heading.
    pub earlier_scores: &'a [usize],
}

impl Post<'_> {
    /// Also notes on stderr if the post or its link is more than the sites take.
    pub fn markdown(&self) -> Result<String> {
        let (language, code) = (self.source.language, self.source.code_text()?);
        // Leaderboards take the last number that is not struck out as the score.
        let was: String =
            self.earlier_scores.iter().map(|score| format!("<s>{score}</s> ")).collect();
        let mut parts = vec![
            format!("# {}, {was}{} bytes", language.name, code.len()),
            code_block(code, language.fence),
            self.description(),
            format!("[Attempt This Online!]({})", self.url()?),
        ];
        if let Some(explained) = self.explanation() {
            let explained = explained.trim_end().replace("\r\n", "\n");
            parts.extend(["## Explanation".to_owned(), code_block(&explained, language.fence)]);
        }
        let post = parts.join("\n\n") + "\n";
        if post.chars().count() > LONGEST_POST {
            let [length, most] =
                [post.chars().count(), LONGEST_POST].map(|n| count(n, "character"));
            note(&format!("note: the post has {length}, and Stack Exchange takes {most}"));
        }
        Ok(post)
    }

    fn url(&self) -> Result<String> {
        let (language, parts) = (self.source.language, self.source.parts()?);
        let [before, after] = self.invocation.form.frame();
        let lines = |parts: [&str; 2]| -> String {
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join("\n")
        };
        let mut options = language.flags(self.options.edition);
        options.extend(language.compiler.iter().map(|compiler| compiler.no_warnings.to_owned()));
        let example = self.puzzle.example().unwrap_or_else(|| self.cases[0].clone());
        let input = self.invocation.input(&example);
        let (arguments, stdin): (Vec<String>, &str) = match self.invocation.argv {
            true => (input.lines().map(str::to_owned).collect(), ""),
            false => (Vec::new(), &input),
        };
        let link = Link {
            language: language.site,
            options: &options,
            header: &lines([&before, parts.header]),
            code: parts.code,
            footer: &lines([parts.footer, &after]),
            arguments: &arguments,
            stdin,
        };
        if link.packed().len() > LARGEST_REQUEST {
            let size = count(link.packed().len(), "byte");
            note(&format!("note: the link holds {size}, and Attempt This Online runs 64 KiB"));
        }
        Ok(link.url())
    }

    /// The file of the same name in `explained/` beside the answer, or one of ours: whichever
    /// minifies to the same code. A stale explanation is never posted.
    fn explanation(&self) -> Option<String> {
        let path = &self.source.path;
        let beside = Source::read(path.with_file_name("explained").join(path.file_name()?));
        let ours =
            self.puzzle.our_answers().iter().map(|ours| Source::new(ours.file, ours.explained));
        let minified = |source: &Source| {
            let code = source.code_text().ok().filter(|_| source.language == Language::RUST)?;
            minify(code, self.options.edition).ok()
        };
        let wanted = Some(minified(self.source)?);
        let explained = beside.into_iter().chain(ours).find(|source| minified(source) == wanted)?;
        explained.code_text().ok().map(str::to_owned)
    }
}
