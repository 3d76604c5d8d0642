//! Shorter ways to write a constant.

use crate::rust::expression::{binary_precedence, whole_expression};
use crate::rust::syntax::{is_number, token_at, token_before};
use crate::shave::edit::Edit;

/// Computes an operator between two plain integers.
pub fn fold_constants(code: &[String]) -> Vec<Edit> {
    let fold = |start: usize| {
        let [a, b] = [start, start + 2].map(|at| token_at(code, at).parse::<u32>().ok());
        let (a, b) = (a?, b?);
        let value = match token_at(code, start + 1) {
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => a.checked_mul(b),
            "/" => a.checked_div(b),
            "%" => a.checked_rem(b),
            "<<" => a.checked_mul(1_u32.checked_shl(b)?),
            _ => None,
        }?;
        whole_expression(code, start..start + 3)?;
        Some(Edit::replace(code, start..start + 3, vec![value.to_string()]).ordinary_if(true))
    };
    (0..code.len()).filter_map(fold).collect()
}

/// Writes `1_000.0` as `1e3`, `2.50` as `2.5`, `0xFF` as `255` and `b'a'` as `97`, and drops a suffix.
pub fn shorter_literals(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in code.iter().enumerate() {
        let mut offer = |new: String, is_ordinary: bool| {
            edits.push(Edit::replace(code, at..at + 1, vec![new]).ordinary_if(is_ordinary));
        };
        if let [b'b', b'\'', byte, b'\''] = token.as_bytes() {
            // Beside an operator and a variable, the number gets the variable's type.
            let is_operator = |token: &str| binary_precedence(token).is_some();
            offer(
                byte.to_string(),
                is_operator(token_before(code, at))
                    && !matches!(token_before(code, at), "=" | "|" | "||" | "&"),
            );
        } else if !is_number(token) || token_before(code, at) == "." {
            continue;
        } else if let Some(Ok(number)) =
            token.strip_prefix("0x").map(|digits| u64::from_str_radix(digits, 16))
        {
            offer(number.to_string(), true);
        } else if let Some(end) = token.find(['u', 'i', 'f']).filter(|_| !token.starts_with("0x")) {
            let digits = token[..end].replace('_', "");
            offer(format!("{digits}{}", &token[end..]), true);
            let point = if token.contains('f') && !digits.contains(['.', 'e']) { "." } else { "" };
            offer(digits + point, token.ends_with("i32") || token.ends_with("f64"));
        } else if let Some(number) =
            token.replace('_', "").parse::<f64>().ok().filter(|_| token.contains(['.', 'e']))
        {
            offer(format!("{number:e}"), true);
            offer(
                if number.fract() == 0.0 { format!("{number}.") } else { number.to_string() },
                true,
            );
        } else {
            offer(token.replace('_', ""), true);
        }
    }
    edits
}
