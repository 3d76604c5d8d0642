//! The parts of an input, and what the examples show of each part.
//!
//! `2\n[5, "ab"]` has a group of two lines, a group of items in each, a group in brackets, two
//! numbers and a word. Parts with the same *key* play the same role in different inputs.

use crate::value::split_outside_brackets;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Brackets within more than this many others are taken as words.
const DEEPEST: usize = 6;

/// The steps from the whole input down to a part. It is empty for the group of all the lines.
pub type Key = Vec<Step>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Into an item of a group. Items with the same number play the same role.
    Item(usize),
    // These say what that item is.
    Row,
    List,
    Tuple,
    Number,
    Word,
}

pub struct Part {
    pub key: Key,
    pub range: Range<usize>,
    pub kind: Kind,
    /// A number's value, a word's length, or how many items a group has.
    pub size: f64,
}

pub enum Kind {
    Number,
    Word,
    /// With its items, and what may stand between two of them.
    Group(Vec<Range<usize>>, &'static str),
}

/// What the examples show of the parts with one key.
pub struct Seen {
    pub lowest: f64,
    pub highest: f64,
    pub characters: BTreeSet<char>,
    /// Their texts.
    pub samples: Vec<String>,
}

/// A number that counts: the size of each part with the key `counted` is its value plus `offset`.
pub struct Counter {
    pub key: Key,
    counted: Key,
    offset: f64,
}

#[derive(Default)]
pub struct Shape {
    pub seen: BTreeMap<Key, Seen>,
    /// The groups that always have equally many items, of which each has a role of its own.
    pub fixed: BTreeSet<Key>,
    pub counters: Vec<Counter>,
}

impl Shape {
    pub fn of(examples: &[&str]) -> Self {
        let mut shape = Self::default();
        // Which groups are fixed decides the keys within them, so each round settles one depth.
        for _ in 0..4 {
            shape.survey(examples);
            let is_fixed = |(key, seen): &(&Key, &Seen)| {
                matches!(key.last(), None | Some(Step::Row | Step::Tuple))
                    && seen.lowest == seen.highest
            };
            shape.fixed = shape.seen.iter().filter(is_fixed).map(|(key, _)| key.clone()).collect();
        }
        shape.survey(examples);
        let all: Vec<Vec<Part>> = examples.iter().map(|example| shape.parts(example)).collect();
        let first = all.first().map_or(&[][..], Vec::as_slice);
        for number in first.iter().filter(|part| matches!(part.kind, Kind::Number)).take(4) {
            for counted in first.iter().filter(|part| !matches!(part.kind, Kind::Number)).take(40) {
                let offset = counted.size - number.size;
                let counter =
                    Counter { key: number.key.clone(), counted: counted.key.clone(), offset };
                // A group may also hold the number itself, and a line or two before what it counts.
                let most = if counted.range.start <= number.range.start { 2.0 } else { 0.0 };
                if counted.range.end > number.range.end
                    && (0.0..=most).contains(&offset)
                    && (examples.len() < 2 || !shape.fixed.contains(&counted.key))
                    && all.iter().all(|parts| counter.holds(parts))
                {
                    shape.counters.push(counter);
                }
            }
        }
        if examples.len() == 1 {
            shape.pool();
        }
        shape
    }

    /// One example shows no range for any one part. So its numbers, other than counts, share one range,
    /// and its words share their lengths and characters.
    fn pool(&mut self) {
        for step in [Step::Number, Step::Word] {
            let is_alike = |key: &Key| {
                key.last() == Some(&step)
                    && !self.counters.iter().any(|counter| counter.key == *key)
            };
            let mut alike: Vec<&mut Seen> = self
                .seen
                .iter_mut()
                .filter(|(key, _)| is_alike(key))
                .map(|(_, seen)| seen)
                .collect();
            let lowest = alike.iter().map(|seen| seen.lowest).fold(f64::MAX, f64::min);
            let highest = alike.iter().map(|seen| seen.highest).fold(f64::MIN, f64::max);
            let characters: BTreeSet<char> =
                alike.iter().flat_map(|seen| seen.characters.clone()).collect();
            for seen in &mut alike {
                (seen.lowest, seen.highest, seen.characters) =
                    (lowest, highest, characters.clone());
            }
        }
    }

    /// Whether the input stays within the ranges, lengths and characters of the examples.
    pub fn is_near(&self, input: &str) -> bool {
        self.parts(input).iter().all(|part| {
            self.seen.get(&part.key).is_some_and(|seen| {
                let mut characters = input[part.range.clone()].chars();
                (seen.lowest..=seen.highest).contains(&part.size)
                    && (!matches!(part.kind, Kind::Word)
                        || characters.all(|c| seen.characters.contains(&c)))
            })
        })
    }

