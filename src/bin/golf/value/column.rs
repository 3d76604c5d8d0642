//! What all the inputs, or all the outputs, of a puzzle have in common.

use super::{ListKind, Value, as_integer, rows, values};

#[derive(Clone, Copy, Default)]
pub struct Column {
    /// Otherwise each cell is bare text, so `0007` beside `zz` is no number.
    pub holds_values: bool,
    /// How many values each cell has, if all have equally many.
    pub count: Option<usize>,
    pub has_list: bool,
    pub has_several_lines: bool,
    /// Whether a cell has several lines, and more values than lines.
    pub is_grid: bool,
    /// Whether an integer is too large for a float to hold exactly.
    pub has_large_integer: bool,
    /// The most decimal places that a number shows.
    pub decimals: i32,
}

impl Column {
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut column = Self::default();
        let mut has_text = false;
        for (index, cell) in cells.into_iter().enumerate() {
            column.has_several_lines |= cell.trim_end().contains('\n');
            let Some(found) = values(cell) else {
                has_text = true;
                continue;
            };
            column.holds_values |= !found.is_empty();
            column.count =
                Some(found.len()).filter(|&count| index == 0 || column.count == Some(count));
            column.is_grid |= (2..found.len()).contains(&cell.trim_end().lines().count());
            column.has_list |= found.iter().any(|value| matches!(value, Value::List(..)));
            for number in found.iter().flat_map(Value::numbers) {
                let is_exact =
                    |digits: &str| digits.parse().is_ok_and(|n: i64| n.unsigned_abs() <= 1 << 53);
                column.has_large_integer |= as_integer(number).is_some_and(|n| !is_exact(n));
                column.decimals = column.decimals.max(decimals(number));
            }
        }
        let text = Self { has_several_lines: column.has_several_lines, ..Self::default() };
        if has_text || !column.holds_values { text } else { column }
    }

    /// A cell as a value. If the cells differ in their number of values, each is a list, and
    /// if some have several lines, each is a list of rows.
    pub fn value(&self, cell: &str) -> Value {
        match values(cell).filter(|_| self.holds_values) {
            Some(mut found) if self.count == Some(1) && found.len() == 1 => found.remove(0),
            Some(found) if self.has_several_lines => {
                Value::List(ListKind::Row, rows(cell).unwrap_or(found))
            }
            Some(found) => Value::List(ListKind::Row, found),
            None => Value::Text(cell.strip_suffix('\n').unwrap_or(cell).to_owned()),
        }
    }
}

/// 3 for `0.125`, and also for `1.25e-1`.
fn decimals(number: &str) -> i32 {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let shown = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    (shown as i32).saturating_sub(exponent.parse().unwrap_or(0))
}
