//! Numbers, which are kept as they were written.

/// How far a number may be from the expected one. It passes if it is within either.
#[derive(Clone, Copy, Default)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    pub fn both(size: f64) -> Self {
        Self { absolute: size, relative: size }
    }

    pub fn is_valid(size: &f64) -> bool {
        *size >= 0.0 && size.is_finite()
    }

    /// False unless both words are finite numbers.
    pub fn accepts(self, expected: &str, actual: &str) -> bool {
        let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
            return false;
        };
        let error = (actual - expected).abs();
        error.is_finite() && error <= self.absolute.max(self.relative * expected.abs())
    }
}
