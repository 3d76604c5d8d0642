//! The table of rewrites. None of them knows any puzzle.
//!
//! A rewrite is **safe** where it keeps the program's meaning if the result compiles, on every
//! input on which the program does not panic. Elsewhere it is a **guess**, for which only the test
//! cases vouch. A pattern's row gives the condition for being safe; a function decides for itself.

mod conditions;
mod cuts;
mod inline;
mod items;
mod names;
mod output;
mod repeats;
mod structs;

pub use inline::Binding;

use super::analysis::calls_under_a_lock;
use super::edit::Edit;
use super::pattern::{self, Match};
use conditions::*;

pub const RENAME: &str = "rename";

pub struct Rewrite {
    /// For the list of steps.
    pub name: &'static str,
    finder: Finder,
}

enum Finder {
    /// From one [`pattern`] to another, with the condition for being safe.
    Pattern(&'static str, &'static str, fn(&Match) -> bool),
    Function(fn(&[String]) -> Vec<Edit>),
}

impl Rewrite {
    /// Every edit that this rewrite could make to `code`.
    pub fn edits(&self, code: &[String]) -> Vec<Edit> {
        let mut edits = match self.finder {
            Finder::Pattern(old, new, is_safe) => pattern::edits(code, old, new, is_safe),
            Finder::Function(find) => find(code),
        };
        for edit in edits.iter_mut().filter(|edit| edit.is_safe) {
            edit.is_safe = calls_under_a_lock(&edit.apply(code)) <= calls_under_a_lock(code);
        }
        edits
    }
}

const fn swap(
    name: &'static str,
    is_safe: fn(&Match) -> bool,
    old: &'static str,
    new: &'static str,
) -> Rewrite {
    Rewrite { name, finder: Finder::Pattern(old, new, is_safe) }
}

const fn by(name: &'static str, find: fn(&[String]) -> Vec<Edit>) -> Rewrite {
    Rewrite { name, finder: Finder::Function(find) }
}

/// Rewrites that are tried together. A stage starts only when those before it have nothing left,
/// since it could spoil their patterns.
pub struct Stage {
    pub testing: Testing,
    pub rewrites: &'static [Rewrite],
}

/// How the guesses of a stage are tried. Safe edits only have to compile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Testing {
    /// They are usually right, so they are kept as soon as they compile, and run later.
    CompileOnly,
    /// Each is run on the sample first.
    Run,
    /// The same, but only after the search for formulas.
    Last,
}

