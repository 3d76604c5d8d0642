//! `golf minify`: prints a file without comments and needless spaces, and with no final newline.

use super::options;
use crate::answer::{Language, Source};
use crate::cli::{Arguments, Result, Status, Stop};
use crate::{console, rust::minify};

pub fn run(mut arguments: Arguments) -> Result<Status> {
    let edition = options::edition(&mut arguments)?;
    let source = Source::read(arguments.operands(1)?.next().ok_or(Stop::usage("name a file"))?)?;
    if source.language != Language::RUST {
        return Err(source.error("only Rust can be minified"));
    }
    let [_, code, _] = source.texts()?;
    console::print(&minify(code, edition).map_err(|cause| source.error(cause))?)?;
    Ok(Status::Done)
}
