//! Finds the shortest Rust expressions in one variable that give a table of values.
//!
//! Expressions are listed by length, each made from shorter ones. Of those with the same values,
//! only the first is kept for making longer ones. So `1+x` is dropped once `x+1` is known.

use crate::rust::expression::{AND, ATOM, OR, PREFIX, PRODUCT, Precedence, SHIFT, SUM, XOR};
use std::collections::HashMap;

const LARGEST_LITERAL: u8 = 99;
/// Longer expressions are too many to keep, and are made again whenever they are needed.
const LONGEST_KEPT: usize = 6;
/// How many rows decide whether two expressions have the same values. A match must fit all rows.
const COMPARED_ROWS: usize = 24;
/// How many matches are collected, and how many of them are returned.
const MOST_COLLECTED: usize = 100;
const MOST_RETURNED: usize = 4;

/// A byte of an expression's postfix code. One up to [`LARGEST_LITERAL`] stands for that number.
type Symbol = u8;
const VARIABLE: Symbol = 100;
const BRACKETS: Symbol = 101;
const NOT: Symbol = 102;
const NEGATE: Symbol = 103;
/// The symbols from this one on are the rows of `OPERATORS`.
const FIRST_BINARY: Symbol = 104;

struct Operator {
    text: &'static str,
    precedence: Precedence,
    /// Before the result is cut to the type's width. `None` where Rust would panic.
    apply: fn(IntType, i64, i64) -> Option<i64>,
}

const OPERATORS: [Operator; 10] = [
    Operator { text: "+", precedence: SUM, apply: |_, a, b| Some(a.wrapping_add(b)) },
    Operator { text: "-", precedence: SUM, apply: |_, a, b| Some(a.wrapping_sub(b)) },
    Operator { text: "*", precedence: PRODUCT, apply: |_, a, b| Some(a.wrapping_mul(b)) },
    Operator { text: "/", precedence: PRODUCT, apply: |of, a, b| Some(of.divide(a, b)?.0) },
    Operator { text: "%", precedence: PRODUCT, apply: |of, a, b| Some(of.divide(a, b)?.1) },
    Operator { text: "&", precedence: AND, apply: |_, a, b| Some(a & b) },
    Operator { text: "|", precedence: OR, apply: |_, a, b| Some(a | b) },
    Operator { text: "^", precedence: XOR, apply: |_, a, b| Some(a ^ b) },
    Operator { text: "<<", precedence: SHIFT, apply: |of, a, b| Some(a << of.shift(b)) },
    Operator { text: ">>", precedence: SHIFT, apply: |of, a, b| Some(of.shift_right(a, b)) },
];

impl Operator {
    fn of(symbol: Symbol) -> &'static Self {
        &OPERATORS[usize::from(symbol - FIRST_BINARY)]
    }
}

/// An integer type of up to 64 bits. Its values are held in an `i64`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct IntType {
    pub bits: u32,
    pub is_signed: bool,
}

/// The values that the variable took, each with the value that the expression must give.
pub struct Table {
    pub int_type: IntType,
    pub rows: Vec<(i64, i64)>,
}

#[derive(Clone, Copy)]
struct Expression {
    /// The symbols in postfix order, with the first in the lowest byte.
    code: u128,
    symbols: u8,
    precedence: Precedence,
    has_variable: bool,
    /// The values in the table's first two rows, which rule out nearly all expressions.
    first_values: [i64; 2],
}

/// The shortest expressions of up to `longest` bytes that fit the table, with `x` as the variable.
/// The table must have at least two rows. It gives up once `cancel` returns true.
pub fn search(table: &Table, longest: usize, cancel: fn() -> bool) -> Vec<String> {
    let mut lister = Lister { table, kept: vec![Vec::new()], cancel };
    let mut best_precedence: HashMap<u64, Precedence> = HashMap::new();
    let wanted = [table.rows[0].1, table.rows[1].1];
    for length in 1..=longest {
        let mut matches: Vec<String> = Vec::new();
        let mut distinct: Vec<Expression> = Vec::new();
        let is_worth_keeping = length <= LONGEST_KEPT && length < longest;
        lister.make(length, (!is_worth_keeping).then_some(wanted), &mut |expression| {
            if expression.first_values == wanted
                && matches.len() < MOST_COLLECTED
                && lister.fits(expression)
            {
                matches.push(expression.to_rust());
            }
            // An expression with known values is still of use if it needs fewer brackets.
            if is_worth_keeping && let Some(values) = lister.hash_of_values(expression) {
                let best = best_precedence.entry(values).or_default();
                if expression.precedence > *best {
                    *best = expression.precedence;
                    distinct.push(*expression);
                }
            }
        });
        if !matches.is_empty() {
            // A variable that is used only once can be inlined later.
            matches.sort_by_key(|formula| formula.matches('x').count());
            matches.truncate(MOST_RETURNED);
            return matches;
        }
        if is_worth_keeping {
            lister.kept.push(distinct);
        }
    }
    Vec::new()
}

