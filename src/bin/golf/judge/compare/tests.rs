use super::*;
use crate::rng::Rng;
use Allowance::*;

const STRICT: Rules =
    Rules { lenient: false, tolerance: None, any_order: false, any_values: false };
const LENIENT: Rules = Rules { lenient: true, ..STRICT };
const NEAR: Rules = Rules { tolerance: Some(0.01), ..STRICT };
const ANY_ORDER: Rules = Rules { any_order: true, ..STRICT };

/// A result, after what it comes from: `program`, `prints`, or the words that a harness reports.
fn compare(rules: Rules, outputs: &[&str], result: &str) -> Option<Needed> {
    let (about, text) = result.split_once(": ").unwrap_or(("-", result));
    let returned = (!about.starts_with("pr"))
        .then(|| Returned::from_report(&format!("value {about}\n{text}")));
    let (lone, is_function) = (Lone::among(outputs.iter().copied()), about != "program");
    let comparer = Comparer { rules, is_function, is_list: true, lone, ..Comparer::default() };
    comparer.compare(&format!("{}\n", outputs[0]), text.as_bytes(), returned.as_ref())
}

/// An output, and a result that is exactly right.
const EXACT: [[&str; 2]; 9] = [
    ["[1, 2]", "(1,2.0)"],
    ["1 2\n3", "[[1,2],[3]]"],
    ["1\n2", "[1,2]"],
    ["[a,b]", "['a','b']"],
    ["6", "'6'"],
    ["\"a\"", "prints: a\n"],
    ["Truthy", "True"],
    ["", "None"],
    ["1 2", "program: 1 2\n"],
];

/// The rules under which a result is right, which it is not under stricter ones, and what it needs.
const ALLOWED: [(Rules, &str, &str, Allowance); 21] = [
    (STRICT, "0.3", "0.30000000000000004", Noise),
    (STRICT, "falsy", "falsy: []", Truthiness),
    (STRICT, "[\"ab\"]", "- Vec<Vec<u8>>: [[97,98]]", Characters),
    (STRICT, " #\n##", "[' #','##']", Lines),
    (STRICT, "1 3", "- (u8, Option<u8>): (1, Some(3))", Wrapped),
    (LENIENT, "true", "1", Booleans),
    (LENIENT, "[0]", "[false]", Booleans),
    (LENIENT, "false", "falsy: ''", Truthiness),
    (LENIENT, "[6]", "['6']", Quotes),
    (LENIENT, "\"6\"", "6", Quotes),
    (LENIENT, "ab", "['a','b']", Characters),
    (LENIENT, "[1]", "prints: 1 ", Notation),
    (LENIENT, "1.5", "prints: 1.50", Notation),
    (LENIENT, "[1, 2]", "program: (1,2)\n", Notation),
    (LENIENT, "a\nb", "'a \\nb'", TrailingSpace),
    (LENIENT, "a", "program: a", NoFinalNewline),
    (NEAR, "[0.25, 900]", "[0.255, 905]", Tolerance),
    (NEAR, "x 1.41", "program: x 1.4142\n", Tolerance),
    (ANY_ORDER, "{3,[1,2],\"a\"}", "['a',(1,2),3.0]", Order),
    (ANY_ORDER, "a\nb", "program: b\na\n", Order),
    (ANY_ORDER, "a\nb", "'b\\na'", Order),
];

/// An output, and a result that is wrong even under all three flags.
const WRONG: [[&str; 2]; 14] = [
    ["[1,2]", "[12]"],
    ["[1]", "1"],
    ["1", "[1]"],
    ["ab", "['ab']"],
    ["007", "7"],
    ["\"null\"", "None"],
    ["0.25", "0.27"],
    ["[1,1,2]", "[2,2,1]"],
    ["[[1,2],3]", "[3,[2,1]]"],
    ["1 2\n3 4", "[1,2,3,4]"],
    [" 1\n1 1", "prints: 1\n1 1"],
    ["true", "truthy: 'False'"],
    ["truthy", "truthy: 'falsy'"],
    ["true", "program: 1\n"],
];

#[test]
fn a_result_passes_under_the_rules_that_allow_it() {
    for [output, result] in EXACT {
        assert_eq!(compare(STRICT, &[output], result), Some([].into()), "{result}");
    }
    for (rules, output, result, allowance) in ALLOWED {
        assert_eq!(compare(rules, &[output], result), Some([allowance].into()), "{result}");
        assert_eq!(compare(STRICT, &[output], result).is_some(), rules == STRICT, "{result}");
    }
    for [output, result] in WRONG {
        let rules = Rules { lenient: true, any_order: true, ..NEAR };
        assert_eq!(compare(rules, &[output], result), None, "{result}");
    }
}

#[test]
fn other_cases_only_decide_whether_a_lone_item_is_a_list() {
    assert!(compare(STRICT, &["1", "1 2 4"], "[1]").is_some());
    assert!(compare(STRICT, &["#", "#\n##"], "['#']").is_some());

    let all = ALLOWED.iter().map(|row| [row.1, row.2]).chain(EXACT).chain(WRONG);
    let (all, mut rng): (Vec<[&str; 2]>, _) = (all.collect(), Rng::new(1));
    for _ in 0..5_000 {
        let ([output, result], [other, _]) = (rng.pick(&all), rng.pick(&all));
        let rules = rng.pick(&[STRICT, LENIENT, NEAR, ANY_ORDER]);
        let is_exception = other.contains('\n') || other.starts_with("1 ");
        if !is_exception {
            assert_eq!(compare(rules, &[output], result), compare(rules, &[output, other], result));
        }
    }
}

#[test]
fn long_lists_are_paired_off_in_spite_of_noise() {
    let list = |noise: f64| {
        (0..2_000).map(move |n| format!("({}, {n})", f64::from(n % 3) + noise * f64::from(n % 7)))
    };
    let [output, result] = [list(0.0).collect(), Rng::new(1).shuffled(list(1e-13))];
    let [output, result] =
        [output, result].map(|items: Vec<String>| format!("[{}]", items.join(",")));
    assert_eq!(compare(ANY_ORDER, &[&output], &result), Some([Noise, Order].into()));
}
