//! `golf minify`: prints a file without comments and needless spaces, and with no final newline.

use crate::answer::Source;
use crate::arguments::Arguments;
use crate::{Result, Status, Stop, console, minify::minify};

pub fn run(arguments: Arguments) -> Result<Status> {
    let source = Source::read(arguments.operands(1)?.next().ok_or(Stop::usage("name a file"))?)?;
    console::print(&minify(source.text()?).map_err(|cause| source.error(cause))?)?;
    Ok(Status::Passed)
}
