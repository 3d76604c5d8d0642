//! Whether an answer is a whole program or a closure, and how a closure becomes a program.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Program,
    /// One Rust expression of this function type.
    Closure(&'static str),
}

const PRINTING_CLOSURE: Form = Form::Closure("fn(usize)");

impl Form {
    /// A closure has the first of these types with which it compiles.
    pub const CLOSURES: &[Self] = &[
        Self::Closure("fn(usize)->String"),
        Self::Closure("fn(usize)->&'static str"),
        PRINTING_CLOSURE,
    ];

    /// Whether it is a closure that prints its answer, and does not return it.
    pub fn is_printing_closure(self) -> bool {
        self == PRINTING_CLOSURE
    }

    /// The code to put before and after a closure, to make a program that calls it with the number
    /// on each line of stdin. If `adds_newline`, it ends the line after a closure that prints.
    /// Both are empty for a whole program.
    pub fn wrapper(self, adds_newline: bool) -> [String; 2] {
        let Self::Closure(signature) = self else { return Default::default() };
        let call = match (self.is_printing_closure(), adds_newline) {
            (false, _) => r#"println!("{}",f(n))"#,
            (true, false) => "f(n)",
            (true, true) => "f(n);println!()",
        };
        let each_number = "for l in std::io::stdin().lines(){let n=l.unwrap().parse().unwrap();";
        [format!("fn main(){{let f:{signature}="), format!(";{each_number}{call}}}}}")]
    }
}
