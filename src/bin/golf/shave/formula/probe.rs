// This file is no part of the judge. It is appended to a copy of the user's program, in any
// edition, and its names are chosen not to clash with that program's.

trait GolfInteger: Copy {
    /// The type's width and minimum, and then the value.
    fn describe(self) -> String;
}

macro_rules! golf_integers {
    ($($t:ty)*) => { $(impl GolfInteger for $t {
        fn describe(self) -> String {
            format!("{} {} {}", <$t>::BITS, <$t>::MIN as i64, self as i64)
        }
    })* };
}
golf_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<T: GolfInteger> GolfInteger for &T {
    fn describe(self) -> String {
        (*self).describe()
    }
}

/// Returns `result`, and logs it on stderr with `x`, up to 256 different rows for each site.
fn golf_probe<X: GolfInteger, R: GolfInteger>(site: usize, x: X, result: R) -> R {
    use ::std::collections::{BTreeMap, BTreeSet};
    use ::std::sync::Mutex;
    static LOGGED: Mutex<BTreeMap<usize, BTreeSet<String>>> = Mutex::new(BTreeMap::new());
    let mut logged = LOGGED.lock().unwrap();
    let rows = logged.entry(site).or_default();
    if rows.len() < 256 {
        let row = format!("golf_probe {} {} {}", site, x.describe(), result.describe());
        if rows.insert(row.clone()) {
            eprintln!("\n{}", row);
        }
    }
    result
}
