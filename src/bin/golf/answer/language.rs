//! The languages that the judge knows by file extension. To add one, add a row to `LANGUAGES`.

use std::ffi::OsString;
use std::path::Path;

pub const DEFAULT_EDITION: u16 = 2024;

#[derive(PartialEq, Eq)]
pub struct Language {
    pub extension: &'static str,
    /// The name in a post's heading.
    pub name: &'static str,
    /// The name on a Markdown code fence.
    pub fence: &'static str,
    /// The name in an Attempt This Online link.
    pub site: &'static str,
    /// The compiler or the interpreter.
    pub tool: &'static str,
    pub compiler: Option<Compiler>,
}

#[derive(PartialEq, Eq)]
pub struct Compiler {
    flags: &'static [&'static str],
    pub no_warnings: &'static str,
    /// A program that must compile. It tells a broken compiler from a broken answer.
    pub empty_program: &'static str,
}

const RUSTC: Compiler =
    Compiler { flags: &["-O"], no_warnings: "-Awarnings", empty_program: "fn main(){}" };
/// From version 14 on, GCC takes golfed C, with its missing types, only under these flags.
const GCC: Compiler = Compiler {
    flags: &["-std=gnu17", "-fpermissive", "-lm"],
    no_warnings: "-w",
    empty_program: "int main(){}",
};

#[rustfmt::skip]
static LANGUAGES: [Language; 6] = [
    row("rs", "Rust",                 "rust",       "rust",   "rustc",   Some(RUSTC)),
    row("py", "Python",               "python",     "python", "python3", None),
    row("js", "JavaScript (Node.js)", "javascript", "node",   "node",    None),
    row("pl", "Perl",                 "perl",       "perl",   "perl",    None),
    row("sh", "Bash",                 "bash",       "bash",   "bash",    None),
    row("c",  "C (GCC)",              "c",          "c_gcc",  "gcc",     Some(GCC)),
];

const fn row(
    extension: &'static str,
    name: &'static str,
    fence: &'static str,
    site: &'static str,
    tool: &'static str,
    compiler: Option<Compiler>,
) -> Language {
    Language { extension, name, fence, site, tool, compiler }
}

impl Language {
    pub const RUST: &Self = &LANGUAGES[0];

    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| path.extension() == Some(language.extension.as_ref()))
    }

    /// Such as `.rs .py`.
    pub fn extensions() -> String {
        LANGUAGES.each_ref().map(|language| format!(".{}", language.extension)).join(" ")
    }

    /// The tool to run here. As for cargo, `RUSTC` may name another compiler for Rust.
    pub fn program(&self) -> OsString {
        let chosen =
            std::env::var_os("RUSTC").filter(|name| self == Self::RUST && !name.is_empty());
        chosen.unwrap_or_else(|| self.tool.into())
    }

    /// The flags on which an answer may rely.
    pub fn flags(&self, edition: u16) -> Vec<String> {
        let edition = (self == Self::RUST).then(|| format!("--edition={edition}"));
        let flags = self.compiler.iter().flat_map(|compiler| compiler.flags);
        edition.into_iter().chain(flags.map(|&flag| flag.to_owned())).collect()
    }
}