    /// The input with each counter set to what it counts. `None` if they cannot all be right.
    pub fn recounted(&self, mut input: String) -> Option<String> {
        for counter in &self.counters {
            let parts = self.parts(&input);
            let find = |key: &Key| parts.iter().find(|part| part.key == *key);
            let count = find(&counter.counted)?.size - counter.offset;
            input.replace_range(find(&counter.key)?.range.clone(), &count.to_string());
        }
        let parts = self.parts(&input);
        self.counters.iter().all(|counter| counter.holds(&parts)).then_some(input)
    }

    pub fn parts(&self, input: &str) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        let text = input.strip_suffix('\n').unwrap_or(input);
        self.add_group(input, text, text.split('\n').collect(), Key::new(), &mut parts);
        parts
    }

    /// `text` and its `items` are slices of `input`.
    fn add_group(
        &self,
        input: &str,
        text: &str,
        items: Vec<&str>,
        key: Key,
        parts: &mut Vec<Part>,
    ) {
        let joints = if key.is_empty() { &["\n"][..] } else { &[", ", ",", " "] };
        let usual = if key.ends_with(&[Step::Row]) { " " } else { joints[0] };
        let joint = joints.iter().copied().find(|&joint| text.contains(joint)).unwrap_or(usual);
        let kind = Kind::Group(items.iter().map(|item| range_in(input, item)).collect(), joint);
        parts.push(Part {
            key: key.clone(),
            range: range_in(input, text),
            kind,
            size: items.len() as f64,
        });
        for (index, item) in items.into_iter().enumerate() {
            // Of a varying number of lines, the first two are often unlike the others.
            let role = if self.fixed.contains(&key) {
                index
            } else {
                index.min(2 * usize::from(key.is_empty()))
            };
            match key.is_empty() {
                true => self.add_group(
                    input,
                    item,
                    split(item),
                    vec![Step::Item(role), Step::Row],
                    parts,
                ),
                false => {
                    self.add_item(input, item, [&key[..], &[Step::Item(role)]].concat(), parts)
                }
            }
        }
    }

    fn add_item(&self, input: &str, item: &str, key: Key, parts: &mut Vec<Part>) {
        let inside = |open: char, close: char| item.strip_prefix(open)?.strip_suffix(close);
        let mut add = |steps: &[Step], text: &str, kind: Kind, size: f64| {
            parts.push(Part {
                key: [&key, steps].concat(),
                range: range_in(input, text),
                kind,
                size,
            });
        };
        let list = inside('[', ']')
            .or(inside('(', ')'))
            .filter(|list| list.contains([',', '"']) || !list.contains(['(', '[', ')', ']']));
        if let Some(list) = list.filter(|_| key.len() < 2 + 2 * DEEPEST) {
            let step = if item.starts_with('(') { Step::Tuple } else { Step::List };
            self.add_group(input, list, split(list), [key, vec![step]].concat(), parts);
        } else if item.split(['/', ':']).all(|piece| as_number(piece).is_some()) {
            // A number, or several as in a date or a time.
            for (index, piece) in item.split(['/', ':']).enumerate() {
                add(
                    &[Step::Item(index), Step::Number],
                    piece,
                    Kind::Number,
                    as_number(piece).unwrap_or_default(),
                );
            }
        } else {
            let word = inside('"', '"').or(inside('\'', '\'')).unwrap_or(item);
            add(&[Step::Word], word, Kind::Word, word.chars().count() as f64);
        }
    }

    fn survey(&mut self, examples: &[&str]) {
        let mut all: BTreeMap<Key, Seen> = BTreeMap::new();
        for example in examples {
            for Part { key, range, size, .. } in self.parts(example) {
                let new = || Seen {
                    lowest: size,
                    highest: size,
                    characters: BTreeSet::new(),
                    samples: Vec::new(),
                };
                let seen = all.entry(key).or_insert_with(new);
                (seen.lowest, seen.highest) = (seen.lowest.min(size), seen.highest.max(size));
                seen.characters.extend(example[range.clone()].chars());
                seen.samples.push(example[range].to_owned());
            }
        }
        self.seen = all;
    }
}

impl Counter {
    fn holds(&self, parts: &[Part]) -> bool {
        let sizes = |key: &Key| {
            Vec::from_iter(parts.iter().filter(|part| part.key == *key).map(|part| part.size))
        };
        matches!(sizes(&self.key)[..], [count] if sizes(&self.counted).iter().all(|&size| size == count + self.offset))
    }
}

/// Digits with a leading zero are a word.
fn as_number(text: &str) -> Option<f64> {
    let digits = text.trim_start_matches('-');
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let has_leading_zero = matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..]);
    text.parse().ok().filter(|_| is_plain && !has_leading_zero)
}

fn split(text: &str) -> Vec<&str> {
    let mut items = split_outside_brackets(text, &[',', ' ', '\t']);
    items.retain(|item| !item.is_empty());
    items
}

/// Where a slice of `whole` lies in it.
fn range_in(whole: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - whole.as_ptr().addr();
    start..start + slice.len()
}
