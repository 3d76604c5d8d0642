//! The parts of the answer, with its own letters: `i` is a place, and `c` one more than a count.

pub type Name = fn(usize) -> String;

pub struct Golf {
    pub name: Name,
    /// The places that are tried as the fourteenth tile, and those that are counted.
    pub tried: Vec<usize>,
    pub places: Vec<usize>,
    /// `c`, from the line, the tried tile's name, `name` and `i`.
    pub count: fn(&std::io::Result<String>, &String, Name, usize) -> usize,

    /// A meld test's first value, and how many run side by side.
    pub start: usize,
    pub lanes: usize,
    /// What happens to the test whose pair is here, and then to each test, given `c` and `i`.
    pub owe: fn(usize) -> usize,
    pub step: fn(usize, usize, usize) -> usize,
    /// The answer asks whether the tests, as an array, are below an array of this.
    pub failed: usize,

    /// The mask's first value, and the bits that `c` and `i` add.
    pub empty: usize,
    pub mark: fn(usize, usize) -> usize,
    pub modulus: usize,
    pub forbidden: usize,
}

impl Golf {
    pub fn accepts(&self, m: usize) -> bool {
        (m % 2 * m % self.modulus) & self.forbidden == 0
    }
}
