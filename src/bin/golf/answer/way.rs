//! A way for an answer to take its input. `ways` lists them, and the judge keeps the first that passes.

use super::function::{Call, Dialect, Function, Style, Type, arguments};
use crate::console::count;
use crate::value::{Value, check_limits};
use std::borrow::Cow;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Way {
    /// `None` for a whole program.
    pub function: Option<Arc<Function>>,
    /// Whether `f(…)` or `n =` is taken off the input.
    pub(super) drops_decoration: bool,
    /// How a lone number or text is turned into a row of numbers.
    pub(super) spelling: Option<Spelling>,
    pub terms: Option<Terms>,
    /// The number that the cases give to the first term.
    pub(super) listed_first: u8,
    /// Whether a function gets no argument, or one that it ignores.
    pub takes_no_input: bool,
    /// Whether text keeps its quotes, and digits are text for a list of bytes.
    pub is_as_typed: bool,
    pub(super) types: Vec<Type>,
    /// Whether there are as many arguments as the input has pieces. The last type then repeats.
    pub(super) is_variadic: bool,
    /// For a curried function, how many arguments each call takes. The last number repeats.
    pub(super) group_sizes: Vec<usize>,
    pub(super) takes_big_ints: bool,
    pub place: Place,
    /// How it differs from the first way, as in "it takes BigInts".
    pub clauses: Vec<String>,
}

/// Where a function that prints nothing puts its result.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    /// For a Rust function that returns `()`, that means its first `&mut` argument.
    #[default]
    Returned,
    /// In its first argument.
    Argument,
    /// In its last argument, which starts empty.
    Buffer,
}

#[derive(Clone, Copy)]
pub(super) enum Spelling {
    Digits,
    CodePoints,
}

impl Spelling {
    /// `None` if the input is of another kind.
    pub(super) fn apply(self, input: &str) -> Option<String> {
        let input = input.strip_suffix('\n').unwrap_or(input);
        let numbers: Option<Vec<u32>> = match (self, Value::in_case(input)) {
            (Self::Digits, _) => input.chars().map(|digit| digit.to_digit(10)).collect(),
            (_, Some(Value::Text(text))) => Some(text.chars().map(u32::from).collect()),
            (_, value) => value.is_none().then(|| input.chars().map(u32::from).collect()),
        };
        Some(format!("{:?}\n", numbers?))
    }
}

/// How an answer gives the terms of a sequence.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    /// Term n, where the first term has this number.
    Nth(u8),
    /// The first n terms.
    First,
    /// An iterator of them all, with no input.
    Endless,
}

impl Terms {
    /// It follows the form of an answer, or the number of cases.
    pub fn phrase(self) -> String {
        match self {
            Self::Nth(first) => format!(", counting from {first}"),
            Self::First => ", giving the first n terms".to_owned(),
            Self::Endless => ", giving the terms one after another".to_owned(),
        }
    }
}

impl Way {
    /// Which term of a sequence a case is, counting from 1.
    pub fn position(&self, input: &str) -> Option<i64> {
        input.trim().parse::<i64>().ok()?.checked_add(1 - i64::from(self.listed_first))
    }

    /// How many terms the answer must give for a case, if it gives the earlier ones too.
    pub fn term_count(&self, input: &str) -> Option<usize> {
        self.terms
            .filter(|terms| !matches!(terms, Terms::Nth(_)))
            .and(self.position(input)?.try_into().ok())
    }

    /// How many items are taken from an endless iterator.
    pub(super) fn items_to_take(&self, input: &str) -> Option<usize> {
        (self.terms == Some(Terms::Endless)).then(|| self.term_count(input).unwrap_or(1))
    }

