//! What all the inputs of a puzzle have in common.

use super::{Value, as_integer, values};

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
            }
        }
        let text = Self { has_several_lines: column.has_several_lines, ..Self::default() };
        if has_text || !column.holds_values { text } else { column }
    }
}
