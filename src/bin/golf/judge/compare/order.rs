//! `--any-order`: pairs off the items of two lists in n log n, by sorting both.

use super::allowance::Needed;
use crate::value::Value;
use std::collections::VecDeque;

/// Items that are only nearly equal may sort differently, so this many neighbours are tried.
const NEIGHBOURS: usize = 256;
const END_OF_LIST: i128 = i128::MIN;

/// The allowances with which each expected item is `equal` to an item of its own. Equal items must
/// have keys that are close together.
pub fn pair_off<T: Copy, K: Ord>(
    mut expected: Vec<T>,
    mut actual: Vec<T>,
    key: impl Fn(T) -> K,
    equal: impl Fn(T, T) -> Option<Needed>,
) -> Option<Needed> {
    let mut needed = (expected.len() == actual.len()).then(Needed::new)?;
    expected.sort_by_cached_key(|&item| key(item));
    actual.sort_by_cached_key(|&item| key(item));
    let mut unpaired = VecDeque::from(actual);
    for wanted in expected {
        let mut nearest = unpaired.iter().take(NEIGHBOURS).enumerate();
        let (index, more) =
            nearest.find_map(|(index, &item)| Some((index, equal(wanted, item)?)))?;
        unpaired.remove(index);
        needed.extend(more);
    }
    Some(needed)
}

/// A sort key that is the same for values that can be equal: for `"ab"` and `[97, 98]`, for `6` and
/// `"6"`, and for `1` and a row that holds only `1`.
pub fn key(value: &Value) -> Vec<i128> {
    let end = |length: usize| (length != 1).then_some(END_OF_LIST);
    match value {
        Value::Number(text) | Value::Text(text) => match number_key(text) {
            Some(number) => vec![number],
            None => text
                .bytes()
                .map(|byte| scaled(byte.into()))
                .chain(end(text.chars().count()))
                .collect(),
        },
        Value::Bool(truth) | Value::Truth(truth) => vec![scaled((*truth).into())],
        Value::Nothing => Vec::new(),
        Value::List(_, items) => items.iter().flat_map(key).chain(end(items.len())).collect(),
    }
}

/// `None` for a word, and for a number that is too large for a float to tell from its neighbours.
pub fn number_key(word: &str) -> Option<i128> {
    word.parse::<f64>().ok().filter(|number| number.abs() < 1e15).map(scaled)
}

/// It rounds away the noise of floats.
fn scaled(number: f64) -> i128 {
    (number * 1e8).round() as i128
}
