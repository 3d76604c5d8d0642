//! An answer as a Code Golf Stack Exchange post.

mod link;

use crate::answer::{CLOSURE_TYPE, Source, closure_frame};
use crate::cli::Result;
use crate::judge::{Terms, compile};
use crate::puzzles::Puzzle;
use crate::rust::minify;
use link::Link;

pub fn post(source: &Source, terms: Terms, from_zero: bool) -> Result<String> {
    let (code, flags) = (source.text()?, compile::flags(terms.edition));
    let [header, footer] = if source.is_closure() { closure_frame() } else { Default::default() };
    let stdin = &terms.puzzle.as_given(terms.puzzle.example, from_zero);
    let link = Link { flags: &flags, header: &header, code, footer: &footer, stdin }.url();
    let kind = if source.is_closure() {
        format!("A closure of type `{CLOSURE_TYPE}`, counting from {}", u8::from(!from_zero))
    } else {
        "A full program that reads standard input".to_owned()
    };
    // Leaderboards take the heading's last number as the score, so it has only the one.
    let mut parts = vec![
        format!("# Rust, {} bytes", code.len()),
        fenced(code),
        format!("{kind}. Compile with `rustc {}`.", flags.join(" ")),
        format!("[Attempt This Online!]({link})"),
    ];
    if let Some(explained) = explanation(source, terms.puzzle, code) {
        parts.extend(["## Explanation".to_owned(), fenced(explained.trim_end())]);
    }
    Ok(parts.join("\n\n") + "\n")
}

/// The file of the same name in `explained/` beside the answer, or one of ours: whichever minifies
/// to the same code. A stale explanation is never posted.
fn explanation(source: &Source, puzzle: &Puzzle, code: &str) -> Option<String> {
    let beside = source.path.with_file_name("explained").join(source.path.file_name()?);
    let ours = puzzle.answers.iter().map(|answer| answer.explained.to_owned());
    let mut texts = std::fs::read_to_string(beside).into_iter().chain(ours);
    texts.find(|text| minify(text) == minify(code))
}

/// The fence is longer than any run of backticks in the code, so the code cannot close it.
fn fenced(code: &str) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}rust\n{code}\n{fence}")
}
