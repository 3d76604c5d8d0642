//! A Rust answer as a file: where it comes from, its size, and the bytes that slip in unseen.

use crate::cli::{Result, Stop};
use crate::console::count;
use crate::puzzles::{BuiltIn, Puzzle};
use std::path::{Path, PathBuf};

const OUR_FOLDER: &str = "golf";
pub const CLOSURE_TYPE: &str = "fn(usize)->String";

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub is_built_in: bool,
}

impl Source {
    pub fn read(path: impl Into<PathBuf>) -> Result<Self> {
        let path: PathBuf = path.into();
        let bytes = std::fs::read(&path).map_err(Stop::cannot("read", &path))?;
        Ok(Self { path, bytes, is_built_in: false })
    }

    /// One of our answers: from `./golf/` when that is there, else the built-in copy.
    pub fn ours(answer: &BuiltIn) -> Result<Self> {
        if Path::new(OUR_FOLDER).is_dir() {
            return Self::read(Path::new(OUR_FOLDER).join(answer.file));
        }
        Ok(Self { path: answer.file.into(), bytes: answer.golfed.into(), is_built_in: true })
    }

    /// The file at `path`, or else our program for the puzzle.
    pub fn given_or_ours(path: Option<impl Into<PathBuf>>, puzzle: &Puzzle) -> Result<Self> {
        path.map_or_else(|| Self::ours(&puzzle.answers[0]), Self::read)
    }

    pub fn name(&self) -> String {
        let origin = if self.is_built_in { "the built-in " } else { "" };
        format!("{origin}{}", self.path.display())
    }

    pub fn text(&self) -> Result<&str> {
        std::str::from_utf8(&self.bytes).map_err(|error| {
            let line = self.bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            self.error(format!("line {line}: not UTF-8"))
        })
    }

    pub fn error(&self, cause: String) -> Stop {
        Stop::Error(format!("{}: {cause}", self.name()))
    }

    pub fn is_closure(&self) -> bool {
        is_closure(&self.path)
    }

    /// Such as `163 bytes (160 characters)`.
    pub fn size(&self) -> String {
        let bytes = count(self.bytes.len(), "byte");
        match self.text().map(|text| text.chars().count()) {
            Ok(chars) if chars != self.bytes.len() => {
                format!("{bytes} ({})", count(chars, "character"))
            }
            _ => bytes,
        }
    }

    /// Bytes that count towards the score, but are invisible or would not survive a paste.
    pub fn hidden_bytes(&self) -> Vec<&'static str> {
        let is_control = |byte: &u8| byte.is_ascii_control() && !b"\n\r".contains(byte);
        let checks = [
            (self.bytes.starts_with("\u{FEFF}".as_bytes()), "a byte order mark (BOM)"),
            (self.bytes.contains(&b'\r'), "a carriage return (CR)"),
            (self.bytes.ends_with(b"\n"), "a final newline"),
            (self.bytes.iter().any(is_control), "a tab or another control byte"),
        ];
        checks.into_iter().filter_map(|(found, what)| found.then_some(what)).collect()
    }
}

pub fn is_closure(path: impl AsRef<Path>) -> bool {
    path.as_ref().as_os_str().as_encoded_bytes().ends_with(b".closure.rs")
}

/// The lines before and after a closure that make it a program.
pub fn closure_frame() -> [String; 2] {
    let read = "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
    [format!("fn main(){{let f:{CLOSURE_TYPE}="), format!(";println!(\"{{}}\",f({read}))}}")]
}
