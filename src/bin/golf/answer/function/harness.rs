// This file is no part of the judge. It is compiled with the user's function, in any edition.

use std::any::type_name;
use std::fmt::Debug;

/// The next bytes of stdin. The input is binary, since code that parses text would double the time
/// of compiling.
#[inline(never)]
fn golf_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    ::std::mem::forget(::std::io::Read::read_exact(&mut ::std::io::stdin(), &mut bytes));
    bytes
}

/// Rust prefers an inherent method to a trait's, so an iterator is reported by its items.
struct GolfOutcome<T>(T);

impl<T: Iterator<Item = I>, I: Debug> GolfOutcome<T> {
    fn report(self, _: &str) {
        let mut items = Vec::new();
        for item in self.0 {
            items.push(item);
        }
        GolfOutcome(items).report("iterator ")
    }
}

trait GolfReport {
    fn report(self, about: &str);
}

impl<T: Debug> GolfReport for GolfOutcome<T> {
    fn report(self, about: &str) {
        print!("\0golf:{}{}\n{:?}", about, type_name::<T>(), self.0)
    }
}
