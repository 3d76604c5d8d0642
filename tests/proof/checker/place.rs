//! What the puzzle's statement says of each of the answer's places.

use super::golf::Golf;

const NUMBERS: &str = "one two three four five six seven eight nine";
const SUITS: [(&str, &str); 5] = [
    (NUMBERS, "Character"),
    (NUMBERS, "Bamboo"),
    (NUMBERS, "Dot"),
    ("east south west north", "Wind"),
    ("red green white", "Dragon"),
];
const GREENS: [&str; 6] =
    ["two Bamboo", "three Bamboo", "four Bamboo", "six Bamboo", "eight Bamboo", "green Dragon"];

/// The 34 names, in output order.
pub fn real_names() -> Vec<String> {
    let named = |(ranks, suit): (&'static str, &'static str)| {
        ranks.split(' ').map(move |rank| format!("{rank} {suit}"))
    };
    SUITS.into_iter().flat_map(named).collect()
}

pub struct Place {
    pub i: usize,
    pub name: String,
    pub is_tried: bool,
    /// False for a fake, such as "red Bamboo".
    pub is_real: bool,
    pub starts_a_run: bool,
    pub is_orphan: bool,
    pub is_green: bool,
}

impl Place {
    pub fn all(golf: &Golf) -> Vec<Self> {
        let place = |&i: &usize| {
            let name = (golf.name)(i);
            let is_real = real_names().contains(&name);
            let number =
                NUMBERS.split(' ').position(|rank| name.starts_with(rank)).map(|at| at + 1);
            Self {
                i,
                is_tried: golf.tried.contains(&i),
                is_real,
                starts_a_run: is_real && matches!(number, Some(1..=7)),
                is_orphan: is_real && matches!(number, Some(1 | 9) | None),
                is_green: GREENS.contains(&name.as_str()),
                name,
            }
        };
        golf.places.iter().map(place).collect()
    }

    /// A legal hand and one tried tile hold no more than this.
    pub fn most_copies(&self) -> usize {
        if self.is_real { 5 } else { usize::from(self.is_tried) }
    }

    /// Whether so many copies take a fake or a fifth copy, which only the tried tile can be.
    pub fn is_illegal(&self, copies: usize) -> bool {
        copies > if self.is_real { 4 } else { 0 }
    }
}
