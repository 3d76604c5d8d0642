//! The languages that the judge knows by file extension. To add one, add an entry to `LANGUAGES`.
//!
//! An interpreter must take `TOOL FILE`, and a compiler `TOOL FLAGS FILE -o EXECUTABLE`. Users can
//! run any other language with `FILE -- COMMAND...`.

use std::ffi::OsString;
use std::path::Path;

pub const DEFAULT_EDITION: u16 = 2024;

#[derive(PartialEq, Eq)]
pub struct Language {
    pub extensions: &'static [&'static str],
    /// The name in a post's heading.
    pub name: &'static str,
    /// The name on a Markdown code fence.
    pub fence: &'static str,
    /// The name in an Attempt This Online link.
    pub link_name: &'static str,
    /// What starts a comment.
    pub comments: &'static [&'static str],
    /// The compiler or the interpreter.
    pub tool: &'static str,
    /// The tool's flags that hide its warnings about the source.
    pub no_warnings: &'static [&'static str],
    pub kind: Kind,
}

#[derive(PartialEq, Eq)]
pub enum Kind {
    Compiled {
        /// The flags on which an answer may rely.
        flags: &'static [&'static str],
        /// More such flags, which only work after the file's name.
        libraries: &'static [&'static str],
        /// A program that must compile. It tells a broken compiler from a broken answer.
        empty_program: &'static str,
    },
    Interpreted {
        /// The flags that check a file's syntax without running it.
        syntax_check: &'static [&'static str],
    },
}

/// Rust must come first.
static LANGUAGES: &[Language] = &[
    Language {
        extensions: &["rs"],
        name: "Rust",
        fence: "rust",
        link_name: "rust",
        comments: &["//", "/*"],
        tool: "rustc",
        no_warnings: &["-Awarnings"],
        kind: Kind::Compiled { flags: &["-O"], libraries: &[], empty_program: "fn main(){}" },
    },
    Language {
        extensions: &["py"],
        name: "Python",
        fence: "python",
        link_name: "python",
        comments: &["#"],
        tool: "python3",
        no_warnings: &[],
        kind: Kind::Interpreted { syntax_check: &["-Im", "ast"] },
    },
    Language {
        extensions: &["js"],
        name: "JavaScript (Node.js)",
        fence: "javascript",
        link_name: "node",
        comments: &["//", "/*"],
        tool: "node",
        no_warnings: &["--no-warnings"],
        kind: Kind::Interpreted { syntax_check: &["--check"] },
    },
    Language {
        extensions: &["pl"],
        name: "Perl",
        fence: "perl",
        link_name: "perl",
        comments: &["#"],
        tool: "perl",
        no_warnings: &["-X"],
        kind: Kind::Interpreted { syntax_check: &["-c"] },
    },
    Language {
        extensions: &["sh"],
        name: "Bash",
        fence: "bash",
        link_name: "bash",
        comments: &["#"],
        tool: "bash",
        no_warnings: &[],
        // The check does not run `shopt -s extglob`, so it is given here.
        kind: Kind::Interpreted { syntax_check: &["-O", "extglob", "-n"] },
    },
    Language {
        extensions: &["c"],
        name: "C (GCC)",
        fence: "c",
        link_name: "c_gcc",
        comments: &["//", "/*"],
        tool: "gcc",
        no_warnings: &["-w"],
        kind: Kind::Compiled {
            // From version 14 on, GCC takes golfed C, with its missing types, only under these.
            flags: &["-std=gnu17", "-fpermissive"],
            libraries: &["-lm"],
            empty_program: "int main(){}",
        },
    },
    Language {
        extensions: &["cpp", "cc"],
        name: "C++ (GCC)",
        fence: "cpp",
        link_name: "cplusplus_gcc",
        comments: &["//", "/*"],
        tool: "g++",
        no_warnings: &["-w"],
        kind: Kind::Compiled { flags: &[], libraries: &[], empty_program: "int main(){}" },
    },
    Language {
        extensions: &["rb"],
        name: "Ruby",
        fence: "ruby",
        link_name: "ruby",
        comments: &["#"],
        tool: "ruby",
        no_warnings: &[],
        kind: Kind::Interpreted { syntax_check: &["-c"] },
    },
];

impl Language {
    pub const RUST: &Self = &LANGUAGES[0];

    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }

    pub fn with_tool(tool: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.tool == tool)
    }

    /// Such as `.rs .py`.
    pub fn extensions() -> String {
        let all = LANGUAGES.iter().flat_map(|language| language.extensions);
        all.map(|extension| format!(".{extension}")).collect::<Vec<String>>().join(" ")
    }

    pub fn is_compiled(&self) -> bool {
        matches!(self.kind, Kind::Compiled { .. })
    }
}

/// A language's compiler or interpreter, and the flags to give it.
#[derive(Clone)]
pub struct Toolchain {
    pub language: &'static Language,
    /// The tool to run on this machine.
    pub program: OsString,
    /// The flags before the file's name, and those after it.
    pub flags: Vec<String>,
    pub libraries: &'static [&'static str],
    /// Those of the `flags` that the user gave after `--`.
    pub user_flags: Vec<String>,
    /// It matters only for Rust.
    pub edition: u16,
}

impl Toolchain {
    pub fn new(language: &'static Language, edition: u16) -> Self {
        let (flags, libraries) = match language.kind {
            Kind::Compiled { flags, libraries, .. } => (flags, libraries),
            Kind::Interpreted { .. } => Default::default(),
        };
        let mut flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let mut program = OsString::from(language.tool);
        if language == Language::RUST {
            flags.insert(0, format!("--edition={edition}"));
            // As for cargo, `RUSTC` may name another compiler.
            program = std::env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or(program);
        }
        Self { language, program, flags, libraries, user_flags: Vec::new(), edition }
    }

    /// Adds the user's flags. Each replaces a default flag of the same name, such as `--edition`.
    pub fn add_flags(&mut self, flags: &[&str]) {
        let name = |flag: &str| flag.split('=').next().unwrap_or_default().to_owned();
        self.flags.retain(|default| !flags.iter().any(|flag| name(flag) == name(default)));
        self.user_flags = flags.iter().map(|&flag| flag.to_owned()).collect();
        self.flags.extend(self.user_flags.clone());
    }
}
