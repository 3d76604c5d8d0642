//! An answer that is a function. The judge writes the header and the footer that call it.

pub struct Function {
    pub signature: &'static str,
}

impl Function {
    pub fn prints(&self) -> bool {
        !self.signature.contains("->")
    }

    /// A header and a footer that call the function with the number on each line of stdin.
    pub fn wrapper(&self) -> [String; 2] {
        self.wrapper_with(false)
    }

    pub fn wrapper_with(&self, adds_newline: bool) -> [String; 2] {
        let call = match (self.prints(), adds_newline) {
            (false, _) => r#"println!("{}",f(n))"#,
            (true, false) => "f(n)",
            (true, true) => "f(n);println!()",
        };
        let each_number = "for l in std::io::stdin().lines(){let n=l.unwrap().parse().unwrap();";
        [format!("fn main(){{let f:{}=", self.signature), format!(";{each_number}{call}}}}}")]
    }
}
