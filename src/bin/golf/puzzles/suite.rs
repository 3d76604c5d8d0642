//! Which cases to make.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Suite {
    pub depth: Depth,
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Quick,
    /// The quick suite, and then much more.
    Deep,
    /// Only cases that differ from seed to seed.
    Fresh,
}

impl Suite {
    pub const QUICK: Self = Self { depth: Depth::Quick, seed: 0 };
}