#[rustfmt::skip]
pub const STAGES: &[Stage] = &[
    // What is not needed, and what makes the later patterns fit.
    Stage { testing: Testing::CompileOnly, rewrites: &[
        by(RENAME, names::one_letter_names),
        by("unused item", items::unused_items),
        by("drop import", items::inline_imports),
        swap("drop import",    safe, "use $tokens::{};", ""),
        swap("drop import",    safe, "::{self}", ""),
        swap("drop attribute", if_harmless_attribute, "#[$body]", ""),
        swap("drop pub",       safe, "pub", ""),
        swap("trailing comma", if_no_tuple, ",)", ")"),
        swap("trailing comma", safe, ",]", "]"),
        swap("trailing comma", safe, ",}", "}"),
        swap("unwrap",         safe, ".expect($string)", ".unwrap()"),
        swap("unwrap",         guess, "fn main()->$type{$body Ok(())}", "fn main(){$body_unwrapped}"),
        swap("drop lock",      safe, ".lock().lines()", ".lines()"),
        swap("drop lock",      safe, ".lock().read_line", ".read_line"),
        swap("drop reader",    guess, "$value::new($tokens::stdin())", "$tokens::stdin()"),
        swap("last value",     if_last_in_function, "return $expr$semi}", "$expr}"),
        swap("compound assignment", safe, "$name=$name+$expr", "$name+=$expr"),
        swap("compound assignment", safe, "$name=$name-$expr", "$name-=$expr"),
        swap("compound assignment", safe, "$name=$name*$expr", "$name*=$expr"),
        swap("compound assignment", safe, "$name=$name/$expr", "$name/=$expr"),
        swap("compound assignment", safe, "$name=$name%$expr", "$name%=$expr"),
        swap("plain condition", safe, "if $expr{true}else{false}", "$expr"),
        swap("plain condition", safe, "if $expr{false}else{true}", "!$expr"),
        swap("plain condition", safe, "if $expr{return true$semi}else{return false$semi2}", "return $expr"),
        swap("plain condition", safe, "$expr==true", "$expr"),
        swap("plain condition", safe, "$expr==false", "!$expr"),
        swap("vec macro",      safe, "Vec::new()", "vec![]"),
        swap("vec macro",      if_no_effects, "Vec::with_capacity($expr)", "vec![]"),
    ]},
    // Whole statements and loops.
    Stage { testing: Testing::CompileOnly, rewrites: &[
        swap("read all",   guess, "let mut $name=String::new();$value.read_to_string(&mut $name)$body;", "let $name=std::io::read_to_string($value).unwrap();"),
        swap("read lines", guess, "let mut $name=String::new();$value.read_line(&mut $name)$body;", "let $name=$value.lines().next().unwrap().unwrap();"),
        swap("read lines", guess, "$name.clear();$value.read_line(&mut $name)$body;", "$name=$value.lines().next().unwrap().unwrap();"),
        swap("while to for", if_plain_count, "let mut $name=$expr;$body2 while $name<$expr2{$body $name+=1$semi}", "$body2 for $name in $expr..$expr2{$body}"),
        swap("while to for", if_plain_count, "let mut $name=$expr;$body2 while $name<=$expr2{$body $name+=1$semi}", "$body2 for $name in $expr..=$expr2{$body}"),
        swap("while to loop", safe, "while true{", "loop{"),
        swap("loop to any", if_last_and_no_jump, "for $tokens in $expr{if $expr2{return true$semi}}false}", "$expr.any(|$tokens|$expr2)}"),
        swap("loop to any", if_last_and_no_jump, "for $tokens in $expr{if $expr2{return true$semi}}false}", "$expr.iter().any(|$tokens|$expr2)}"),
        swap("loop to all", if_last_and_no_jump, "for $tokens in $expr{if $expr2{return false$semi}}true}", "$expr.all(|$tokens|!$expr2)}"),
        swap("loop to all", if_last_and_no_jump, "for $tokens in $expr{if $expr2{return false$semi}}true}", "$expr.iter().all(|$tokens|!$expr2)}"),
        swap("loop to any", if_flag_is_unread, "let mut $name=false;for $tokens in $expr{if $expr2{$name=true;break$semi}}", "let mut $name=$expr.any(|$tokens|$expr2);"),
        swap("loop to all", if_flag_is_unread, "let mut $name=true;for $tokens in $expr{if $expr2{$name=false;break$semi}}", "let mut $name=$expr.all(|$tokens|!$expr2);"),
        swap("loop to any", if_last_and_no_jump, "for $tokens in $expr{if $expr2{$value;return$semi}}$body}", "if $expr.any(|$tokens|$expr2){$value;}else{$body}}"),
        swap("loop to any", if_last_and_no_jump, "for $tokens in $expr{if $expr2{$value;return$semi}}$body}", "if $expr.iter().any(|$tokens|$expr2){$value;}else{$body}}"),
        swap("early return", if_last_in_function, "if $expr{return false$semi}$expr2}", "!$expr&&$expr2}"),
        swap("early return", if_last_in_function, "if $expr{return true$semi}$expr2}", "$expr||$expr2}"),
        swap("early return", if_last_in_function, "if $expr{return $expr2$semi}$body}", "if $expr{$expr2}else{$body}}"),
        swap("loop to collect", guess, "let mut $name=$tokens::HashSet::new();for $name2 in $expr{$name.insert($expr2)$semi}", "let mut $name=$tokens::BTreeSet::from_iter($expr.map(|$name2|$expr2));"),
        swap("loop to collect", guess, "let mut $name=$tokens::BTreeSet::new();for $name2 in $expr{$name.insert($expr2)$semi}", "let mut $name=$tokens::BTreeSet::from_iter($expr.map(|$name2|$expr2));"),
        swap("loop to collect", guess, "let mut $name=vec![];for $tokens in $expr{$name.push($expr2)$semi}", "let $name=Vec::from_iter($expr.map(|$tokens|$expr2));"),
        swap("flatten", guess, "for $name in $expr{let $name2=$name.unwrap();", "for $name2 in $expr.flatten(){"),
        swap("flatten", guess, "for $name in $expr{if let Ok($name2)=$name{$body}}", "for $name2 in $expr.flatten(){$body}"),
        swap("flatten", safe, ".map(|$name|$name.unwrap())", ".flatten()"),
        swap("flatten", safe, ".map(Result::unwrap)", ".flatten()"),
        swap("flatten", safe, ".filter_map(Result::ok)", ".flatten()"),
        swap("flatten", safe, ".filter_map(|$name|$name.ok())", ".flatten()"),
        swap("flatten", guess, ".map_while(Result::ok)", ".flatten()"),
        swap("flat_map", safe, ".map(|$name|$name.parse().unwrap())", ".flat_map(str::parse)"),
        swap("flat_map", safe, ".map(|$name|$name.parse::<$type>().unwrap())", ".flat_map(str::parse::<$type>)"),
        swap("count", safe, ".collect::<Vec<$type>>().len()", ".count()"),
        swap("count", safe, "Vec::from_iter($expr).len()", "$expr.count()"),
        by("tuple struct", structs::to_tuple_structs),
        swap("drop reference", safe, "(&$value).iter()", "$value.iter()"),
        swap("loop to while", safe, "loop{if $expr{break$semi}", "while!$expr{"),
        swap("while to for", guess, "while let Some($tokens)=$value.next(){", "for $tokens in $value{"),
        by("print directly", output::print_directly),
        by("one print", output::hoist_prints),
        by("needless brackets", cuts::needless_brackets),
        swap("drop mut", safe, "let mut", "let"),
        swap("drop semicolon", safe, ";}", "}"),
        swap("join ifs", safe, "if $expr{if $expr2{$body}}", "if $expr&&$expr2{$body}"),
        swap("negate", safe, "!($expr==$expr2)", "$expr!=$expr2"),
        swap("negate", safe, "!($expr!=$expr2)", "$expr==$expr2"),
        swap("negate", if_no_floats, "!($expr<$expr2)", "$expr>=$expr2"),
        swap("negate", if_no_floats, "!($expr>$expr2)", "$expr<=$expr2"),
        swap("negate", if_no_floats, "!($expr<=$expr2)", "$expr>$expr2"),
        swap("negate", if_no_floats, "!($expr>=$expr2)", "$expr<$expr2"),
        swap("negate", guess, "!!$expr", "$expr"),
    ]},
    // Declarations and their types.
    Stage { testing: Testing::Run, rewrites: &[
        by("inline", inline::inline_bindings),
        by("inline", inline::inline_tuple_bindings),
        by("inline", items::inline_functions),
        by("struct to tuple", structs::to_tuples),
        by("loop over elements", repeats::loop_over_elements),
        swap("skip", guess, "$value.next();$body for $tokens in $value", "$body for $tokens in $value.skip(1)"),
        swap("last arm", guess, ",$value=>$expr,_=>$name!($body)}", ",_=>$expr}"),
        by("array length", inline::inline_lengths),
        by("drop type", inline::infer_types),
        swap("drop type", if_no_width, "|$name:$type|", "|$name|"),
        swap("drop type", guess, ":$type,", ","),
        swap("drop type", guess, ":$type|", "|"),
        swap("drop type", if_no_width, "->$type{", "{"),
        swap("drop type", if_no_width, "::<$type>", ""),
        swap("drop type", if_no_width, "<$type>", "<_>"),
        swap("drop type", if_no_width, "<$type,$type2>", "<_,_>"),
        swap("drop cast", guess, "as $name", ""),
        by("usize", cuts::all_usize),
        swap("const to let", guess, "const $name:$type=$expr;$body fn main(){", "$body fn main(){let $name=$expr;"),
        swap("fold into let", guess, "let mut $name$body;$name-=$number;", "let $name$body-$number;"),
        swap("flatten block", guess, "let $tokens={$body $expr};", "$body let $tokens=$expr;"),
        swap("flatten block", guess, r#"$name!("{}",{$body;$expr})"#, r#"$body;$name!("{}",$expr)"#),
        swap("drop method", guess, ".$name($body)", ""),
        swap("drop statement", guess, ";$expr;", ";"),
        swap("drop statement", guess, "{$expr;", "{"),
        swap("drop statement", guess, "let $tokens=$expr;", "$expr;"),
        swap("drop semicolon", safe, "};", "}"),
        swap("drop reference", guess, "&$value", "$value"),
        swap("drop condition", guess, "$expr&&$expr2", "$expr"),
        swap("drop condition", guess, "$expr&&$expr2", "$expr2"),
        swap("drop condition", guess, "$expr||$expr2", "$expr"),
        swap("drop condition", guess, "$expr||$expr2", "$expr2"),
        swap("drop branch", guess, "if $expr{$body}", ""),
        swap("drop branch", guess, "if $expr{$body}", "$body"),
        swap("drop branch", guess, "if $expr{$body}else if", "if"),
        swap("drop branch", guess, "else if $expr{$body}else{", "else{"),
        swap("drop loop", guess, "for $name in $expr{$body}", "$body"),
        swap("array", guess, "vec![", "["),
        swap("read lines", guess, "for $name2 in $expr{let $name=$value.lines().next().unwrap().unwrap();", "for $name in $value.lines().flatten(){"),
        swap("read lines", guess, "for $name2 in $expr{$name=$value.lines().next().unwrap().unwrap();", "for $name in $value.lines().flatten(){"),
        swap("read lines", guess, "std::io::read_to_string($expr).unwrap().lines()", "$expr.lines().flatten()"),
        swap("read lines", guess, "std::io::read_to_string($expr).unwrap().trim()", "$expr.lines().next().unwrap().unwrap()"),
        swap("print", guess, "writeln!($expr,", "println!("),
        swap("print", guess, "write!($expr,", "print!("),
        swap("print", safe, r#"print!("{}",format!($body))"#, "print!($body)"),
        swap("print", safe, r#"println!("{}",format!($body))"#, "println!($body)"),
        swap("print", if_no_braces, r#"$name!("{}",$string)"#, "$name!($string)"),
        swap("drop closure", guess, "(||$expr)()", "$expr"),
        swap("drop closure", guess, ".map(|$name|$name2($name))", ".map($name2)"),
        swap("borrow", guess, "in $value.iter(){", "in&$value{"),
        swap("drop collect", guess, "in&Vec::from_iter($expr)", "in $expr"),
        swap("from_iter", if_no_width, "$value.collect::<Vec<$type>>()", "Vec::from_iter($value)"),
        swap("from_iter", if_no_width, "let $name:Vec<$type>=$value.collect();", "let $name=Vec::from_iter($value);"),
        swap("from_iter", guess, "$value.collect::<$tokens::HashSet<$type>>()", "$tokens::BTreeSet::from_iter($value)"),
        swap("from_iter", guess, "$value.collect::<$tokens::BTreeSet<$type>>()", "$tokens::BTreeSet::from_iter($value)"),
        swap("shorter method", guess, ".into_iter()", ".iter()"),
        swap("shorter method", guess, ".sort_unstable()", ".sort()"),
        swap("shorter method", guess, ".get($expr).unwrap()", "[$expr]"),
        swap("shorter method", guess, ".to_string()", ".into()"),
        swap("shorter method", guess, ".to_string()", ".to_owned()"),
        swap("shorter method", guess, ".to_owned()", ".into()"),
        swap("shorter method", guess, ".split_whitespace()", ".split(' ')"),
        swap("shorter method", guess, ".split_ascii_whitespace()", ".split(' ')"),
        swap("shorter method", guess, "String::from($expr)", "$expr.into()"),
        swap("shorter method", guess, "$value.saturating_sub($expr)", "$expr.max($value)-$expr"),
        swap("shorter method", guess, "$value.iter().enumerate()", "(0..).zip(&$value)"),
        swap("shorter method", guess, "$value.enumerate()", "(0..).zip($value)"),
        swap("shorter method", safe, "std::cmp::max($expr,$expr2)", "$expr.max($expr2)"),
        swap("shorter method", safe, "std::cmp::min($expr,$expr2)", "$expr.min($expr2)"),
        swap("shorter method", safe, "$name.push_str($expr)", "$name+=$expr"),
        swap("shorter method", guess, "[$expr..$expr+$expr2]", "[$expr..][..$expr2]"),
        swap("shorter method", guess, ".to_ascii_lowercase()", ".to_lowercase()"),
        swap("shorter method", guess, ".to_ascii_uppercase()", ".to_uppercase()"),
        swap("shorter method", guess, ".is_ascii_lowercase()", ".is_lowercase()"),
        swap("shorter method", guess, ".is_ascii_uppercase()", ".is_uppercase()"),
        swap("shorter method", guess, "$name.pow(2)", "$name*$name"),
        swap("shorter panic", safe, "unreachable!($body)", "todo!()"),
        swap("shorter panic", safe, "panic!($body)", "todo!()"),
        by("bytes", cuts::all_bytes),
        swap("if to index", guess, "if $expr==$number{$expr2}else{$expr3}", "[$expr3,$expr2][$expr/$number]"),
        swap("if to index", guess, "if $expr>=$number{$expr2}else{$expr3}", "[$expr3,$expr2][$expr/$number]"),
        swap("if to index", guess, "if $expr>$number{$expr2}else{$expr3}", "[$expr3,$expr2][$expr/$number_plus_one]"),
        swap("if to index", guess, "if $expr<$number{$expr2}else{$expr3}", "[$expr2,$expr3][$expr/$number]"),
        swap("if to index", guess, "if $expr!=$number{$expr2}else{$expr3}", "[$expr2,$expr3][$expr/$number]"),
        swap("match to index", guess, "match $expr{$number=>$expr2,_=>$expr3}", "[$expr3,$expr2][$expr/$number]"),
        swap("match to index", guess, "match $expr{$body}", "[$body_values][$expr]"),
        swap("match to index", guess, "match $expr{$body,_=>$name!($body2)}", "[$body_values][$expr]"),
        swap("match to if", safe, "match $expr{true=>$expr2,false=>$expr3}", "if $expr{$expr2}else{$expr3}"),
        swap("match to if", guess, "match $expr{$value=>$expr2,_=>$expr3}", "if $expr==$value{$expr2}else{$expr3}"),
        swap("swap branches", safe, "if!$expr{$body}else{$body2}", "if $expr{$body2}else{$body}"),
        swap("if to operator", guess, "if $expr{$name=true$semi}", "$name|=$expr;"),
        swap("if to operator", guess, "if!$expr{$name=false$semi}", "$name&=$expr;"),
        swap("if to min or max", guess, "if $expr>$name{$name=$expr}", "$name=$name.max($expr);"),
        swap("if to min or max", guess, "if $expr<$name{$name=$expr}", "$name=$name.min($expr);"),
        swap("if to min or max", guess, "if $expr>$name{$name=0}else{$name-=$expr}", "$name-=$name.min($expr);"),
    ]},
    // Operators and strings. These hide the patterns above.
    Stage { testing: Testing::Run, rewrites: &[
        by("function to closure", items::functions_to_closures),
        by("share", repeats::share_repeats),
        swap("strict comparison", safe, "$expr>=$number", "$expr>$number_minus_one"),
        swap("strict comparison", safe, "$expr<=$number", "$expr<$number_plus_one"),
        swap("strict comparison", safe, "$expr..=$number", "$expr..$number_plus_one"),
        swap("shorter operator", guess, "$expr==$number", "$expr>$number_minus_one"),
        swap("shorter operator", guess, "$expr==$number", "$expr<$number_plus_one"),
        swap("shorter operator", guess, "==", "<"),
        swap("shorter operator", guess, "==", ">"),
        swap("shorter operator", guess, "!=", "<"),
        swap("shorter operator", guess, "!=", ">"),
        swap("shorter operator", guess, "<=", "<"),
        swap("shorter operator", guess, ">=", ">"),
        swap("shorter operator", guess, "..=", ".."),
        swap("shorter operator", guess, "&&", "&"),
        swap("shorter operator", guess, "||", "|"),
        swap("shorter operator", guess, "<<1", "*2"),
        swap("shorter operator", guess, ">>1", "/2"),
        swap("shorter operator", guess, "$name=$name+", "$name+="),
        swap("shorter operator", safe, "true", "1>0"),
        swap("shorter operator", safe, "false", "1<0"),
        swap("shorter operator", safe, "!$value.is_empty()", "$value.len()>0"),
        swap("shorter operator", safe, "$value.is_empty()", "$value.len()<1"),
        swap("empty string", safe, "String::new()", r#"format!("")"#),
        swap("padded words", guess, "[$body][$expr]", "$body_padded[$expr*$body_width..][..$body_width].trim()"),
        swap("join", guess, "format!($string,$expr,$expr2)", "[$expr,$expr2].join($string_separator)"),
        swap("line break", safe, "println!($string", "print!($string_with_newline"),
        swap("line break", guess, "println", "print"),
        by("line break", output::real_line_breaks),
        by("capture", output::capture_arguments),
        swap("move type", safe, "let $name=$value.$name2::<$type>();", "let $name:$type=$value.$name2();"),
        swap("move type", safe, "let $name=$value.parse::<$type>().unwrap();", "let $name:$type=$value.parse().unwrap();"),
        swap("loop over one line", guess, "{let $tokens=$value.next().unwrap().unwrap()$body}", "{for l in $value{let $tokens=l.unwrap()$body}}"),
        swap("loop over one line", guess, "{$name!($string,$value.next().unwrap().unwrap()$body)}", "{for l in $value{$name!($string,l.unwrap()$body)}}"),
        swap("loop over one line", guess, "{$name!($string,($value.next().unwrap().unwrap()$body)$body2)}", "{for l in $value{$name!($string,(l.unwrap()$body)$body2)}}"),
        swap("unwrap later", guess, "for $name in $value.flatten(){$body $name.", "for $name in $value{$body $name.unwrap()."),
        by("any brackets", cuts::any_brackets),
    ]},
    // What leaves nothing more to inline, and blind cuts.
    Stage { testing: Testing::Last, rewrites: &[
        swap("map for let", guess, "let $name:$type=$value.unwrap();$body}", "$value.map(|$name@0..|$body);}"),
        swap("map for let", guess, "let $name:$type=$value.unwrap();$body}", "$value.map(|$name@0..|{$body});}"),
        swap("shorter type", guess, ":usize", ":u64"),
        swap("shorter type", guess, "<usize>", "<u64>"),
        swap("range pattern", guess, "|$name:usize|", "|$name@0..|"),
        swap("glob import", safe, "::$name;", "::*;"),
        swap("glob import", safe, "::{$body};", "::*;"),
        swap("join lets", guess, "let $tokens=$number;let $tokens2=$number;", "let $tokens@$tokens2=$number;"),
        swap("join lets", if_independent, "let($tokens)=($expr,$body);let $tokens2=$expr2;", "let($tokens,$tokens2)=($expr,$body,$expr2);"),
        swap("join lets", if_independent, "let $tokens=$expr;let $tokens2=$expr2;", "let($tokens,$tokens2)=($expr,$expr2);"),
        by("cut", cuts::few_tokens),
        by("cut", cuts::one_character),
    ]},
];

#[cfg(test)]
mod tests;
