//! An answer as a Code Golf Stack Exchange post.

mod description;
mod link;
mod markdown;

use crate::answer::{Language, Source};
use crate::cli::{Result, note};
use crate::console::count;
use crate::judge::{Call, Pass, Terms};
use crate::rust::minify;
use description::description;
use link::{LARGEST_REQUEST, Link};
use markdown::code_block;

/// In characters.
const LONGEST_POST: usize = 30_000;

pub struct Post<'a> {
    pub source: &'a Source,
    pub terms: Terms,
    pub pass: &'a Pass,
    pub call: Call,
    /// The input that the link runs.
    pub example: &'a str,
    /// Earlier scores, to strike out.
    pub was: &'a [usize],
}

impl Post<'_> {
    /// Also notes on stderr if the post or its link is more than the sites take.
    pub fn markdown(&self) -> Result<String> {
        let (language, [_, code, _]) = (self.source.language, self.source.texts()?);
        // Leaderboards take the last number that is not struck out as the score.
        let was: String = self.was.iter().map(|score| format!("<s>{score}</s> ")).collect();
        let mut parts = vec![
            format!("# {}, {was}{} bytes", language.name, code.len()),
            code_block(code, language.fence),
            description(self.source, self.terms, self.pass, self.call),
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
        let (language, [header, code, footer]) = (self.source.language, self.source.texts()?);
        let [before, after] = self.call.form.frame();
        let lines = |parts: [&str; 2]| -> String {
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join("\n")
        };
        let mut options = language.flags(self.terms.edition);
        options.extend(language.compiler.iter().map(|compiler| compiler.no_warnings.to_owned()));
        let input = self.terms.puzzle.as_given(self.example, self.call.from_zero);
        let (arguments, stdin): (Vec<String>, &str) = match self.call.argv {
            true => (input.lines().map(str::to_owned).collect(), ""),
            false => (Vec::new(), &input),
        };
        let link = Link {
            language: language.site,
            options: &options,
            header: &lines([&before, header]),
            code,
            footer: &lines([footer, &after]),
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
            self.terms.puzzle.answers.iter().map(|ours| Source::new(ours.file, ours.explained));
        let minified = |source: &Source| {
            let [_, code, _] = source.texts().ok().filter(|_| source.language == Language::RUST)?;
            minify(code, self.terms.edition).ok()
        };
        let wanted = Some(minified(self.source)?);
        let explained = beside.into_iter().chain(ours).find(|source| minified(source) == wanted)?;
        explained.texts().ok().map(|[_, code, _]| code.to_owned())
    }
}