struct Lister<'a> {
    table: &'a Table,
    /// For each length so far, the expressions with distinct values.
    kept: Vec<Vec<Expression>>,
    cancel: fn() -> bool,
}

type Visit<'a> = &'a mut dyn FnMut(&Expression);

impl Lister<'_> {
    /// Visits the expressions of this length that can be operands.
    fn operands(&self, length: usize, visit: Visit) {
        match self.kept.get(length) {
            Some(kept) => kept.iter().take_while(|_| !(self.cancel)()).for_each(visit),
            None => self.make(length, None, visit),
        }
    }

    /// Makes every expression of this length. If `wanted` is given, binary expressions with other
    /// first values are skipped, which saves most of the time.
    fn make(&self, length: usize, wanted: Option<[i64; 2]>, visit: Visit) {
        let rows = &self.table.rows;
        if length == 1 {
            visit(&Expression::leaf(VARIABLE, [rows[0].0, rows[1].0]));
        }
        for literal in (0..=LARGEST_LITERAL).filter(|literal| literal.to_string().len() == length) {
            visit(&Expression::leaf(literal, [literal.into(); 2]));
        }
        self.make_unary(length, visit);
        for (symbol, Operator { text, precedence, .. }) in (FIRST_BINARY..).zip(OPERATORS) {
            for left_length in 1..length.saturating_sub(text.len()) {
                let right_length = length - text.len() - left_length;
                let mut join = |left: &Expression, right: &Expression| {
                    let can_join = left.precedence >= precedence && right.precedence > precedence;
                    if can_join
                        && let Some(joined) = self.binary(left, symbol, precedence, right, wanted)
                    {
                        visit(&joined);
                    }
                };
                // The shorter operand is always among those kept.
                if left_length >= right_length {
                    self.operands(left_length, &mut |left| {
                        self.kept[right_length].iter().for_each(|right| join(left, right))
                    });
                } else {
                    self.operands(right_length, &mut |right| {
                        self.kept[left_length].iter().for_each(|left| join(left, right))
                    });
                }
            }
        }
    }

    fn make_unary(&self, length: usize, visit: Visit) {
        let int_type = self.table.int_type;
        self.operands(length - 1, &mut |operand| {
            for symbol in [NOT, NEGATE] {
                if operand.precedence >= PREFIX && (symbol == NOT || int_type.is_signed) {
                    let first_values =
                        operand.first_values.map(|value| int_type.unary(symbol, value));
                    visit(&Expression { precedence: PREFIX, first_values, ..operand.then(symbol) });
                }
            }
        });
        self.operands(length.saturating_sub(2), &mut |inner| {
            if inner.precedence < PREFIX {
                visit(&Expression { precedence: ATOM, ..inner.then(BRACKETS) });
            }
        });
    }

    #[inline(always)]
    fn binary(
        &self,
        left: &Expression,
        symbol: Symbol,
        precedence: Precedence,
        right: &Expression,
        wanted: Option<[i64; 2]>,
    ) -> Option<Expression> {
        let int_type = self.table.int_type;
        let value = |row: usize| {
            let value = int_type.binary(symbol, left.first_values[row], right.first_values[row])?;
            wanted.is_none_or(|wanted| wanted[row] == value).then_some(value)
        };
        // rustc refuses a constant shift by the type's width or more.
        let is_shift = precedence == SHIFT;
        let is_bad_shift = is_shift && right.first_values[0] as u64 >= int_type.bits.into();
        if !right.has_variable && (!left.has_variable || is_bad_shift) {
            return None;
        }
        let first_values = [value(0)?, value(1)?];
        let code = left.code | right.code << (8 * left.symbols);
        let both = Expression {
            code,
            symbols: left.symbols + right.symbols,
            precedence,
            has_variable: true,
            first_values,
        };
        Some(both.then(symbol))
    }

    fn fits(&self, expression: &Expression) -> bool {
        let int_type = self.table.int_type;
        self.table.rows[2..]
            .iter()
            .all(|&(x, wanted)| expression.value(int_type, x) == Some(wanted))
    }

    /// `None` if the expression would panic in one of the rows.
    fn hash_of_values(&self, expression: &Expression) -> Option<u64> {
        let mut hash: u64 = 0;
        for &(x, _) in self.table.rows.iter().take(COMPARED_ROWS) {
            let value = expression.value(self.table.int_type, x)? as u64;
            hash =
                (hash.rotate_left(23) ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
        }
        Some(hash)
    }
}

