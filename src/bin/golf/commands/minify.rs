//! `golf minify`: prints a file without comments and needless spaces, and with no final newline.

use crate::answer::Source;
use crate::cli::{Arguments, Result, Status, Stop};
use crate::{console, rust::minify};

pub fn run(arguments: Arguments) -> Result<Status> {
    let source = Source::read(arguments.operands(1)?.next().ok_or(Stop::usage("name a file"))?)?;
    let [_, code, _] = source.texts()?;
    console::print(&minify(code).map_err(|cause| source.error(cause))?)?;
    Ok(Status::Done)
}