    /// A case's input with the answer's own numbering.
    pub fn renumbered<'a>(&self, input: &'a str) -> Cow<'a, str> {
        match (self.terms, self.position(input)) {
            _ if self.takes_no_input => "".into(),
            (Some(Terms::Nth(0)), Some(position)) => {
                format!("{}\n", position.saturating_sub(1)).into()
            }
            (Some(_), Some(position)) => format!("{position}\n").into(),
            _ => input.into(),
        }
    }

    /// A case's input as the answer takes it.
    pub fn input<'a>(&self, input: &'a str) -> Cow<'a, str> {
        let input =
            match self.drops_decoration.then(|| arguments::without_decoration(input)).flatten() {
                Some(bare) => (bare + "\n").into(),
                None => self.renumbered(input),
            };
        self.spelling.and_then(|spelling| spelling.apply(&input)).map_or(input, Cow::Owned)
    }

    /// What a program or a harness reads. It fails if the input does not fit the parameters.
    pub fn stdin<'a>(&self, input: &'a str) -> Result<Cow<'a, [u8]>, String> {
        Ok(match (&self.function, self.input(input)) {
            (Some(function), _) => function.harness_input(self, &self.call_for(input)?).into(),
            (None, Cow::Borrowed(input)) => input.as_bytes().into(),
            (None, Cow::Owned(input)) => input.into_bytes().into(),
        })
    }

    /// The call for an `input` that fits, as the language writes it. `None` for a program.
    pub fn call(&self, input: &str) -> Option<String> {
        Some(self.function.as_ref()?.call(self, &self.call_for(input).ok()?))
    }

    /// A function's header, and a footer for people. It is given a label and an input for each call.
    pub fn demonstration(&self, calls: &[(String, &str)], style: &Style) -> Option<[String; 2]> {
        let calls =
            calls.iter().map(|(label, input)| (&**label, self.call_for(input).unwrap_or_default()));
        Some(self.function.as_ref()?.demonstration(self, &calls.collect::<Vec<_>>(), style))
    }

    /// For a post, such as "curried closure".
    pub fn form(&self) -> Option<String> {
        Some(format!(
            "{}{}",
            if self.is_curried() { "curried " } else { "" },
            self.function.as_ref()?.form
        ))
    }

    pub fn is_without_arguments(&self) -> bool {
        self.takes_no_input && self.types.is_empty()
    }

    pub fn is_curried(&self) -> bool {
        self.group_sizes.len() > 1
    }

    /// The same way for another version of a Rust function, whose parameters may differ.
    pub fn with_function(&self, function: Function) -> Self {
        let (types, group_sizes) =
            (function.groups.concat(), function.groups.iter().map(Vec::len).collect());
        Self { types, group_sizes, function: Some(Arc::new(function)), ..self.clone() }
    }

    fn call_for(&self, input: &str) -> Result<Call, String> {
        Ok(Call { arguments: self.arguments(input)?, items: self.items_to_take(input) })
    }

    fn arguments(&self, input: &str) -> Result<Vec<Value>, String> {
        if self.takes_no_input {
            let unused = |of_type| {
                ["null", "0", "()", "false"]
                    .iter()
                    .find_map(|text| arguments::read(text, of_type, false).ok())
            };
            let ignores_all =
                self.function.as_ref().is_some_and(|function| function.may_ignore_input);
            let arguments = self
                .types
                .iter()
                .map(unused)
                .collect::<Option<Vec<Value>>>()
                .filter(|_| ignores_all);
            return arguments.ok_or(
                "there is no input, so a function must take no argument, or one that it ignores"
                    .to_owned(),
            );
        }
        check_limits(input)?;
        let input = self.input(input);
        let input = input.strip_suffix('\n').unwrap_or(&input);
        let wanted = self.types.len().saturating_sub(usize::from(self.place == Place::Buffer));
        let pieces = match wanted {
            _ if self.is_variadic => {
                let lone = || Vec::from_iter(Some(input).filter(|input| !input.is_empty()));
                Some(arguments::split(input, &|found| found > 1).unwrap_or_else(lone))
            }
            1 => Some(vec![input]),
            _ => arguments::split(input, &|found| found == wanted),
        };
        let fits = |pieces: &Vec<&str>| match &self.function {
            Some(function) if !self.is_curried() => {
                function.arity.contains(&pieces.len()) || function.dialect == Dialect::JavaScript
            }
            _ => !self.is_variadic || pieces.len() > self.group_sizes[0],
        };
        let pieces = pieces
            .map(|pieces| [pieces, vec![""; usize::from(self.place == Place::Buffer)]].concat());
        let pieces = pieces.filter(fits).ok_or_else(|| {
            format!(
                "{:?} does not split into {}",
                format!("{input:.60}"),
                count(wanted, "argument")
            )
        })?;
        let types = self.types.iter().chain(self.types.last().into_iter().cycle());
        pieces
            .iter()
            .zip(types)
            .map(|(piece, of_type)| arguments::read(piece, of_type, self.is_as_typed))
            .collect()
    }

    /// The arguments of each call in `f(1)(2, 3)`.
    pub(super) fn groups<'a, T>(&self, mut arguments: &'a [T]) -> Vec<&'a [T]> {
        let mut groups: Vec<&[T]> = Vec::new();
        while groups.len() < self.group_sizes.len().max(1) || !arguments.is_empty() {
            let size = self.group_sizes.get(groups.len()).or(self.group_sizes.last());
            let group;
            (group, arguments) =
                arguments.split_at(size.map_or(arguments.len(), |&size| size.min(arguments.len())));
            groups.push(group);
        }
        groups
    }

    /// Which argument holds the result, if one does.
    pub(super) fn result_index(&self) -> usize {
        match self.place {
            Place::Buffer => self.types.len() - 1,
            _ => self.types.iter().position(Type::can_hold_result).unwrap_or(0),
        }
    }
}
