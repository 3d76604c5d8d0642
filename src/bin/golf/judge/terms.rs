//! Compares a result that holds the first terms of a sequence with the cases, term by term.

use super::compare::{Comparer, Needed};
use super::options::Rules;
use super::result::CaseResult;
use crate::answer::{Delivery, Returned, Terms, Type};
use crate::console::count;
use crate::puzzles::Case;
use crate::value::{Value, split_outside_brackets};

/// The allowances with which the `result` has `length` terms and agrees with each of the `cases`
/// among those, or else what is wrong. Printed terms are set off by commas or white space.
pub fn compare(
    result: &CaseResult,
    rules: Rules,
    length: usize,
    cases: &[Case],
) -> Result<Needed, String> {
    let printed = String::from_utf8_lossy(&result.output.stdout);
    let is_iterator = matches!(result.delivery(), Some(Delivery::Iterator | Delivery::Rows));
    let terms: Vec<(String, Option<Returned>)> =
        match result.returned.as_ref().map(|returned| &returned.value) {
            _ if result.way.terms == Some(Terms::Endless) && !is_iterator => {
                return Err("it returns no iterator".to_owned());
            }
            Some(Value::List(_, items)) => {
                let returned =
                    |item: &Value| Returned { value: item.clone(), ..Returned::new("", Type::Any) };
                items.iter().map(|item| (item.as_words() + "\n", Some(returned(item)))).collect()
            }
            None | Some(Value::Text(_)) => {
                let words = split_outside_brackets(&printed, &[',', ' ', '\n']);
                words
                    .into_iter()
                    .filter(|word| !word.is_empty())
                    .map(|word| (word.to_owned(), None))
                    .collect()
            }
            Some(_) => return Err("it gives no list of terms".to_owned()),
        };
    if terms.len() != length {
        return Err(format!("it gives {} where {length} are needed", count(terms.len(), "term")));
    }
    let mut needed = Needed::new();
    for case in cases {
        let index = result.way.term_count(&case.input).and_then(|position| position.checked_sub(1));
        let Some((index, (text, returned))) =
            index.and_then(|index| Some((index, terms.get(index)?)))
        else {
            continue;
        };
        let right =
            Comparer { rules, ..result.comparer }.case(case, text.as_bytes(), returned.as_ref());
        needed.extend(
            right.ok_or_else(|| {
                format!("item {} should be {:.60}", index + 1, case.all_expected())
            })?,
        );
    }
    Ok(needed)
}
