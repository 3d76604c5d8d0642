//! Our answers and the samples, compiled into the judge so that it works far from a checkout.

/// One of the answers in `golf/`, as it was when the judge was built.
pub struct BuiltIn {
    pub file: &'static str,
    pub golfed: &'static str,
    pub explained: &'static str,
}

impl BuiltIn {
    pub fn is_closure(&self) -> bool {
        self.file.ends_with(".closure.rs")
    }
}

macro_rules! built_in {
    ($file:literal) => {
        $crate::puzzles::BuiltIn {
            file: $file,
            golfed: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/golf/", $file)),
            explained: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/golf/explained/", $file)),
        }
    };
}

macro_rules! sample {
    ($file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/", $file))
    };
}
pub(super) use {built_in, sample};
