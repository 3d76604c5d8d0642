//! Derives new inputs from the examples, by changing a few numbers, words or lists in one.

use super::shape::{Kind, Part, Shape};
use crate::rng::Rng;
use std::collections::HashSet;
use std::ops::Range;

/// How many near inputs, and how many far ones, are wanted.
const WANTED: usize = 160;
const MOST_TRIES: usize = 2_500;
/// No longer example is changed, and no longer input is made.
const LONGEST_INPUT: usize = 4_000;

struct Mutator<'a> {
    shape: &'a Shape,
    /// The numbers and the texts that the program mentions.
    numbers: Vec<i128>,
    texts: Vec<String>,
    rng: Rng,
}

/// Returns the near inputs and the far ones. `code` is the program's tokens.
pub fn derive(examples: &[&str], code: &[String]) -> [Vec<String>; 2] {
    let mut known: HashSet<String> = examples.iter().map(|&example| example.to_owned()).collect();
    let examples: Vec<&str> =
        examples.iter().copied().filter(|text| text.len() <= LONGEST_INPUT).take(500).collect();
    let shape = Shape::of(&examples);
    let number =
        |token: &String| token.replace('_', "").split(['u', 'i', '.']).next()?.parse::<u64>().ok();
    let text = |token: &String| {
        let text =
            token.trim_start_matches('b').strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        (!text.contains(['\\', '\n', '{'])).then(|| text.to_owned())
    };
    let mut mutator = Mutator {
        shape: &shape,
        numbers: code.iter().filter_map(number).map(i128::from).chain([0, 1]).collect(),
        texts: code
            .iter()
            .filter_map(text)
            .chain(["a", "Z", "0", "é", " "].map(String::from))
            .collect(),
        rng: Rng::new(0),
    };

    let [mut near, mut far]: [Vec<String>; 2] = Default::default();
    let mut sweep = mutator.sweep(&examples).into_iter();
    for tries in (0..MOST_TRIES).filter(|_| !examples.is_empty()) {
        // Every other input is meant to be near, and may build on an earlier one.
        let stays_near = tries % 2 == 0 || far.len() == WANTED;
        let start = match mutator.rng.below(2 * near.len() + 1).checked_sub(near.len() + 1) {
            Some(index) => near[index].clone(),
            None => mutator.rng.pick(&examples).to_owned(),
        };
        let changed = sweep.next().unwrap_or_else(|| {
            (0..=mutator.rng.below(3)).fold(start, |input, _| mutator.mutate(input, stays_near))
        });
        let Some(input) = shape.recounted(changed).filter(|input| input.len() <= LONGEST_INPUT)
        else {
            continue;
        };
        let kept = if shape.is_near(&input) { &mut near } else { &mut far };
        if kept.len() < WANTED && known.insert(input.clone()) {
            kept.push(input);
        }
        if near.len() + far.len() == 2 * WANTED {
            break;
        }
    }
    [near, far]
}

