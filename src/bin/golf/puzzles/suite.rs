//! Which cases to make.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Suite {
    pub deep: bool,
    pub seed: u64,
}

impl Suite {
    pub const QUICK: Self = Self { deep: false, seed: 0 };
}
