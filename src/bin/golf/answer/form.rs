//! Whether an answer is a whole program or a closure, and how a closure becomes a program.

use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Program,
    /// One Rust expression of this function type.
    Closure(&'static str),
}

const PRINTING: Form = Form::Closure("fn(usize)");

impl Form {
    /// A closure has the first of these types with which it compiles.
    pub const CLOSURES: &[Self] =
        &[Self::Closure("fn(usize)->String"), Self::Closure("fn(usize)->&'static str"), PRINTING];

    /// Whether it is a closure that prints its answer.
    pub fn prints(self) -> bool {
        self == PRINTING
    }

    /// The lines before and after the file, for a program that reads standard input.
    pub fn frame(self) -> [String; 2] {
        self.frame_with(
            "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()",
        )
    }

    /// The same, for a program that calls the closure with this `argument`.
    pub fn frame_with(self, argument: &str) -> [String; 2] {
        let Self::Closure(signature) = self else { return Default::default() };
        let call = format!("f({argument})");
        let call = if self.prints() { call } else { format!("println!(\"{{}}\",{call})") };
        [format!("fn main(){{let f:{signature}="), format!(";{call}}}")]
    }
}

/// A program around the closure in `file`. Including it keeps the line numbers in rustc's errors.
pub fn including(file: &Path, frame: [String; 2]) -> String {
    frame.join(&format!("include!({:?})", file.to_string_lossy()))
}
