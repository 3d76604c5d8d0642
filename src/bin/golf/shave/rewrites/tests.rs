//! What the table offers on small pieces of code, and which of those edits it calls safe.

use super::STAGES;
use crate::rng::Rng;
use crate::rust::{join, tokens};
use crate::shave::edit::rust;

/// Each edited program, and whether its edit is safe.
fn offers(source: &str) -> Vec<(String, bool)> {
    let code = rust(source);
    let rewrites = STAGES.iter().flat_map(|stage| stage.rewrites);
    let edits = rewrites.flat_map(|rewrite| rewrite.edits(&code));
    edits.map(|edit| (join(&edit.apply(&code), 2024), edit.is_safe)).collect()
}

/// `None` if the edit is not offered at all.
fn is_safe(before: &str, after: &str) -> Option<bool> {
    offers(before).into_iter().filter(|(offer, _)| offer == after).map(|(_, is_safe)| is_safe).max()
}

#[test]
fn safe_rewrites() {
    for (before, after) in [
        (
            r#"let lines=x.lines();print!("{lines}{{lines}}")"#,
            r#"let l=x.lines();print!("{l}{{lines}}")"#,
        ),
        ("|b|{let a=b+1;a*2}", "|b|{(b+1)*2}"),
        ("{let a=1;let a=a+2;a}", "{let a=1+2;a}"),
        ("{let n:u8=s.parse().unwrap();n}", "{s.parse::<u8>().unwrap()}"),
        (r#"{let a=f(1);print!("{}{a}{}",2,3)}"#, r#"{print!("{}{}{}",2,f(1),3)}"#),
        (r#"print!("{:2}{}",f(1),y)"#, r#"print!("{:2}{y}",f(1))"#),
        ("use std::io;io::stdin()", "std::io::stdin()"),
        ("use std::{io::{self,Read},fs};io::f()", "use std::{io::{Read},fs};std::io::f()"),
        ("use std::fmt::Write;fn main(){}", "fn main(){}"),
        ("fn f(){f()}fn main(){}", "fn main(){}"),
        ("let v:Vec<String>=x;", "let v=x;"),
        ("let n:usize=v.len();", "let n=v.len();"),
        ("a+b>=52", "a+b>51"),
        ("if a{f();}else{g()}", "if a{f()}else{g()}"),
        ("x=x-a*b;", "x-=a*b;"),
        (r#"x.expect("a number")"#, "x.unwrap()"),
        ("f(a.b::<u8>().c.collect::<Vec<_>>())", "f(Vec::from_iter(a.b::<u8>().c))"),
        ("x.collect::<Vec<u8>>().len()", "x.count()"),
        ("c&&if a||b{true}else{false}", "c&&(a||b)"),
        ("f(if a<b{false}else{true})", "f(!(a<b))"),
        ("{let mut i=0;while i<9{f(i);i+=1;}}", "{for i in 0..9{f(i);}}"),
        ("fn f(){for d in 2..n{if n%d<1{return false;}}true}", "fn f(){(2..n).all(|d|!(n%d<1))}"),
        ("struct P{x:u8,y:u8}fn f(){P{x:1,y}.y}", "struct P(u8,u8);fn f(){P(1,y).1}"),
        (r#"{if a{println!("x");}else{println!("y");}}"#, r#"{println!("{}",if a{"x"}else{"y"})}"#),
    ] {
        assert_eq!(is_safe(before, after), Some(true), "{before} to {after}");
    }
}

#[test]
fn guesses() {
    for (before, after) in [
        ("let v:Vec<u64>=x;", "let v:Vec<_>=x;"),
        ("let n:u64=1;", "let n=1;"),
        ("let n:i32=f();a[n as usize]", "let n:usize=f();a[n]"),
        ("n==52", "n>51"),
        (r#"f(if s.len()==52{"Y"}else{"N"})"#, r#"f(["N","Y"][s.len()/52])"#),
        ("match n/2{0=>a,1=>f(b),_=>c}", "[a,f(b),c][n/2]"),
        (r#"["a","bcd"][i+2]"#, r#""a  bcd"[(i+2)*3..][..3].trim()"#),
        (r#"format!("{} of {}",a,b)"#, r#"[a,b].join(" of ")"#),
        ("struct P(u8,u8);fn f(p:P){P(1,2)}", "fn f(p:(u8,u8)){(1u8,2u8)}"),
        ("{let(a,b)=(x,y);f(a,b)}", "{let a=x;f(a,y)}"),
        ("for i in 0..n{f(v[i])}", "for i in&v{f(i)}"),
        ("fn main(){f(s().t(),s().t())}", "fn main(){let mut a=||s().t();f(a(),a())}"),
    ] {
        assert_eq!(is_safe(before, after), Some(false), "{before} to {after}");
    }
}

/// Each pair differs in meaning, though the second compiles.
#[test]
fn changes_of_meaning_are_never_safe() {
    for (before, after) in [
        ("|b|{let a=b+1;a*2}", "|b|{b+1*2}"),
        ("a-(b-c)", "a-b-c"),
        ("a>=2*b", "a>1*b"),
        ("x=x-a-b;", "x-=a-b;"),
        ("f((a,))", "f((a))"),
        ("{let mut x=1;let a=x;x+=1;f(a)}", "{let mut x=1;x+=1;f(x)}"),
        ("|v:&mut V|{let a=v.len();v.pop();a}", "|v:&mut V|{v.pop();v.len()}"),
        ("|x|{let a=x;let x=2;f(a,x)}", "|x|{let x=2;f(x,x)}"),
        ("{let a=f();g(h(),a)}", "{g(h(),f())}"),
        ("{let a=f();g(a,a)}", "{g(f(),f())}"),
        ("{let a=f();for _ in 0..2{g(a)}}", "{for _ in 0..2{g(f())}}"),
        ("{let a=f();b&&a}", "{b&&f()}"),
        ("{let a=f();}", "{}"),
        ("{let a=s().lines().next();f(a,s().lines())}", "{f(s().lines().next(),s().lines())}"),
        ("{let a=c.borrow().len();let b=g();}", "{let(a,b)=(c.borrow().len(),g());}"),
        ("{let k=c.borrow().len();k+c.borrow_mut().x}", "{c.borrow().len()+c.borrow_mut().x}"),
        (
            r#"match a{_=>{match b{_=>print!("x")};match c{_=>print!("y")}}}"#,
            r#"print!("{}",match a{_=>{match b{_=>"x"};match c{_=>"y"}}})"#,
        ),
        ("{let a=f();twice!(a)}", "{twice!(f())}"),
        ("|mut x|{let mut a=x;f(&mut a)}", "|mut x|{f(&mut x)}"),
        ("|v,g|{let a=v.iter().map(g).count();f();a}", "|v,g|{f();v.iter().map(g).count()}"),
        ("let m:u64=1<<k as u64;", "let m=1<<k as u64;"),
        ("|i|{{let mut i=0;while i<9{i+=1}f(i)}}", "|i|{{for i in 0..9{}f(i)}}"),
        ("fn f(){if a{}else if b{return g()}h()}", "fn f(){if a{}else if b{g()}else{h()}}"),
        ("{let a:u64=1;a<<40}", "{1<<40}"),
        ("{let mut i=0;while i<9{if f(){i+=1}i+=1}}", "{for i in 0..9{if f(){i+=1}}}"),
        ("{let mut i=0;while i<9{if f(){continue}i+=1}}", "{for i in 0..9{if f(){continue}}}"),
        ("|mut n|{let mut i=0;while i<n{n-=1;i+=1}}", "|mut n|{for i in 0..n{n-=1;}}"),
        ("fn f(){if a{return g()}h()}", "fn f(){if a{g()}h()}"),
        ("if a{if b{f()}}else{g()}", "if a&&b{f()}else{g()}"),
        ("#[derive(Debug)]struct Point;", "#[derive(Debug)]struct P;"),
        (r#"{let ab=1;f("{ab}",ab)}"#, r#"{let a=1;f("{a}",a)}"#),
        (r#"f("\\n")"#, "f(\"\\\n\")"),
    ] {
        assert_ne!(is_safe(before, after), Some(true), "{before} to {after}");
    }
}

#[test]
fn no_jumble_of_tokens_panics() {
    let all = r#"let mut use const fn struct main if else for in while match as a bc x : :: = => ; ,
        { } { } ( ) ( ) [ ] < > ! . .. | || 1 "{a}{}" print self Vec"#;
    let all: Vec<&str> = all.split_whitespace().collect();
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let source: Vec<&str> = (0..rng.below(40)).map(|_| rng.pick(&all)).collect();
        assert!(offers(&source.join(" ")).iter().all(|(offer, _)| tokens(offer).is_ok()));
    }
}