impl Mutator<'_> {
    /// Sets the first few numbers of an example to where types overflow, and to the literals.
    fn sweep(&mut self, examples: &[&str]) -> Vec<String> {
        let Some(&example) = examples.iter().max_by_key(|example| example.len()) else {
            return Vec::new();
        };
        let mut values = vec![-1, 2, 13, 21, 31, 32, 33, 63, 64, 65];
        values.extend(
            [7, 8, 15, 16, 31, 32, 63].into_iter().flat_map(|bits| [(1 << bits) - 1, 1 << bits]),
        );
        values.extend(self.numbers.iter().flat_map(|number| [number - 1, *number, number + 1]));
        let parts = self.shape.parts(example);
        let numbers = parts.iter().filter(|part| self.is_free_number(part)).take(4);
        let inputs: Vec<String> = numbers
            .flat_map(|part| {
                values.iter().map(|value| replace(example, part.range.clone(), &value.to_string()))
            })
            .collect();
        self.rng.shuffled(inputs).into_iter().take(WANTED * 2 / 3).collect()
    }

    fn is_free_number(&self, part: &Part) -> bool {
        matches!(part.kind, Kind::Number)
            && !self.shape.counters.iter().any(|counter| counter.key == part.key)
    }

    fn mutate(&mut self, input: String, stays_near: bool) -> String {
        let mut parts = self.shape.parts(&input);
        parts.retain(|part| match part.kind {
            Kind::Number => self.is_free_number(part),
            _ => !self.shape.fixed.contains(&part.key),
        });
        parts.retain(|part| self.shape.seen.contains_key(&part.key));
        let Some(part) = parts.get(self.rng.below(parts.len())) else { return input };
        let seen = &self.shape.seen[&part.key];
        let (old, sample) =
            (&input[part.range.clone()], &seen.samples[self.rng.below(seen.samples.len())]);
        let new = match &part.kind {
            _ if self.rng.below(8) == 0 && !part.key.is_empty() => sample.clone(),
            Kind::Number => {
                let others: Vec<f64> = parts
                    .iter()
                    .filter(|other| matches!(other.kind, Kind::Number))
                    .map(|other| other.size)
                    .collect();
                let range = stays_near.then_some([seen.lowest as i128, seen.highest as i128]);
                let whole = self.number(part.size as i128, &others, range);
                let fraction = if sample.contains('.') {
                    self.rng.pick(&[".0", ".5", ".25", ".9"])
                } else {
                    ""
                };
                format!("{whole}{fraction}")
            }
            Kind::Word => {
                let mut letters: Vec<String> =
                    seen.characters.iter().filter(|&&c| c != '\\').map(char::to_string).collect();
                if !stays_near || letters.is_empty() {
                    letters.extend(self.texts.clone());
                }
                self.resize(old.chars().map(String::from).collect(), &letters, stays_near).concat()
            }
            Kind::Group(items, joint) => {
                let mut items: Vec<String> =
                    items.iter().map(|item| input[item.clone()].to_owned()).collect();
                // The first line often says what follows.
                let first = Vec::from_iter(
                    items.drain(..usize::from(part.key.is_empty() && items.len() > 1)),
                );
                [first, self.resize(items.clone(), &items, stays_near)].concat().join(joint)
            }
        };
        replace(&input, part.range.clone(), &new)
    }

    /// A number to put in the place of `old`. It mostly lies within `range`, if that is given.
    fn number(&mut self, old: i128, others: &[f64], range: Option<[i128; 2]>) -> i128 {
        let step = self.rng.below(3) as i128 - 1;
        let bits = self.rng.below(63);
        let of_any_size = (1 << bits) + self.rng.below(1 << bits) as i128;
        match (self.rng.below(8), range) {
            (0, _) => old.saturating_add(step),
            (1, _) => self.rng.pick(&self.numbers) * (1 + self.rng.below(3) as i128) + step,
            (2, _) => (self.rng.pick(others) as i128).saturating_add(step),
            (3, Some([lowest, highest])) => lowest.saturating_add(of_any_size % 64).min(highest),
            (_, Some([lowest, highest])) => {
                let span = highest.saturating_sub(lowest).clamp(0, 1 << 62) as usize;
                lowest.saturating_add(self.rng.below(span + 1) as i128)
            }
            (3 | 4, None) => self.rng.below(130) as i128,
            (5, None) => -of_any_size % 1_000,
            _ => of_any_size,
        }
    }

    /// Removes, adds, replaces or swaps some of the `items`. New ones are taken from `stock`.
    fn resize(
        &mut self,
        mut items: Vec<String>,
        stock: &[String],
        stays_near: bool,
    ) -> Vec<String> {
        let times = if stays_near { 1 } else { self.rng.pick(&[1, 2, 3, 5, 12, 40, 300]) };
        let change = self.rng.below(5);
        for _ in (0..times).filter(|_| !stock.is_empty()) {
            let [at, other] = [(); 2].map(|()| self.rng.below(items.len()));
            let new = stock[self.rng.below(stock.len())].clone();
            match change {
                0 if !items.is_empty() => drop(items.remove(at)),
                1 if !items.is_empty() => items[at] = new,
                2 if !items.is_empty() => items.swap(at, other),
                _ => items.insert(self.rng.below(items.len() + 1), new),
            }
        }
        items
    }
}

fn replace(text: &str, range: Range<usize>, new: &str) -> String {
    [&text[..range.start], new, &text[range.end..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(line: &str) -> Vec<i128> {
        line.split_whitespace().map(|word| word.parse().unwrap()).collect()
    }

    #[test]
    fn a_count_stays_true_and_near_inputs_stay_in_range() {
        let [near, far] = derive(&["2\n10 50\n", "4\n20 30 90 40\n"], &["777".to_owned()]);
        assert!(near.len() > 100 && far.len() > 100);
        let rows = |input: &String| [0, 1].map(|line| numbers(input.lines().nth(line).unwrap()));
        for [count, items] in near.iter().chain(&far).map(rows) {
            assert_eq!(count, [items.len() as i128]);
        }
        let is_in_range = |[_, items]: [Vec<i128>; 2]| {
            (2..=4).contains(&items.len()) && items.iter().all(|item| (10..=90).contains(item))
        };
        assert!(near.iter().map(rows).all(is_in_range) && !far.iter().map(rows).any(is_in_range));
        assert!(far.iter().any(|input| input.contains("777")));
        assert!(far.iter().map(rows).any(|[_, items]| items.len() > 30));
    }

    #[test]
    fn no_jumble_of_characters_panics() {
        let mut rng = Rng::new(1);
        let pieces = [
            "1",
            "-",
            "99999999999999999999999999999999999999999",
            "é",
            " ",
            "\n",
            ",",
            "[",
            "]",
            "(",
            ")",
            "\"",
            "/",
            ".",
        ];
        for _ in 0..40 {
            let texts =
                [(); 2].map(|()| (0..rng.below(12)).map(|_| rng.pick(&pieces)).collect::<String>());
            let [near, far] = derive(&[&texts[0], &texts[1]], &[]);
            assert!(!near.iter().chain(&far).any(|input| texts.contains(input)));
        }
    }
}
