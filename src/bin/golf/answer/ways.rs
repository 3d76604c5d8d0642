//! The ordered list of ways in which an answer may take its input.
//!
//! Each step of [`ways`] turns every way so far into its alternatives, the usual one first. So what a
//! later step varies is tried sooner.

use super::function::{Dialect, Function, Type, arguments};
use super::way::{Place, Spelling, Terms, Way};
use std::sync::Arc;

/// Up to this many arguments, each is tried as a value and as text on its own.
const MOST_MIXED: usize = 3;

/// What the list depends on, other than the answer.
pub struct Challenge<'a> {
    pub inputs: Vec<&'a str>,
    /// If the inputs number the terms of a sequence, the first of those numbers.
    pub first_term: Option<u8>,
    /// Whether a function may also give all the terms up to a case.
    pub takes_several_terms: bool,
    /// Whether the one case is an output alone.
    pub has_no_input: bool,
}

pub fn ways(function: Option<Function>, challenge: &Challenge) -> Vec<Way> {
    type Step = fn(Way, &Challenge) -> Vec<Way>;
    let (start, steps): (Way, &[Step]) = match function {
        None => (Way::default(), &[decoration, terms]),
        Some(function) if matches!(function.dialect, Dialect::Rust { .. }) => (
            Way::default().with_function(function),
            &[decoration, spelled_out, as_typed, buffer, terms],
        ),
        Some(function) => (
            Way { function: Some(Arc::new(function)), ..Way::default() },
            &[decoration, spelled_out, arity, value_or_text, big_ints, terms, in_place],
        ),
    };
    // An endless iterator comes first, since any other way would wait for its end.
    let mut ways = Vec::from_iter(without_input(&start, challenge));
    if ways.is_empty() || !challenge.has_no_input {
        ways.extend(steps.iter().fold(vec![start], |ways, step| {
            ways.into_iter().flat_map(|way| step(way, challenge)).collect()
        }));
    }
    ways
}

/// A copy of the `way` with a change, and with the clause that says so.
fn but(way: &Way, clause: &str, change: impl FnOnce(&mut Way)) -> Way {
    let mut other = way.clone();
    other.clauses.extend((!clause.is_empty()).then(|| clause.to_owned()));
    change(&mut other);
    other
}

/// A function is first called without the `f(…)` or `n =` that is on every input. A program first
/// gets the input as it was typed.
fn decoration(way: Way, challenge: &Challenge) -> Vec<Way> {
    if !challenge.inputs.iter().all(|input| arguments::without_decoration(input).is_some()) {
        vec![way]
    } else if way.function.is_some() {
        vec![
            but(&way, "", |way| way.drops_decoration = true),
            but(&way, "gets the names in its input too", |_| ()),
        ]
    } else {
        vec![
            way.clone(),
            but(&way, "takes only the values, without their names", |way| {
                way.drops_decoration = true
            }),
        ]
    }
}

fn without_input(way: &Way, challenge: &Challenge) -> Option<Way> {
    let function = way.function.as_deref()?;
    let is_endless = challenge.takes_several_terms && function.may_ignore_input;
    let mut way = (is_endless || challenge.has_no_input).then(|| way.clone())?;
    if !matches!(function.dialect, Dialect::Rust { .. }) {
        way.types = vec![Type::Any; *function.arity.start()];
    }
    (way.terms, way.listed_first) =
        (is_endless.then_some(Terms::Endless), challenge.first_term.unwrap_or(1));
    let clause = if way.types.is_empty() { "takes no input" } else { "takes an unused argument" };
    Some(but(&way, clause, |way| way.takes_no_input = true))
}

/// Term n as the cases number it; then in the other numbering; then the first n terms.
fn terms(way: Way, challenge: &Challenge) -> Vec<Way> {
    let Some(first) = challenge.first_term else { return vec![way] };
    let several = (challenge.takes_several_terms && way.function.is_some()).then_some(Terms::First);
    let all = [Terms::Nth(first), Terms::Nth(1 - first)].into_iter().chain(several);
    all.map(|terms| Way { terms: Some(terms), listed_first: first, ..way.clone() }).collect()
}

/// A number as a list of its digits, or a text as a list of its code points.
fn spelled_out(way: Way, challenge: &Challenge) -> Vec<Way> {
    let mut ways = vec![way.clone()];
    for (spelling, noun) in [(Spelling::Digits, "digits"), (Spelling::CodePoints, "code points")] {
        let applies = |input: &&str| spelling.apply(&way.input(input)).is_some();
        if challenge.first_term.is_none() && challenge.inputs.iter().all(applies) {
            ways.push(but(&way, &format!("takes its input as {noun}"), |way| {
                way.spelling = Some(spelling)
            }));
        }
    }
    ways
}

fn as_typed(way: Way, _: &Challenge) -> Vec<Way> {
    let other = way
        .spelling
        .is_none()
        .then(|| but(&way, "takes its input as text", |way| way.is_as_typed = true));
    [way].into_iter().chain(other).collect()
}

