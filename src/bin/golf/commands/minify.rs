//! `golf minify`: prints a file without comments and needless spaces, and with no final newline.

use super::job::take_edition;
use crate::answer::{DEFAULT_EDITION, Language, Source};
use crate::cli::{Arguments, Error, Result, Status, print};
use crate::rust::minify;

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let edition = take_edition(&mut arguments)?.unwrap_or(DEFAULT_EDITION);
    let path = arguments.operands(1)?.next().ok_or(Error::usage("name a file"))?;
    let source = Source::read(path)?;
    if source.language() != Some(Language::RUST) {
        return Err(source.error("only Rust can be minified"));
    }
    let source = source.in_language(Language::RUST)?;
    print(&minify(&source.code_text()?, edition).map_err(|cause| source.error(cause))?)
}
