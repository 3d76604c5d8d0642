//! The table of rewrites. A rewrite may change what the program does, since every result is judged.

use super::cuts::{count_in_usize, drop_brackets, drop_characters, drop_tokens, real_line_breaks};
use super::edit::Edit;
use super::inline::{
    capture_arguments, inline_bindings, inline_calls, inline_lengths, inline_uses,
};
use super::names::one_letter_names;
use super::pattern::rewrite;
use Rewrite::{By, Swap};

pub enum Rewrite {
    /// From one pattern to another: see [`super::pattern`].
    Swap(&'static str, &'static str),
    /// A function, for a rewrite that patterns cannot express.
    By(fn(&[String]) -> Vec<Edit>),
}

pub fn edits(stage: &[Rewrite], code: &[String]) -> Vec<Edit> {
    let edits = stage.iter().flat_map(|rewrite_row| match rewrite_row {
        Swap(old, new) => rewrite(code, old, new),
        By(find) => find(code),
    });
    edits.collect()
}

/// A stage starts only when those before it have nothing left, since it could spoil their patterns.
#[rustfmt::skip]
pub const STAGES: &[&[Rewrite]] = &[
    &[By(one_letter_names)],
    &[
        // What is not needed.
        Swap(".$name($body)", ""),
        Swap("#[$body]", ""),
        Swap(";$expr;", ";"),
        Swap("{$expr;", "{"),
        Swap(";}", "}"),
        Swap(",)", ")"),
        Swap(",]", "]"),
        Swap(",}", "}"),
        Swap("as $name", ""),
        Swap("let mut", "let"),
        Swap("let _=", ""),
        Swap("return $expr;}", "$expr}"),
        Swap("return $expr}", "$expr}"),
        Swap("vec![", "["),
        Swap("&$value", "$value"),
        Swap("&&$value", ""),
        Swap("&&$expr{", "{"),
        Swap("||$expr{", "{"),
        Swap("if $expr{$body}", ""),
        Swap("if $expr{$body}", "$body"),
        Swap("for $name in $expr{$body}", "$body"),
        By(drop_brackets),
        // Declarations.
        By(inline_bindings),
        By(inline_calls),
        By(inline_lengths),
        By(inline_uses),
        Swap("use $expr::{};", ""),
        Swap("::{self}", ""),
        Swap("(||$expr)()", "$expr"),
        Swap("let mut $name$expr;$name-=$number;", "let $name$expr-$number;"),
        Swap("const $name:$type=$expr;$body fn main(){", "$body fn main(){let $name=$expr;"),
        Swap("fn $name($body3)->$type{$body2}$body fn main(){", "$body fn main(){let $name=|$body3|{$body2};"),
        Swap("fn $name($body3){$body2}$body fn main(){", "$body fn main(){let $name=|$body3|{$body2};"),
        Swap("fn main(){$body}fn $name($body3)->$type{$body2}", "fn main(){let $name=|$body3|{$body2};$body}"),
        Swap("fn main()->$type{$body Ok(())}", "fn main(){$body_unwrapped}"),
        // Types.
        Swap(":$type", ""),
        Swap("->$type{", "{"),
        Swap("::<$type>", ""),
        By(count_in_usize),
        Swap("<$type>", "<_>"),
        Swap("<$type,$type2>", "<_,_>"),
        Swap("let $name=$value::<$type>()", "let $name:$type=$value()"),
        Swap("let $name=$value::<$type>().unwrap();", "let $name:$type=$value().unwrap();"),
        // Input.
        Swap(".expect($body)", ".unwrap()"),
        Swap(".map(|$name|$name.$name2($body))", ".flatten()"),
        Swap(".$name(Result::$name2)", ".flatten()"),
        Swap(".filter_map(|$name|$name.ok())", ".flatten()"),
        Swap("for $name in $expr{let $name2=$name.unwrap();", "for $name2 in $expr.flatten(){"),
        Swap("for $name in $expr{if let Ok($name2)=$name{$body}}", "for $name2 in $expr.flatten(){$body}"),
        Swap("$value::new(io::stdin())", "io::stdin()"),
        Swap("$value::new(std::io::stdin())", "std::io::stdin()"),
        Swap("let mut $name=String::new();$value.read_to_string(&mut $name)$body;", "let $name=std::io::read_to_string($value).unwrap();"),
        Swap("{let mut $name=String::new();$value.read_line(&mut $name)$body2;$body}", "{for $name in $value.lines().flatten(){$body}}"),
        Swap("std::io::read_to_string($expr).unwrap().lines()", "$expr.lines().flatten()"),
        Swap("{let $name=$value.next().unwrap().unwrap();$body}", "{for $name in $value.flatten(){$body}}"),
        Swap("{let $name$body3=std::io::read_to_string($value).unwrap().trim()$body}", "{for $name in $value.lines(){let $name$body3=$name.unwrap()$body}}"),
        // Output.
        Swap("writeln!($expr,", "println!("),
        Swap("write!($expr,", "print!("),
        Swap(r#"$name3!("{}",format!($body))"#, "$name3!($body)"),
        Swap(r#"$name3!("{}",(|$name|format!($body))($expr2))"#, "let $name=$expr2;$name3!($body)"),
        // Collections.
        Swap("Vec::new()", "vec![]"),
        Swap("Vec::with_capacity($expr)", "vec![]"),
        Swap("String::new()", r#"format!("")"#),
        Swap("String::from($expr)", "$expr.into()"),
        Swap("$value.collect::<Vec<$type>>()", "Vec::from_iter($value)"),
        Swap("$value.collect::<$expr::HashSet<$type>>()", "$expr::BTreeSet::from_iter($value)"),
        Swap("$value.collect::<$expr::BTreeSet<$type>>()", "$expr::BTreeSet::from_iter($value)"),
        Swap("let mut $name=$expr::HashSet::new();for $name2 in $value{$name.insert($expr2)$semi}", "let $name=$expr::BTreeSet::from_iter($value.map(|$name2|$expr2));"),
        Swap("let mut $name=$expr::BTreeSet::new();for $name2 in $value{$name.insert($expr2)$semi}", "let $name=$expr::BTreeSet::from_iter($value.map(|$name2|$expr2));"),
        Swap("let mut $name=vec![];for $name2 in $value{$name.push($expr2)$semi}", "let $name=Vec::from_iter($value.map(|$name2|$expr2));"),
        Swap(".map(|$name|$name2($name))", ".map($name2)"),
        Swap("in $value.iter(){", "in&$value{"),
        Swap("in&Vec::from_iter($expr)", "in $expr"),
        Swap(".into_iter()", ".iter()"),
        Swap(".sort_unstable()", ".sort()"),
        Swap(".get($expr).unwrap()", "[$expr]"),
        Swap(".to_string()", ".into()"),
        Swap(".to_owned()", ".into()"),
        Swap(".split_whitespace()", ".split(' ')"),
        Swap(".matches($expr).count()+1", ".split($expr).count()"),
        Swap("[$expr..$expr+$expr2]", "[$expr..][..$expr2]"),
        // Choices.
        Swap("if $expr==$number{$expr2}else{$expr3}", "[$expr3,$expr2][$expr/$number]"),
        Swap("if $expr>=$number{$expr2}else{$expr3}", "[$expr3,$expr2][$expr/$number]"),
        Swap("if $expr>$number{$expr2}else{$expr3}", "[$expr3,$expr2][$expr/$number_plus_one]"),
        Swap("if $expr<$number{$expr2}else{$expr3}", "[$expr2,$expr3][$expr/$number]"),
        Swap("if $expr!=$number{$expr2}else{$expr3}", "[$expr2,$expr3][$expr/$number]"),
        Swap("if $expr{$name!($string)$semi}else{$name!($string2)$semi2}", r#"$name!("{}",if $expr{$string}else{$string2});"#),
        Swap("if $expr.is_empty(){$name!($string)$semi}else{$name!($string2,$expr2)$semi2}", "$name!($string2,$string.max(&$expr2));"),
        Swap("if $expr.is_empty(){$string$body}else{$expr2}", "$string.max(&$expr2)"),
        Swap("if!$expr{$body2}else{$body}", "if $expr{$body}else{$body2}"),
        Swap("if $expr{$name=true$semi}", "$name|=$expr;"),
        Swap("if!$expr{$name=false$semi}", "$name&=$expr;"),
        Swap("match $expr{$number=>$expr2,_=>$expr3}", "[$expr3,$expr2][$expr/$number]"),
        Swap("match $expr{$number=>$name!($string),_=>$name!($string2)}", r#"$name!("{}",[$string2,$string][$expr/$number])"#),
        Swap("match $expr{true=>$expr2,false=>$expr3}", "if $expr{$expr2}else{$expr3}"),
        Swap("match $expr{$body}", "[$body_values][$expr]"),
        Swap("match $expr{$body,_=>$name!($body2)}", "[$body_values][$expr]"),
        Swap("while true", "loop"),
    ],
    &[
        // Comparisons and arithmetic.
        Swap("==$number", ">$number_minus_one"),
        Swap("==$number", "<$number_plus_one"),
        Swap(">=$number", ">$number_minus_one"),
        Swap("<=$number", "<$number_plus_one"),
        Swap("..=$number", "..$number_plus_one"),
        Swap("==", "<"),
        Swap("==", ">"),
        Swap("!=", "<"),
        Swap("!=", ">"),
        Swap("<=", "<"),
        Swap(">=", ">"),
        Swap("..=", ".."),
        Swap("&&", "&"),
        Swap("||", "|"),
        Swap("<<1", "*2"),
        Swap(">>1", "/2"),
        Swap("true", "1>0"),
        Swap("false", "1<0"),
        Swap("$name=$name+", "$name+="),
        Swap("$name=$name-", "$name-="),
        Swap("$name=$name*", "$name*="),
        Swap("($expr-1)/13", "$expr*3/40"),
        Swap("!$value.is_empty()", "$value.len()>0"),
        Swap(".is_empty()", ".len()<1"),
        Swap(".contains(&0)", "<[!0;_]"),
        // Strings and output.
        Swap("[$body][$expr]", "$body_padded[$expr*$body_width..][..$body_width].trim()"),
        Swap("[$body][$expr]", "$body_padded[($expr)*$body_width..][..$body_width].trim()"),
        Swap("format!($string,$expr,$expr2)", "[$expr,$expr2].join($string_between)"),
        Swap("println!($string", "print!($string_with_newline"),
        Swap("println", "print"),
        By(real_line_breaks),
        By(capture_arguments),
        // What leaves nothing more to inline.
        Swap("let $name:$type=$value.unwrap();$body}", "$value.map(|$name@0..|$body);}"),
        Swap("let $name:$type=$value.unwrap();$body}", "$value.map(|$name@0..|{$body});}"),
        Swap(".flatten(){$name.", "{$name.unwrap()."),
        Swap(".flatten(){let $name2=$name.", "{let $name2=$name.unwrap()."),
        Swap("|$name:usize|", "|$name@0..|"),
    ],
    &[
        Swap("::$name;", "::*;"),
        Swap("::{$body};", "::*;"),
        Swap("let $expr=$expr2;let $expr3=$body;", "let($expr,$expr3)=($expr2,$body);"),
        By(drop_tokens),
        By(drop_characters),
    ],
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::{join, syntax::split_generics, tokens};

    fn offers(source: &str) -> Vec<String> {
        let code = split_generics(&tokens(source).unwrap());
        let edits = STAGES.iter().flat_map(|stage| edits(stage, &code));
        edits.map(|edit| join(&edit.apply(&code), 2024)).collect()
    }

    #[test]
    fn the_usual_steps_are_offered() {
        for (before, after) in [
            (r#"let lines=x.lines();f(lines,"{lines}")"#, r#"let l=x.lines();f(l,"{l}")"#),
            ("{let a=b+1;a*2}", "{(b+1)*2}"),
            ("{let a=1;let a=a+2;a}", "{let a=1+2;a}"),
            ("{let n:u8=s.parse().unwrap();n}", "{s.parse::<u8>().unwrap()}"),
            (r#"{let a=f(1);print!("{}{a}{}",x,y)}"#, r#"{print!("{}{}{}",x,f(1),y)}"#),
            (r#"print!("{}{}",f(1),y)"#, r#"print!("{}{y}",f(1))"#),
            ("use std::io;io::stdin()", "std::io::stdin()"),
            ("use std::{io::{self,Read},fs};io::f()", "use std::{io::{Read},fs};std::io::f()"),
            ("let v:Vec<Vec<u8>>=x;", "let v:Vec<_>=x;"),
            ("let v:Map<u8,u8>=x;", "let v=x;"),
            ("{let a=[x,f(y,z),];i%a.len()}", "{let a=[x,f(y,z),];i%2}"),
            ("let n:i32=f();a[n as usize]", "let n:usize=f();a[n]"),
            ("n==52", "n>51"),
            ("n>=52", "n>51"),
            (r#"x.expect("a number")"#, "x.unwrap()"),
            ("Vec::new()", "vec![]"),
            ("f().unwrap();", "f();"),
            ("x.map(|l|l.unwrap())", "x.flatten()"),
            ("f(a.b::<u8>().c.collect::<Vec<u8>>())", "f(Vec::from_iter(a.b::<u8>().c))"),
            (r#"if s.len()==52{"Y"}else{"N"}"#, r#"["N","Y"][s.len()/52]"#),
            ("match n/2{0=>a,1=>f(b),_=>c}", "[a,f(b),c][n/2]"),
            ("match n{0=>a,1=>b,_=>panic!()}", "[a,b][n]"),
            ("(|n|n%13)(p-1)", "((p-1)%13)"),
            ("n>1&&v.iter().all(f)", "n>1"),
            ("{if l.is_empty(){continue}f(l)}", "{f(l)}"),
            (r#"["a","bcd"][i%2]"#, r#""a  bcd"[i%2*3..][..3].trim()"#),
            (r#"format!("{} of {}",a,b)"#, r#"[a,b].join(" of ")"#),
        ] {
            assert!(offers(before).iter().any(|offer| offer == after), "{before} gives no {after}");
        }
    }

    #[test]
    fn no_jumble_of_tokens_panics() {
        let all = r#"let mut use const a bc x : :: = ; , { } ( ) [ ] < > ! . | 1 "{a}{}" self Vec"#;
        let all: Vec<&str> = all.split(' ').collect();
        let mut rng = crate::rng::Rng::new(1);
        for _ in 0..300 {
            let source: Vec<&str> = (0..rng.below(40)).map(|_| rng.pick(&all)).collect();
            assert!(offers(&source.join(" ")).iter().all(|offer| tokens(offer).is_ok()));
        }
    }
}