fn buffer(way: Way, _: &Challenge) -> Vec<Way> {
    let is_buffer = matches!(way.types.last(), Some(Type::Reference { is_mutable: true, to }) if matches!(**to, Type::Vec(_) | Type::String));
    let other =
        is_buffer.then(|| but(&way, "takes an empty buffer last", |way| way.place = Place::Buffer));
    [way].into_iter().chain(other).collect()
}

/// The required parameters; then curried; then fewer or more. `--type` fixes the number.
fn arity(way: Way, challenge: &Challenge) -> Vec<Way> {
    let function = way.function.as_deref().expect("only a function has parameters");
    let first = (*function.arity.start()).max(1).min(*function.arity.end());
    let (usual, each) = if function.groups.len() > 1 {
        return vec![way.with_function(function.clone())];
    } else if let [types] = &function.groups[..] {
        let typed = but(&way, "", |way| way.types = types.clone());
        (typed.clone(), typed)
    } else {
        let pieces =
            arguments::split(way.input(challenge.inputs[0]).trim_end(), &|found| found > 1)
                .map_or(1, |found| found.len());
        let pieces = pieces.min(first.max(MOST_MIXED) + 1);
        let each =
            but(&way, "", |way| (way.types, way.is_variadic) = (vec![Type::Any; pieces], true));
        (but(&way, "", |way| way.types = vec![Type::Any; first]), each)
    };
    let mut ways = vec![usual];
    if each.types.len() > first && first > 0 {
        ways.extend(
            [1, usize::MAX].map(|later| but(&each, "", |way| way.group_sizes = vec![first, later])),
        );
    }
    if each.is_variadic {
        ways.push(but(&each, "takes each value as an argument", |_| ()));
    }
    // JavaScript lets a call leave out any parameter. For a lone value, that is the plainer way.
    if each.is_variadic && first > 1 && function.dialect == Dialect::JavaScript {
        let whole = but(&way, "takes its input as one argument", |way| way.types = vec![Type::Any]);
        ways.insert(if each.types.len() == 1 { 1 } else { ways.len() }, whole);
    }
    ways
}

/// Each argument as its value, or as its text. A lone one may also be a list of its words.
fn value_or_text(way: Way, challenge: &Challenge) -> Vec<Way> {
    let count = way.types.len();
    if way.types.iter().any(|of| *of != Type::Any) {
        let strings: Vec<usize> =
            (0..count).filter(|&index| way.types[index].is_string()).collect();
        return as_typed(but(&way, &as_strings(&strings, count), |_| ()), challenge);
    } else if count == 0 || challenge.first_term.is_some() || way.spelling.is_some() {
        return vec![way];
    }
    let with_strings = |strings: Vec<usize>| {
        but(&way, &as_strings(&strings, count), |way| {
            strings.iter().for_each(|&index| way.types[index] = Type::Str)
        })
    };
    let text = with_strings((0..count).collect());
    let mut ways = vec![way.clone(), text.clone()];
    let mixes = 1..if count <= MOST_MIXED { (1 << count) - 1 } else { 0 };
    ways.extend(mixes.map(|bits: usize| {
        with_strings((0..count).filter(|index| bits >> index & 1 == 1).collect())
    }));
    if count == 1 && !way.is_variadic {
        let list_of = |item: Type| Type::Vec(Box::new(item));
        let mut lists = vec![
            ("values", Type::Any),
            ("strings", Type::Str),
            ("characters", Type::Scalar("char".to_owned())),
        ];
        lists.extend(
            challenge
                .inputs
                .iter()
                .any(|input| input.trim_end().contains('\n'))
                .then(|| ("rows", list_of(Type::Any))),
        );
        for (noun, item) in lists {
            ways.push(but(&way, &format!("takes a list of {noun}"), |way| {
                way.types = vec![list_of(item)]
            }));
        }
    }
    ways.push(but(&text, "keeps any quotes", |way| way.is_as_typed = true));
    ways
}

/// The clause for the arguments at these indices, of `count` in all.
fn as_strings(indices: &[usize], count: usize) -> String {
    let numbers: Vec<String> = indices.iter().map(|index| (index + 1).to_string()).collect();
    match numbers.len() {
        0 => String::new(),
        1 if count == 1 => "takes its input as a string".to_owned(),
        all if all == count => "takes its arguments as strings".to_owned(),
        1 => format!("takes argument {} as a string", numbers[0]),
        _ => format!("takes arguments {} as strings", numbers.join(" and ")),
    }
}

fn big_ints(way: Way, _: &Challenge) -> Vec<Way> {
    let other = but(&way, "takes BigInts", |way| way.takes_big_ints = true);
    match way.function.as_ref().map(|function| function.dialect) {
        Some(Dialect::JavaScript) if way.types.iter().any(|of| of.to_string().contains("128")) => {
            vec![other]
        }
        Some(Dialect::JavaScript) if way.spelling.is_none() => vec![way, other],
        _ => vec![way],
    }
}

fn in_place(way: Way, _: &Challenge) -> Vec<Way> {
    vec![way.clone(), but(&way, "", |way| way.place = Place::Argument)]
}