impl Expression {
    fn leaf(symbol: Symbol, first_values: [i64; 2]) -> Self {
        Self {
            code: symbol.into(),
            symbols: 1,
            precedence: ATOM,
            has_variable: symbol == VARIABLE,
            first_values,
        }
    }

    /// The same with one more symbol at the end.
    fn then(self, symbol: Symbol) -> Self {
        Self {
            code: self.code | u128::from(symbol) << (8 * self.symbols),
            symbols: self.symbols + 1,
            ..self
        }
    }

    fn value(&self, int_type: IntType, x: i64) -> Option<i64> {
        let (mut stack, mut depth) = ([0; 8], 0);
        for &symbol in &self.code.to_le_bytes()[..self.symbols.into()] {
            match symbol {
                ..=VARIABLE => {
                    stack[depth] = if symbol == VARIABLE { x } else { symbol.into() };
                    depth += 1;
                }
                BRACKETS => {}
                NOT | NEGATE => stack[depth - 1] = int_type.unary(symbol, stack[depth - 1]),
                _ => {
                    depth -= 1;
                    stack[depth - 1] = int_type.binary(symbol, stack[depth - 1], stack[depth])?;
                }
            }
        }
        Some(stack[0])
    }

    fn to_rust(self) -> String {
        let mut stack: Vec<String> = Vec::new();
        for &symbol in &self.code.to_le_bytes()[..self.symbols.into()] {
            let mut pop = || stack.pop().expect("the code is well-formed");
            let text = match symbol {
                ..VARIABLE => symbol.to_string(),
                VARIABLE => "x".to_owned(),
                BRACKETS => format!("({})", pop()),
                NOT => format!("!{}", pop()),
                NEGATE => format!("-{}", pop()),
                _ => {
                    let (right, left) = (pop(), pop());
                    format!("{left}{}{right}", Operator::of(symbol).text)
                }
            };
            stack.push(text);
        }
        stack.concat()
    }
}

impl IntType {
    /// Cuts a value down to the type's width, as overflow does under `-O`.
    #[inline(always)]
    pub fn wrap(self, value: i64) -> i64 {
        let unused = 64 - self.bits;
        if self.is_signed {
            value << unused >> unused
        } else {
            ((value as u64) << unused >> unused) as i64
        }
    }

    fn unary(self, symbol: Symbol, value: i64) -> i64 {
        self.wrap(if symbol == NOT { !value } else { value.wrapping_neg() })
    }

    #[inline(always)]
    fn binary(self, symbol: Symbol, a: i64, b: i64) -> Option<i64> {
        (Operator::of(symbol).apply)(self, a, b).map(|value| self.wrap(value))
    }

    /// The quotient and the remainder. `None` for a division by zero, or of the lowest value by -1.
    fn divide(self, a: i64, b: i64) -> Option<(i64, i64)> {
        if !self.is_signed {
            return Some(((a as u64).checked_div(b as u64)? as i64, (a as u64 % b as u64) as i64));
        }
        let quotient = a.checked_div(b).filter(|&quotient| self.wrap(quotient) == quotient)?;
        Some((quotient, a % b))
    }

    fn shift(self, by: i64) -> u32 {
        by as u32 & (self.bits - 1)
    }

    fn shift_right(self, a: i64, by: i64) -> i64 {
        if self.is_signed { a >> self.shift(by) } else { (a as u64 >> self.shift(by)) as i64 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each table comes from the expression as rustc compiles it, so one at least as short exists.
    #[test]
    fn finds_an_expression_that_is_no_longer_than_a_known_one() {
        macro_rules! check {
            ($type:ty, $inputs:expr, |$x:ident| $known:expr, $text:literal) => {
                let int_type = IntType { bits: <$type>::BITS, is_signed: <$type>::MIN != 0 };
                let rows = $inputs.rev().map(|$x: $type| ($x as i64, $known as i64)).collect();
                let found = search(&Table { int_type, rows }, 7, || false);
                assert!(found.contains(&$text.to_owned()), "{found:?} lacks {}", $text);
            };
        }
        check!(usize, 1..=52, |x| (x - 1) / 13, "x*3/40");
        check!(u32, 1..=12, |x| x.div_ceil(3), "(x+2)/3");
        check!(u8, 0..=255, |x| x.wrapping_mul(37) >> 3, "x*37/8");
        check!(i32, -20..=20, |x| -x % 7 + 3, "3-x%7");
        check!(u64, 1..=30, |x| 97 % x, "97%x");
    }

    #[test]
    fn finds_nothing_for_a_table_without_a_short_formula() {
        let rows = (0..).zip([314, 159, 265, 358, 979, 323, 846]).collect();
        let table = Table { int_type: IntType { bits: 32, is_signed: true }, rows };
        assert_eq!(search(&table, 7, || false), [""; 0]);
    }
}
