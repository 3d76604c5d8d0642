//! What a golfer does without thinking. None of it need be safe, since every result is judged.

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
    /// What no pattern can say.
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
        Swap(".$v($r)", ""),
        Swap("#[$r]", ""),
        Swap(";$a;", ";"),
        Swap("{$a;", "{"),
        Swap(";}", "}"),
        Swap(",)", ")"),
        Swap(",]", "]"),
        Swap(",}", "}"),
        Swap("as $v", ""),
        Swap("let mut", "let"),
        Swap("let _=", ""),
        Swap("return $a;}", "$a}"),
        Swap("return $a}", "$a}"),
        Swap("vec![", "["),
        Swap("&$x", "$x"),
        Swap("&&$x", ""),
        Swap("&&$a{", "{"),
        Swap("||$a{", "{"),
        Swap("if $a{$r}", ""),
        Swap("if $a{$r}", "$r"),
        Swap("for $v in $a{$r}", "$r"),
        By(drop_brackets),
        // Declarations.
        By(inline_bindings),
        By(inline_calls),
        By(inline_lengths),
        By(inline_uses),
        Swap("use $a::{};", ""),
        Swap("::{self}", ""),
        Swap("(||$a)()", "$a"),
        Swap("let mut $v$a;$v-=$n;", "let $v$a-$n;"),
        Swap("const $v:$T=$a;$r fn main(){", "$r fn main(){let $v=$a;"),
        Swap("fn $v($p)->$T{$q}$r fn main(){", "$r fn main(){let $v=|$p|{$q};"),
        Swap("fn $v($p){$q}$r fn main(){", "$r fn main(){let $v=|$p|{$q};"),
        Swap("fn main(){$r}fn $v($p)->$T{$q}", "fn main(){let $v=|$p|{$q};$r}"),
        Swap("fn main()->$T{$r Ok(())}", "fn main(){$r_unwrapped}"),
        // Types.
        Swap(":$T", ""),
        Swap("->$T{", "{"),
        Swap("::<$T>", ""),
        By(count_in_usize),
        Swap("<$T>", "<_>"),
        Swap("<$T,$U>", "<_,_>"),
        Swap("let $v=$x::<$T>()", "let $v:$T=$x()"),
        Swap("let $v=$x::<$T>().unwrap();", "let $v:$T=$x().unwrap();"),
        // Input.
        Swap(".expect($r)", ".unwrap()"),
        Swap(".map(|$v|$v.$w($r))", ".flatten()"),
        Swap(".$v(Result::$w)", ".flatten()"),
        Swap(".filter_map(|$v|$v.ok())", ".flatten()"),
        Swap("for $v in $a{let $w=$v.unwrap();", "for $w in $a.flatten(){"),
        Swap("for $v in $a{if let Ok($w)=$v{$r}}", "for $w in $a.flatten(){$r}"),
        Swap("$x::new(io::stdin())", "io::stdin()"),
        Swap("$x::new(std::io::stdin())", "std::io::stdin()"),
        Swap("let mut $v=String::new();$x.read_to_string(&mut $v)$r;", "let $v=std::io::read_to_string($x).unwrap();"),
        Swap("{let mut $v=String::new();$x.read_line(&mut $v)$q;$r}", "{for $v in $x.lines().flatten(){$r}}"),
        Swap("std::io::read_to_string($a).unwrap().lines()", "$a.lines().flatten()"),
        Swap("{let $v=$x.next().unwrap().unwrap();$r}", "{for $v in $x.flatten(){$r}}"),
        Swap("{let $v$p=std::io::read_to_string($x).unwrap().trim()$r}", "{for $v in $x.lines(){let $v$p=$v.unwrap()$r}}"),
        // Output.
        Swap("writeln!($a,", "println!("),
        Swap("write!($a,", "print!("),
        Swap(r#"$u!("{}",format!($r))"#, "$u!($r)"),
        Swap(r#"$u!("{}",(|$v|format!($r))($b))"#, "let $v=$b;$u!($r)"),
        // Collections.
        Swap("Vec::new()", "vec![]"),
        Swap("Vec::with_capacity($a)", "vec![]"),
        Swap("String::new()", r#"format!("")"#),
        Swap("String::from($a)", "$a.into()"),
        Swap("$x.collect::<Vec<$T>>()", "Vec::from_iter($x)"),
        Swap("$x.collect::<$a::HashSet<$T>>()", "$a::BTreeSet::from_iter($x)"),
        Swap("$x.collect::<$a::BTreeSet<$T>>()", "$a::BTreeSet::from_iter($x)"),
        Swap("let mut $v=$a::HashSet::new();for $w in $x{$v.insert($b)$e}", "let $v=$a::BTreeSet::from_iter($x.map(|$w|$b));"),
        Swap("let mut $v=$a::BTreeSet::new();for $w in $x{$v.insert($b)$e}", "let $v=$a::BTreeSet::from_iter($x.map(|$w|$b));"),
        Swap("let mut $v=vec![];for $w in $x{$v.push($b)$e}", "let $v=Vec::from_iter($x.map(|$w|$b));"),
        Swap(".map(|$v|$w($v))", ".map($w)"),
        Swap("in $x.iter(){", "in&$x{"),
        Swap("in&Vec::from_iter($a)", "in $a"),
        Swap(".into_iter()", ".iter()"),
        Swap(".sort_unstable()", ".sort()"),
        Swap(".get($a).unwrap()", "[$a]"),
        Swap(".to_string()", ".into()"),
        Swap(".to_owned()", ".into()"),
        Swap(".split_whitespace()", ".split(' ')"),
        Swap(".matches($a).count()+1", ".split($a).count()"),
        Swap("[$a..$a+$b]", "[$a..][..$b]"),
        // Choices.
        Swap("if $a==$n{$b}else{$c}", "[$c,$b][$a/$n]"),
        Swap("if $a>=$n{$b}else{$c}", "[$c,$b][$a/$n]"),
        Swap("if $a>$n{$b}else{$c}", "[$c,$b][$a/$n_more]"),
        Swap("if $a<$n{$b}else{$c}", "[$b,$c][$a/$n]"),
        Swap("if $a!=$n{$b}else{$c}", "[$b,$c][$a/$n]"),
        Swap("if $a{$v!($s)$e}else{$v!($t)$f}", r#"$v!("{}",if $a{$s}else{$t});"#),
        Swap("if $a.is_empty(){$v!($s)$e}else{$v!($t,$b)$f}", "$v!($t,$s.max(&$b));"),
        Swap("if $a.is_empty(){$s$r}else{$b}", "$s.max(&$b)"),
        Swap("if!$a{$q}else{$r}", "if $a{$r}else{$q}"),
        Swap("if $a{$v=true$e}", "$v|=$a;"),
        Swap("if!$a{$v=false$e}", "$v&=$a;"),
        Swap("match $a{$n=>$b,_=>$c}", "[$c,$b][$a/$n]"),
        Swap("match $a{$n=>$v!($s),_=>$v!($t)}", r#"$v!("{}",[$t,$s][$a/$n])"#),
        Swap("match $a{true=>$b,false=>$c}", "if $a{$b}else{$c}"),
        Swap("match $a{$r}", "[$r_values][$a]"),
        Swap("match $a{$r,_=>$v!($q)}", "[$r_values][$a]"),
        Swap("while true", "loop"),
    ],
    &[
        // Comparisons and arithmetic.
        Swap("==$n", ">$n_less"),
        Swap("==$n", "<$n_more"),
        Swap(">=$n", ">$n_less"),
        Swap("<=$n", "<$n_more"),
        Swap("..=$n", "..$n_more"),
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
        Swap("$v=$v+", "$v+="),
        Swap("$v=$v-", "$v-="),
        Swap("$v=$v*", "$v*="),
        Swap("($a-1)/13", "$a*3/40"),
        Swap("!$x.is_empty()", "$x.len()>0"),
        Swap(".is_empty()", ".len()<1"),
        Swap(".contains(&0)", "<[!0;_]"),
        // Strings and output.
        Swap("[$r][$a]", "$r_padded[$a*$r_width..][..$r_width].trim()"),
        Swap("[$r][$a]", "$r_padded[($a)*$r_width..][..$r_width].trim()"),
        Swap("format!($s,$a,$b)", "[$a,$b].join($s_between)"),
        Swap("println!($s", "print!($s_line"),
        Swap("println", "print"),
        By(real_line_breaks),
        By(capture_arguments),
        // What leaves nothing more to inline.
        Swap("let $v:$T=$x.unwrap();$r}", "$x.map(|$v@0..|$r);}"),
        Swap("let $v:$T=$x.unwrap();$r}", "$x.map(|$v@0..|{$r});}"),
        Swap(".flatten(){$v.", "{$v.unwrap()."),
        Swap(".flatten(){let $w=$v.", "{let $w=$v.unwrap()."),
        Swap("|$v:usize|", "|$v@0..|"),
    ],
    &[
        Swap("::$v;", "::*;"),
        Swap("::{$r};", "::*;"),
        Swap("let $a=$b;let $c=$r;", "let($a,$c)=($b,$r);"),
        By(drop_tokens),
        By(drop_characters),
    ],
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::{join, split_generics, tokens};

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
        let mut rng = crate::puzzles::Rng::new(1);
        for _ in 0..300 {
            let source: Vec<&str> = (0..rng.below(40)).map(|_| rng.pick(&all)).collect();
            assert!(offers(&source.join(" ")).iter().all(|offer| tokens(offer).is_ok()));
        }
    }
}
