//! The flags that choose another reading of the mah-jong statement.

use super::arguments::Arguments;
use golf_receipts::mahjong::Rules;

const DISTINCT_PAIRS: &str = "--distinct-pairs";
const NO_ALL_GREEN: &str = "--no-all-green";

pub fn take_rules(arguments: &mut Arguments) -> Rules {
    let mut rules = Rules::PUZZLE;
    rules.distinct_pairs = arguments.flag(DISTINCT_PAIRS);
    rules.all_green = !arguments.flag(NO_ALL_GREEN);
    rules
}

pub fn flags_for(rules: Rules) -> Vec<&'static str> {
    let flags = [(rules.distinct_pairs, DISTINCT_PAIRS), (!rules.all_green, NO_ALL_GREEN)];
    flags.into_iter().filter_map(|(given, flag)| given.then_some(flag)).collect()
}
