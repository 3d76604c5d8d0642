//! Numbers, which are kept as they were written.

/// How far a float may be from a whole number, and relatively from any other.
const NOISE_AT_WHOLE: f64 = 1e-9;
const RELATIVE_NOISE: f64 = 1e-12;
/// A number with more significant digits than this says more than a float can.
const FLOAT_DIGITS: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likeness {
    Same,
    /// They differ only by the noise of floats.
    Noisy,
    Different,
}

pub fn likeness(expected: &str, actual: &str) -> Likeness {
    let [a, b] = [expected, actual].map(|number| number.parse().unwrap_or(f64::NAN));
    let (Some(wanted), Some(given)) = (Decimal::of(expected), Decimal::of(actual)) else {
        let are_words = Decimal::of(expected).or(Decimal::of(actual)).is_none();
        let is_same = are_words && (a == b || (a.is_nan() && b.is_nan()));
        return if is_same { Likeness::Same } else { Likeness::Different };
    };
    let is_float = actual.contains(['.', 'e', 'E']);
    let is_near = if wanted == given {
        return Likeness::Same;
    } else if wanted.exponent >= 0 && !(is_float && expected.contains(['e', 'E'])) {
        // The digits of the nearest integer are compared, since `a` may have been rounded.
        is_float
            && (b - b.round()).abs() <= NOISE_AT_WHOLE
            && Decimal::of(&format!("{b:.0}")) == Some(wanted)
    } else {
        let mantissa = expected.split(['e', 'E']).next().unwrap_or_default();
        mantissa.trim_start_matches(['+', '-', '0', '.']).replace('.', "").len() <= FLOAT_DIGITS
            && a.is_normal()
            && (a - b).abs() <= RELATIVE_NOISE * a.abs()
    };
    if is_near { Likeness::Noisy } else { Likeness::Different }
}

/// A number of any size in its one shortest form: `-1.50e3` is the digits 15 times 10 to the 2.
#[derive(Default, PartialEq)]
struct Decimal {
    is_negative: bool,
    digits: String,
    exponent: i64,
}

impl Decimal {
    /// `None` for `inf` and `NaN`.
    fn of(number: &str) -> Option<Self> {
        let number = Some(number).filter(|number| number.contains(|c: char| c.is_ascii_digit()))?;
        let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = format!("{whole}{fraction}");
        let all = all.trim_start_matches(['+', '-', '0']);
        let digits = all.trim_end_matches('0').to_owned();
        let shift = (all.len() - digits.len()) as i64 - fraction.len() as i64;
        let exponent = exponent.parse().unwrap_or(i64::MAX).saturating_add(shift);
        let is_negative = number.starts_with('-');
        Some(if digits.is_empty() {
            Self::default()
        } else {
            Self { is_negative, digits, exponent }
        })
    }
}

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

#[cfg(test)]
mod tests {
    use super::Likeness::{Different, Noisy, Same};

    #[test]
    fn a_number_is_held_to_what_its_output_shows() {
        for (expected, actual, likeness) in [
            ("6.0", "+6", Same),
            ("0", "-0.0", Same),
            ("1e23", "100000000000000000000000", Same),
            ("-inf", "-Infinity", Same),
            ("0", "1.2e-16", Noisy),
            ("1180591620717411303424", "1.1805916207174113e21", Noisy),
            ("0.3", "0.30000000000000004", Noisy),
            ("6", "6.00000001", Different),
            ("9007199254740993", "9007199254740992.0", Different),
            ("1e20", "100000000000000005000", Different),
            ("0.33", "0.34", Different),
            ("1e-20", "2e-20", Different),
            ("3.14159265358979323846", "3.141592653589793", Different),
            ("1e999", "inf", Different),
            ("0.5", "NaN", Different),
        ] {
            assert_eq!(super::likeness(expected, actual), likeness, "{expected} {actual}");
        }
    }
}
