//! The parts of the answer, with its own letters: `i` is a place, `c` one more than a count, and
//! `s` the state of one test.

pub type Name = fn(usize) -> String;

/// A statement that adds to what one test owes. Both parts are given `c` and `i`.
pub struct Charge {
    pub test: fn(usize, usize) -> usize,
    pub change: fn(&mut usize, usize, usize),
}

pub struct Golf {
    pub name: Name,
    /// The places that are tried as the fourteenth tile, and those that are counted.
    pub tried: Vec<usize>,
    pub places: Vec<usize>,
    /// `c`, from the line, the tried tile's name, `name` and `i`.
    pub count: fn(&std::io::Result<String>, &String, Name, usize) -> usize,

    /// A test's first state, and how many tests run side by side.
    pub start: usize,
    pub tests: usize,
    /// At each place some tests are charged, and then each takes a step, given `s`, `c` and `i`.
    pub charges: Vec<Charge>,
    pub step: fn(usize, usize, usize) -> usize,
    /// The answer asks whether the tests, as an array, are below an array of this.
    pub failed: usize,
}

impl Golf {
    /// One test's state after place `i`. No test depends on another.
    pub fn advance(&self, test: usize, mut s: usize, copies: usize, i: usize) -> usize {
        for charge in &self.charges {
            let charged = (charge.test)(copies + 1, i);
            assert!(charged < self.tests, "place {i} charges test {charged}, which is not there");
            if charged == test {
                (charge.change)(&mut s, copies + 1, i);
            }
        }
        (self.step)(s, copies + 1, i)
    }
}
