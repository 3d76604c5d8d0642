//! Replaces a variable or constant by its value, and drops or moves its type.

use crate::rust::expression::{ATOM, PREFIX, precedence};
use crate::rust::syntax::{Tokens, is_name, is_number, places, token_at, token_before, type_end};
use crate::shave::analysis::{
    self, declarations_of, declared_type, has_any, is_stable, is_use, sets_a_width, variables,
};
use crate::shave::edit::{Edit, Splice, operand, rust};
use crate::shave::format::FormatCall;
use crate::shave::pattern::Pattern;
use std::ops::Range;

/// A `let`, `const` or `static` of one name.
pub struct Binding<'a> {
    pub statement: Range<usize>,
    pub name: &'a str,
    pub is_mutable: bool,
    /// Empty if none is written.
    of_type: &'a [String],
    pub value: Range<usize>,
}

impl<'a> Binding<'a> {
    pub fn all(code: &'a [String]) -> Vec<Self> {
        (0..code.len()).filter_map(|at| Self::at(code, at)).collect()
    }

    fn at(code: &'a [String], start: usize) -> Option<Self> {
        let is_mutable = token_at(code, start + 1) == "mut";
        let at = start + 1 + usize::from(is_mutable);
        let name = code.get(at).filter(|name| is_name(name) && *name != "_")?;
        let of_type = match (code[start].as_str(), token_at(code, at + 1)) {
            ("let" | "const" | "static", ":") => at + 2..type_end(code, at + 2),
            ("let", "=") => at + 1..at + 1,
            _ => return None,
        };
        let end = places(code, of_type.end).find(|&at| token_at(code, at) == ";")?;
        let is_statement = !matches!(token_before(code, start), "if" | "while" | "&&");
        let value = Some(of_type.end + 1..end).filter(|value| !value.is_empty() && is_statement)?;
        Some(Self { statement: start..end + 1, name, is_mutable, of_type: &code[of_type], value })
    }

    /// The places from which the name can be seen, until another `let` in its block hides it.
    fn scope(&self, code: &[String]) -> Vec<usize> {
        let Range { start, end } = self.statement;
        if code[start] != "let" {
            return (0..start).chain(end..code.len()).collect();
        }
        let later = places(code, end).filter(|&at| at < code.len());
        match later.filter_map(|at| Binding::at(code, at)).find(|other| other.name == self.name) {
            Some(other) => (end..other.statement.start).chain(other.value).collect(),
            None => (end..places(code, end).last().unwrap_or(end)).collect(),
        }
    }

    /// Ways to write the value where it is used, and whether each keeps its type.
    fn spellings(&self, code: &[String]) -> Vec<(Tokens, bool)> {
        let value = &code[self.value.clone()];
        let keeps_type = !sets_a_width(code, self.of_type)
            || states_its_type(value)
            || is_arithmetic_in(code, value, self.of_type);
        let mut spellings = vec![(value.to_vec(), keeps_type)];
        spellings.extend(with_type(value, self.of_type).map(|typed| (typed, true)));
        spellings
    }

    /// Whether the value means the same at these `uses` as where it stands.
    fn can_move_to(&self, code: &[String], uses: &[usize]) -> bool {
        let (value, scope) = (&code[self.value.clone()], self.scope(code));
        if declarations_of(code, self.name).iter().any(|at| scope.contains(at)) {
            return false;
        }
        let is_local = code[self.statement.start] == "let";
        let span = if is_local { self.statement.end..self.end_of_uses(code, uses) } else { 0..0 };
        if is_stable(code, self.value.clone(), span) && !self.is_mutable {
            // The uses of a variable settle one type for all its literals. Copies could each get
            // another.
            let has_open_types = (value.iter().any(|token| is_number(token))
                && variables(value).is_empty())
                || has_any(
                    value,
                    &["<<", ">>", "parse", "collect", "sum", "product", "vec", "if", "match", "["],
                );
            return uses.len() == 1 || !has_open_types || !self.of_type.is_empty();
        }
        // `let mut b=a;` makes a copy, and changing that must not change `a`.
        let is_temporary =
            (value[0] != "*" && value.ends_with(&rust(")"))) || variables(value).is_empty();
        if self.is_mutable && !is_temporary {
            return false;
        }
        matches!(uses, &[only] if is_local && self.is_evaluated_next(code, only))
    }

    /// Where the last use is, or if that may be reached again, where its statement ends.
    fn end_of_uses(&self, code: &[String], uses: &[usize]) -> usize {
        let (start, last) = (self.statement.end, uses.last().map_or(0, |last| last + 1));
        let is_repeated = has_any(
            code.get(start..last).unwrap_or_default(),
            &["for", "while", "loop", "|", "||"],
        );
        let mut ends = places(code, start)
            .filter(|&at| at >= last && matches!(token_before(code, at), ";" | "}"));
        if is_repeated { ends.next().unwrap_or(code.len()) } else { last }
    }

    /// Whether the place `at` is the first thing that the next statement evaluates, exactly once.
    fn is_evaluated_next(&self, code: &[String], at: usize) -> bool {
        let between = &code[self.statement.end..at];
        let is_delay =
            has_any(between, &[";", "{", "}", ")", "]", "|", "||", "&&", "while", "loop", "?"]);
        let read_first = variables(between.rsplit(|token| token == "=").next().unwrap_or(between));
        let could_change = !analysis::has_no_effects(code, self.value.clone());
        let is_changed =
            |name: &&str| could_change && analysis::may_change(code, 0..code.len(), name);
        // Another macro could evaluate its argument twice, or not at all.
        let is_in_macro = between.windows(3).any(|three| {
            three[1] == "!"
                && is_name(&three[0])
                && !three[0].contains("print")
                && three[0] != "format"
        });
        !is_delay && !is_in_macro && !read_first.iter().any(is_changed)
    }
}

