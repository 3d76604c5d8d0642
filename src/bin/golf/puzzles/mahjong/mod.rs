//! The mah-jong puzzle. Each case is a batch of hands.

mod classes;
mod pool;

use super::built_in::{Expert, Part, SAMPLE, bad_input, embed, generator, our_answer};
use super::{BuiltIn, Case, Puzzle, Saved};
use crate::cli::{Arguments, Result, flags_for, take_rules};
use crate::rng::Rng;
use classes::Class;
use golf_receipts::mahjong::{self, Hand, Rules, Tile};
use golf_receipts::reference::mahjong::{NAMES, solve};
use pool::Tiles;

const SAMPLE_INPUT: &str = embed!("tests/samples/mahjong-1.in");

pub fn open(arguments: &mut Arguments) -> Puzzle {
    let rules = take_rules(arguments);
    let mahjong = Mahjong { rules };
    let mut rule_changes: Vec<&str> = Vec::new();
    if rules.distinct_pairs {
        rule_changes.push("It takes seven pairs to be of seven kinds.");
    }
    if !rules.all_green {
        rule_changes.push("It does not let green tiles win by colour alone.");
    }
    let sample = mahjong.case(SAMPLE, SAMPLE_INPUT);
    Puzzle {
        saved: vec![Saved::Case(sample.clone())],
        reference: Some(Box::new(move |name, text| mahjong.read(name, text))),
        generator: Some(generator(move |part, rng| mahjong.generate(part, rng))),
        built_in: BuiltIn {
            answers: &[our_answer!("mahjong.rs")],
            example: Some(sample),
            item_name: "hand",
            rule_changes,
            expert: Some(Box::new(mahjong)),
            ..BuiltIn::default()
        },
        ..Puzzle::default()
    }
}

#[derive(Clone, Copy)]
struct Mahjong {
    /// The reading of the statement that the user's flags chose.
    rules: Rules,
}

impl Expert for Mahjong {
    /// The hand that was answered wrongly, first alone and then with those before it. After that,
    /// the batch with a half, a quarter, an eighth or a sixteenth removed.
    fn smaller(&self, failing: &Case, line: usize) -> Vec<Case> {
        let hands: Vec<&str> = failing.input.lines().skip(1).collect();
        let wrong = line.min(hands.len() - 1);
        let mut batches: Vec<Vec<&str>> = vec![vec![hands[wrong]], hands[..=wrong].to_vec()];
        for parts in [2, 4, 8, 16].into_iter().filter(|parts| parts / 2 < hands.len()) {
            for part in 0..parts {
                let [start, end] = [part, part + 1].map(|part| part * hands.len() / parts);
                batches.push([&hands[..start], &hands[end..]].concat());
            }
        }
        // These are for faults that depend only on the number of hands.
        for fewer in [32, 8, 1] {
            batches.push(hands[..hands.len().saturating_sub(fewer)].to_vec());
        }
        batches.retain(|batch| (1..hands.len()).contains(&batch.len()));
        batches.dedup();
        batches.iter().map(|batch| self.case(&failing.name, &input_of(batch))).collect()
    }

    /// The hand in short notation, the first wait that was missed, and the first false one.
    fn explain(&self, case: &Case, line: usize, actual: &str) -> Vec<String> {
        let Some(spelled) = case.input.lines().nth(line + 1) else { return Vec::new() };
        let hand: Hand = spelled.parse().expect("cases are well-formed");
        let printed = actual.to_lowercase();
        let (listed, unlisted): (Vec<Tile>, Vec<Tile>) =
            Tile::ALL.iter().partition(|tile| printed.contains(&tile.to_string().to_lowercase()));
        let why = |tile: Tile| mahjong::explain(hand, tile, self.rules);

        let mut lines = vec![format!("the hand is {hand:#}")];
        if let Some(mut missed) = unlisted.into_iter().find_map(why) {
            missed[0].insert_str(0, "missed: ");
            lines.extend(missed);
        }
        if let Some(extra) = listed.into_iter().find(|&tile| why(tile).is_none()) {
            let all_held = spelled.matches(&extra.to_string()).count() == 4;
            let reason = if all_held { "the hand holds all four" } else { "it completes no form" };
            lines.push(format!("no wait: {extra}, since {reason}"));
        }
        lines
    }

