//! Shows how a result differs from the expected output.

use super::excerpt;
use crate::judge::{CaseResult, common_lines, has_several_lines};
use crate::value::{ListKind, Value};
use std::borrow::Cow;

/// The lines of a report's two rows.
pub fn expected_and_actual(result: &CaseResult) -> [Vec<String>; 2] {
    if let Some((expected, actual)) = as_texts(result) {
        let line = common_lines(&actual, expected.as_bytes(), result.comparer.rules.lenient);
        // If the text is right and something else is wrong, show its last line.
        let line = line.saturating_sub(result.is_output_right().into());
        return excerpt::compare(line, expected.as_bytes(), &actual);
    }
    let returned = result.returned.as_ref().expect("what is printed is text");
    let truth = match (Value::parse(result.case.expected()), returned.truth) {
        (Some(Value::Truth(_)), Some(true)) => ", which is truthy",
        (Some(Value::Truth(_)), Some(false)) => ", which is falsy",
        _ => "",
    };
    [result.case.all_expected(), format!("{}{truth}", returned.notation)]
        .map(|text| excerpt::first_lines(&text, 3))
}

/// The expected output and the result, if the result is text or a grid of characters.
fn as_texts(result: &CaseResult) -> Option<(Cow<'_, str>, Cow<'_, [u8]>)> {
    let (typed, stdout) = (result.case.expected(), &result.output.stdout);
    let with_newline = |text: &str| format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
    if result.way.function.is_none() {
        return Some((typed.into(), stdout.into()));
    }
    let (expected, is_text) = match Value::parse(typed) {
        Some(Value::Text(contents)) => (with_newline(&contents), true),
        Some(Value::Truth(_)) if result.returned.is_some() => return None,
        value => (typed.to_owned(), value.is_none()),
    };
    let printable = |row: &Value| row.spelled().filter(|text| !text.contains(char::is_control));
    let actual = match result.returned.as_ref().map(|returned| &returned.value) {
        None if stdout.is_empty() => String::new(),
        None | Some(Value::Text(_)) => with_newline(&String::from_utf8_lossy(stdout)),
        Some(list @ Value::List(ListKind::Characters, _))
            if is_text && list.spelled().is_some() =>
        {
            with_newline(&list.spelled()?)
        }
        Some(rows) if has_several_lines(typed) => rows.joined_lines(printable)?,
        Some(_) => return None,
    };
    Some((expected.into(), actual.into_bytes().into()))
}

/// What a wrong output differs in, if that is only white space, letter case or extra lines.
pub fn small_difference(result: &CaseResult) -> Option<&'static str> {
    fn visible(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| !c.is_whitespace())
    }
    let lower_case = |c: char| c.to_ascii_lowercase();
    let (expected, actual) =
        as_texts(result).filter(|_| result.has_wrong_output() && result.conflict.is_none())?;
    let (expected, actual) = (&*expected, str::from_utf8(&actual).ok()?);
    let mut printed = actual.lines();
    if visible(actual).eq(visible(expected)) {
        Some("white space")
    } else if actual.eq_ignore_ascii_case(expected) {
        Some("letter case")
    } else if visible(actual).map(lower_case).eq(visible(expected).map(lower_case)) {
        Some("white space and letter case")
    } else {
        expected.lines().all(|line| printed.any(|other| other == line)).then_some("extra lines")
    }
}