pub fn inline_bindings(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for binding in Binding::all(code) {
        for (value, keeps_type) in binding.spellings(code) {
            let mut splices: Vec<Splice> = vec![(binding.statement.clone(), Vec::new())];
            let mut uses: Vec<usize> = Vec::new();
            for at in binding.scope(code) {
                let is_field_label = token_at(code, at + 1) == ":";
                if is_use(code, at, binding.name) && !is_field_label {
                    splices.push((at..at + 1, operand(&value)));
                    uses.push(at);
                } else if let Some(call) = FormatCall::at(code, at) {
                    let gaps = capture_gaps(&call, at, binding.name);
                    splices.extend(
                        gaps.first().map(|_| (at..at + 1, vec![call.with_name(binding.name, "")])),
                    );
                    splices.extend(
                        gaps.iter().map(|&gap| (gap..gap, [rust(","), value.clone()].concat())),
                    );
                    uses.extend(gaps);
                }
            }
            uses.sort_unstable();
            let is_ordinary = keeps_type && binding.can_move_to(code, &uses);
            // Each use of a variable that changes would get a fresh copy, which is almost never
            // right.
            if is_ordinary || uses.len() < 2 || !binding.is_mutable {
                edits.push(
                    Edit::new(code, splices)
                        .ordinary_if(is_ordinary)
                        .about(format!("`{}`", binding.name)),
                );
            }
        }
    }
    edits
}

/// For each `{name}` in the format string at `at`, where its argument would go if it were `{}`.
fn capture_gaps(call: &FormatCall, at: usize, name: &str) -> Vec<usize> {
    let mut gaps: Vec<usize> = Vec::new();
    let mut arguments = call.arguments.iter();
    let mut gap = at + 1;
    for placeholder in call.placeholders.iter().filter(|_| call.is_plain()) {
        if placeholder.is_empty() {
            gap = arguments.next().map_or(gap, |argument| argument.end);
        } else if &call.string[placeholder.clone()] == name {
            gaps.push(gap);
        }
    }
    gaps
}

/// Drops the type from `let name:type=value`, or moves it into the value.
pub fn infer_types(code: &[String]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for binding in Binding::all(code).into_iter().filter(|binding| !binding.of_type.is_empty()) {
        let typed = binding.value.start - binding.of_type.len() - 2..binding.value.end;
        for (value, keeps_type) in binding.spellings(code) {
            edits.push(
                Edit::replace(code, typed.clone(), [rust("="), value].concat())
                    .ordinary_if(keeps_type),
            );
        }
    }
    edits
}

/// Whether the value is arithmetic that starts with a variable of this very type.
fn is_arithmetic_in(code: &[String], value: &[String], of_type: &[String]) -> bool {
    !has_any(value, &[".", "[", "as"])
        && declared_type(code, &value[0]).is_some_and(|name| of_type == [name])
}

/// Whether the value ends in something that fixes its type, such as `.len()` or `as u8`.
fn states_its_type(value: &[String]) -> bool {
    let value = value.strip_suffix(&rust(".unwrap()")[..]).unwrap_or(value);
    match value {
        [operand @ .., word, _] if word == "as" => {
            precedence(operand, 0..operand.len()) >= Some(PREFIX)
        }
        _ if precedence(value, 0..value.len()) != Some(ATOM) => false,
        _ if value.ends_with(&rust(">()")) => !has_any(value, &["_"]),
        _ => value.ends_with(&rust(".len()")) || value.ends_with(&rust(".count()")),
    }
}

/// The value with its type written into it, as in `10u8` or `s.parse::<u8>().unwrap()`.
pub fn with_type(value: &[String], of_type: &[String]) -> Option<Tokens> {
    if let ([number], [suffix]) = (value, of_type) {
        return number
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| vec![format!("{number}{suffix}")]);
    }
    let call = value.strip_suffix(&rust(".unwrap()")[..]).unwrap_or(value);
    let (method, _) = call.strip_suffix(&rust("()")[..])?.split_last()?;
    let is_unwrapped = call.len() < value.len();
    let is_generic = if is_unwrapped {
        method == "parse"
    } else {
        matches!(&**method, "collect" | "sum" | "product")
    };
    let is_chain = precedence(value, 0..value.len()) == Some(ATOM);
    let (left, right) = value.split_at(call.len() - 2);
    let typed = [left, &rust("::<"), of_type, &rust(">"), right].concat();
    (is_generic && is_chain && !of_type.is_empty()).then_some(typed)
}

/// Inlines one name of `let(a,b)=(x,y);`, by splitting the statement first.
pub fn inline_tuple_bindings(code: &[String]) -> Vec<Edit> {
    let split =
        Pattern::parse("let($name,$name2)=($expr,$expr2); ~> let $name=$expr;let $name2=$expr2;");
    let splits = split.expect("it has an arrow").edits(code, |_| false);
    let mut edits: Vec<Edit> = Vec::new();
    for split in splits {
        let (after_split, start) = (split.apply(code), split.start());
        let own = inline_bindings(&after_split).into_iter().filter(|inline| {
            inline.start() == start
                || places(&after_split, start).find(|&at| after_split[at] == ";")
                    == inline.start().checked_sub(1)
        });
        edits.extend(own.map(|inline| Edit {
            subject: inline.subject.clone(),
            ..Edit::between(code, &inline.apply(&after_split))
        }));
    }
    edits
}
