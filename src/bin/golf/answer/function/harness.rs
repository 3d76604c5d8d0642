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

/// A result, and how it was handed over. Rust prefers an inherent method to a trait's, so `rows`
/// and `items` collect up to `count` items of an iterator, and leave all else as it is.
struct GolfOutcome<T>(T, &'static str);

impl<T: Iterator<Item = R>, R: Iterator> GolfOutcome<T> {
    fn rows(self, count: usize) -> GolfOutcome<Vec<Vec<R::Item>>> {
        GolfOutcome(self.0.take(count).map(Iterator::collect).collect(), "rows")
    }
}

impl<T: Iterator> GolfOutcome<T> {
    fn items(self, count: usize) -> GolfOutcome<Vec<T::Item>> {
        let mut items = Vec::new();
        for item in self.0.take(count) {
            items.push(item);
        }
        GolfOutcome(items, "iterator")
    }
}

trait GolfPlain: Sized {
    fn rows(self, _: usize) -> Self {
        self
    }

    fn items(self, _: usize) -> Self {
        self
    }
}

impl<T> GolfPlain for GolfOutcome<T> {}

fn golf_report<T: Debug>(outcome: GolfOutcome<T>) {
    print!("\0golf:{} - {}\n{:?}", outcome.1, type_name::<T>(), outcome.0)
}

fn golf_end() {
    println!("\0golf.");
    eprintln!("\0golf.");
}
