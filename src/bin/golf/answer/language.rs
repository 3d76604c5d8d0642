//! The languages that the judge knows by file extension. To add one, add an entry to `LANGUAGES`,
//! and a test to `tests/judge/answer/languages.rs`.
//!
//! An interpreter must take `TOOL FILE`, and a compiler `TOOL FLAGS FILE -o EXECUTABLE`. Users can
//! run any other language with `FILE -- COMMAND...`.

use std::path::Path;

#[derive(PartialEq, Eq)]
pub struct Language {
    pub extensions: &'static [&'static str],
    /// The name in a post's heading.
    pub name: &'static str,
    /// The name on a Markdown code fence.
    pub fence: &'static str,
    /// The name in an Attempt This Online link.
    pub link_name: &'static str,
    /// The name under which that site saves the code.
    pub link_file: &'static str,
    /// What starts a comment.
    pub comments: &'static [&'static str],
    /// The compiler or the interpreter.
    pub tool: &'static str,
    /// What a program says when it runs out of stack, if it says anything.
    stack_overflow: Option<&'static str>,
    pub kind: Kind,
}

#[derive(PartialEq, Eq)]
pub enum Kind {
    Compiled {
        /// The flags on which an answer may rely.
        flags: &'static [&'static str],
        /// More such flags, which only work after the file's name.
        libraries: &'static [&'static str],
        /// More flags for a puzzle's reference, generator and checker.
        helper_flags: &'static [&'static str],
        /// The flag that hides warnings. It can hide errors too, so no verdict rests on it.
        no_warnings: &'static str,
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
        link_file: "code",
        comments: &["//", "/*"],
        tool: "rustc",
        stack_overflow: Some("has overflowed its stack"),
        kind: Kind::Compiled {
            flags: &["-O"],
            libraries: &[],
            helper_flags: &[],
            no_warnings: "-Awarnings",
            empty_program: "fn main(){}",
        },
    },
    Language {
        extensions: &["py"],
        name: "Python",
        fence: "python",
        link_name: "python",
        link_file: "code",
        comments: &["#"],
        tool: "python3",
        stack_overflow: Some("RecursionError: maximum recursion depth"),
        kind: Kind::Interpreted { syntax_check: &["-Im", "ast"] },
    },
    Language {
        extensions: &["js"],
        name: "JavaScript (Node.js)",
        fence: "javascript",
        link_name: "node",
        link_file: "code",
        comments: &["//", "/*"],
        tool: "node",
        stack_overflow: Some("Maximum call stack size exceeded"),
        kind: Kind::Interpreted { syntax_check: &["--check"] },
    },
    Language {
        extensions: &["pl"],
        name: "Perl",
        fence: "perl",
        link_name: "perl",
        link_file: "code",
        comments: &["#"],
        tool: "perl",
        stack_overflow: None,
        kind: Kind::Interpreted { syntax_check: &["-c"] },
    },
    Language {
        extensions: &["sh"],
        name: "Bash",
        fence: "bash",
        link_name: "bash",
        link_file: "code",
        comments: &["#"],
        tool: "bash",
        stack_overflow: None,
        // The check does not run `shopt -s extglob`, so it is given here.
        kind: Kind::Interpreted { syntax_check: &["-O", "extglob", "-n"] },
    },
    Language {
        extensions: &["c"],
        name: "C (GCC)",
        fence: "c",
        link_name: "c_gcc",
        link_file: "code.c",
        comments: &["//", "/*"],
        tool: "gcc",
        stack_overflow: None,
        kind: Kind::Compiled {
            // From version 14 on, GCC takes golfed C, with its missing types, only under these.
            flags: &["-std=gnu17", "-fpermissive"],
            libraries: &["-lm"],
            helper_flags: &["-O2"],
            no_warnings: "-w",
            empty_program: "int main(){}",
        },
    },
    Language {
        extensions: &["cpp", "cc"],
        name: "C++ (GCC)",
        fence: "cpp",
        link_name: "cplusplus_gcc",
        link_file: "code.cc",
        comments: &["//", "/*"],
        tool: "g++",
        stack_overflow: None,
        kind: Kind::Compiled {
            flags: &[],
            libraries: &[],
            helper_flags: &["-O2", "-std=gnu++20"],
            no_warnings: "-w",
            empty_program: "int main(){}",
        },
    },
    Language {
        extensions: &["rb"],
        name: "Ruby",
        fence: "ruby",
        link_name: "ruby",
        link_file: "code",
        comments: &["#"],
        tool: "ruby",
        stack_overflow: Some("stack level too deep"),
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

    /// Whether `stderr` has any language's message for that, since a command's language is unknown.
    pub fn is_stack_overflow(stderr: &str) -> bool {
        LANGUAGES
            .iter()
            .filter_map(|language| language.stack_overflow)
            .any(|text| stderr.contains(text))
    }

    pub fn is_compiled(&self) -> bool {
        matches!(self.kind, Kind::Compiled { .. })
    }
}