    /// Names the flags of another reading under which the output is right.
    fn hint(&self, case: &Case, is_right_for: &dyn Fn(&Case) -> bool) -> Option<String> {
        let mut fitting: Vec<Vec<&str>> = Vec::new();
        for (distinct_pairs, all_green) in
            [(false, true), (true, true), (false, false), (true, false)]
        {
            let mut rules = self.rules;
            (rules.distinct_pairs, rules.all_green) = (distinct_pairs, all_green);
            if rules != self.rules && is_right_for(&Self { rules }.case(&case.name, &case.input)) {
                fitting.push(flags_for(rules));
            }
        }
        // Prefer the reading that keeps most of the flags that the user gave.
        let given = flags_for(self.rules);
        let dropped = |flags: &Vec<&str>| given.iter().filter(|flag| !flags.contains(flag)).count();
        let flags = fitting.into_iter().min_by_key(dropped)?;
        let advice = if flags.is_empty() {
            format!("leave out {}", given.join(" "))
        } else {
            format!("judge with {}", flags.join(" "))
        };
        Some(format!("this output is right under another reading of the rules: {advice}"))
    }
}

impl Mahjong {
    fn read(&self, name: &str, text: &str) -> Result<Case> {
        let text = text.as_bytes();
        let hands = mahjong::hands(text).and_then(Iterator::collect).map_err(bad_input(name))?;
        Ok(self.case(name, &input_of(&lines_as_typed(hands, text))))
    }

    fn generate(&self, part: Part, rng: &mut Rng) -> Vec<Case> {
        match part {
            Part::Quick => self.batches(classes::quick(rng), 1_000, rng),
            Part::Deep => {
                let long = vec![("T of five digits", classes::sparse(rng, 10_000))];
                let long = self.batches(long, 10_000, rng);
                [long, self.batches(classes::deep(rng), 1_000, rng)].concat()
            }
            // The cases are small, so that a slow answer can stop soon after its time is up.
            Part::Fresh => self.batches(classes::fresh(rng), 200, rng),
        }
    }

    fn case(&self, name: &str, input: &str) -> Case {
        let rules = self.rules;
        let mut case = Case::solved_by(name, input, move |input| solve(input, rules));
        case.items = input.lines().count() - 1;
        case
    }

    /// Shuffles the tiles of each hand, and splits each class into cases of at most `size` hands.
    fn batches(&self, classes: Vec<Class>, size: usize, rng: &mut Rng) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for (name, hands) in classes {
            let mut lines: Vec<String> = Vec::new();
            for hand in hands {
                let hand = if name == classes::IN_ORDER { hand } else { rng.shuffled(hand) };
                lines.push(line_of(&hand));
            }
            cases.extend(lines.chunks(size).map(|lines| self.case(name, &input_of(lines))));
        }
        cases
    }
}

fn line_of(tiles: &[usize]) -> String {
    tiles.iter().map(|&tile| NAMES[tile]).collect::<Vec<&str>>().join(", ")
}

fn input_of(lines: &[impl std::borrow::Borrow<str>]) -> String {
    format!("{}\n{}\n", lines.len(), lines.join("\n"))
}

/// A well-formed line for each of the `hands` that were read from `text`. A [`Hand`] forgets the
/// order of its tiles, on which a fault may depend, so hands typed as names get that order back.
fn lines_as_typed(hands: Vec<Hand>, text: &[u8]) -> Vec<String> {
    let words = text.split(|byte| !byte.is_ascii_alphabetic());
    let words: Vec<&[u8]> = words.filter(|word| !word.is_empty()).collect();
    let mut typed_tiles: Tiles = Vec::new();
    for name in words.windows(2).map(|two| two.join(&b' ')) {
        typed_tiles
            .extend(NAMES.iter().position(|tile| tile.as_bytes().eq_ignore_ascii_case(&name)));
    }
    let mut typed_lines = typed_tiles.chunks(13).map(line_of).peekable();
    let line = |hand: Hand| {
        let typed = typed_lines.next_if(|line| line.parse() == Ok(hand));
        typed.unwrap_or_else(|| hand.to_string())
    };
    hands.into_iter().map(line).collect()
}
