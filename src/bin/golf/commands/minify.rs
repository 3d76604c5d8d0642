//! `golf minify`: prints a file without comments and needless spaces, and with no final newline.

use super::job::take_edition;
use crate::answer::{DEFAULT_EDITION, Language, Source};
use crate::cli::{Arguments, Error, Result, Status};
use crate::console;
use crate::rust::minify;

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let edition = take_edition(&mut arguments)?.unwrap_or(DEFAULT_EDITION);
    let path = arguments.operands(1)?.next().ok_or(Error::usage("name a file"))?;
    let source = Source::read(path)?;
    let is_rust = match Language::of(&source.path) {
        Some(language) => language == Language::RUST,
        None => source.has_neutral_name(),
    };
    if !is_rust {
        return Err(source.error("only Rust can be minified"));
    }
    source.check_markers(Some(Language::RUST))?;
    let minified = minify(source.code_text()?, edition).map_err(|cause| source.error(cause))?;
    console::print(&minified)?;
    Ok(Status::Done)
}
