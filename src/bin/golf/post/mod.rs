//! An answer as a Code Golf Stack Exchange post. Each statement in it comes from the judged runs.

mod description;
mod link;
mod markdown;
mod url;

use crate::answer::{Answer, Language, Source};
use crate::cli::{Result, note};
use crate::console::count;
use crate::judge::{Runner, Stats};
use crate::puzzles::{Case, Puzzle};
use crate::rust::minify;
use link::Link;
use std::path::Path;

/// In characters.
const LONGEST_POST: usize = 30_000;

/// An answer that passed, and how it did.
pub struct Post<'a> {
    pub answer: &'a Answer,
    pub source: &'a Source,
    pub puzzle: &'a Puzzle,
    pub cases: &'a [Case],
    pub stats: Stats,
    pub runner: &'a Runner<'a>,
    /// These are struck out in the heading.
    pub earlier_scores: &'a [usize],
}

impl Post<'_> {
    /// If the post gets no link, or is longer than the site takes, a note on stderr says so.
    pub fn markdown(&self) -> Result<String> {
        let language = self.answer.toolchain().map(|toolchain| toolchain.language);
        let fence = language.map_or("text", |language| language.fence);
        let mut parts = vec![self.heading(), markdown::code_block(self.source.code(), fence)];
        parts.push(self.description()?);
        match self.link()? {
            Link::Url(url) => parts.push(format!("[Attempt This Online!]({url})")),
            Link::None(reason) => note(&format!("note: the post has no link, since {reason}")),
        }
        if let Some(explained) = self.explanation() {
            parts.push("## Explanation".to_owned());
            parts.push(markdown::code_block(explained.trim_end().as_bytes(), Language::RUST.fence));
        }

        let post = parts.join("\n\n") + "\n";
        let length = post.chars().count();
        if length > LONGEST_POST {
            let [length, most] = [length, LONGEST_POST].map(|n| count(n, "character"));
            note(&format!("note: the post has {length}, and Stack Exchange takes {most}"));
        }
        Ok(post)
    }

    /// Leaderboards take all before the first comma as the language, and the last number that is
    /// not struck out as the score. So flags with a comma are left to the description.
    fn heading(&self) -> String {
        let language = match self.answer {
            Answer::File(_, toolchain)
                if toolchain.user_flags.is_empty()
                    || toolchain.user_flags.concat().contains(',') =>
            {
                toolchain.language.name.to_owned()
            }
            Answer::File(_, toolchain) => {
                let flags = markdown::inline_code(&toolchain.user_flags.join(" "));
                format!("{} {flags}", toolchain.language.name)
            }
            Answer::Command(words, _) => {
                let name = Path::new(&words[0]).file_name().unwrap_or_default();
                markdown::escape(&name.to_string_lossy().replace(',', " "))
            }
        };
        let struck_out: String =
            self.earlier_scores.iter().map(|n| format!("<s>{n}</s> ")).collect();
        let size = self.source.code().len();
        format!("# {language}, {struck_out}{size} byte{}", if size == 1 { "" } else { "s" })
    }

    /// For Rust: the file of the same name in `explained/` beside the answer, or one of ours,
    /// whichever minifies to the same code. So an outdated explanation is never posted.
    fn explanation(&self) -> Option<String> {
        let edition = self.answer.toolchain().filter(|_| self.answer.is_rust())?.edition;
        let minified = |source: &Source| minify(&source.code_text().ok()?, edition).ok();
        let wanted = minified(self.source)?;

        let path = &self.source.path;
        let beside = Source::read(path.with_file_name("explained").join(path.file_name()?));
        let ours =
            self.puzzle.built_in.answers.iter().map(|ours| Source::new(ours.file, ours.explained));
        let mut candidates =
            beside.into_iter().chain(ours).flat_map(|source| source.in_language(Language::RUST));
        let explained = candidates.find(|source| minified(source).as_ref() == Some(&wanted))?;
        explained.code_text().ok()
    }
}
