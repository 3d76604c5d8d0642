//! The command line that builds or runs a source file. The run, the `again` line, the post and the
//! link all take it from here.

use super::language::{Kind, Language};
use std::ffi::OsString;
use std::path::Path;

pub const DEFAULT_EDITION: u16 = 2024;

/// A language's compiler or interpreter, and the flags to give it.
#[derive(Clone)]
pub struct Toolchain {
    pub language: &'static Language,
    /// The tool to run on this machine.
    pub program: OsString,
    /// The flags before the file's name, and those after it.
    pub flags: Vec<String>,
    pub libraries: Vec<String>,
    /// Those of both that the user gave after `--`.
    pub user_flags: Vec<String>,
    /// It matters only for Rust.
    pub edition: u16,
}

impl Toolchain {
    pub fn new(language: &'static Language, edition: u16) -> Self {
        let (mut flags, libraries) = match language.kind {
            Kind::Compiled { flags, libraries, .. } => (owned(flags), owned(libraries)),
            Kind::Interpreted { .. } => Default::default(),
        };
        let mut program = OsString::from(language.tool);
        if language == Language::RUST {
            flags.insert(0, format!("--edition={edition}"));
            // As for cargo, `RUSTC` may name another compiler.
            program = std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or(program);
        }
        Self { language, program, flags, libraries, user_flags: Vec::new(), edition }
    }

    /// Adds the flags that the user gave before and after the file's name. Each replaces a default
    /// flag of the same name, such as `--edition`.
    pub fn add_user_flags(&mut self, before: &[&str], after: &[&str]) {
        let name = |flag: &str| flag.split('=').next().unwrap_or_default().to_owned();
        let given = [before, after].concat();
        self.flags.retain(|default| !given.iter().any(|flag| name(flag) == name(default)));
        self.libraries.retain(|default| !after.contains(&default.as_str()));
        self.flags.extend(owned(before));
        self.libraries.splice(..0, owned(after));
        self.user_flags = owned(&given);
    }

    pub fn with_flags(&self, flags: &[&str]) -> Self {
        Self { flags: [self.flags.clone(), owned(flags)].concat(), ..self.clone() }
    }

    /// The same with the compiler's warnings hidden, for a command whose output a person reads.
    pub fn quiet(&self) -> Self {
        match self.language.kind {
            Kind::Compiled { no_warnings, .. } => self.with_flags(&[no_warnings]),
            Kind::Interpreted { .. } => self.clone(),
        }
    }

    /// The tool, its flags and the `file`. A compiler also needs `-o EXECUTABLE`.
    pub fn command(&self, file: Option<&Path>) -> Vec<OsString> {
        let mut words = vec![self.program.clone()];
        words.extend(self.flags.iter().map(OsString::from));
        // rustc names the crate after the file, and refuses a name with a space or a dot.
        let stem = file.and_then(Path::file_stem).unwrap_or_default().as_encoded_bytes();
        if self.language == Language::RUST && !stem.iter().all(u8::is_ascii_alphanumeric) {
            words.push("--crate-name=code".into());
        }
        words.extend(file.map(OsString::from));
        words.extend(self.libraries.iter().map(OsString::from));
        words
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}
