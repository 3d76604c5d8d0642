//! Runs each rule's example, and checks which edits are ordinary.

use super::{Rewrite, STAGES};
use crate::answer::{DEFAULT_EDITION, Function, Language, Returned, Source, Toolchain, Way};
use crate::rng::Rng;
use crate::run::{Limits, NEVER_CANCEL};
use crate::rust::{join, tokens};
use crate::shave::batch::Batches;
use crate::shave::edit::rust;
use std::time::Duration;

/// An example is a function, a whole program, or else it stands at the `@` here. Its input is `3`.
const SETTING: &str = r#"
    use std::io::{BufRead, BufReader, Read, Write, stdin};
    fn f(x: i32) -> i32 { x + 1 }
    fn main() {
        let (mut a, mut b, mut p, mut q, c, s) = (7_i32, 3_i32, 2 > 1, 2 < 1, 'x', "ab cd");
        let (mut v, mut t) = (Vec::from([3_i32, 1, 2]), "5".repeat(1));
        let n: usize = 2;
        let result = (|| { @ })();
        print!("{result:?} {a} {b} {p} {q}")
    }"#;

fn in_setting(example: &str) -> String {
    let stands_alone = example.contains("fn main")
        || ["|", "pub fn f", "fn f("].iter().any(|start| example.trim_start().starts_with(start));
    join(
        &rust(&if stands_alone { example.to_owned() } else { SETTING.replace('@', example) }),
        2024,
    )
}

fn all_rules() -> impl Iterator<Item = &'static Rewrite> {
    STAGES.iter().flat_map(|stage| &stage.rewrites)
}

fn example(rule: &Rewrite) -> [String; 2] {
    <[&str; 2]>::from(rule.text[1].split_once("~>").unwrap()).map(in_setting)
}

#[test]
fn each_rule_rewrites_its_example() {
    let mut wrong: Vec<&str> = Vec::new();
    for rule in all_rules() {
        let [before, after] = example(rule);
        let code = rust(&before);
        let edits = rule.edits(&code).into_iter();
        let kinds = edits
            .filter(|edit| join(&edit.apply(&code), 2024) == after)
            .map(|edit| edit.is_ordinary);
        // The example of a rule with a condition must meet it.
        let may_guess = !rule.text[0].starts_with("ordinary");
        wrong.extend(
            kinds
                .max()
                .is_none_or(|is_ordinary| !is_ordinary && !may_guess)
                .then_some(rule.text[1]),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// rustc is the witness here.
#[test]
fn each_example_prints_the_same_before_and_after() {
    let with_way = |text: String| {
        let source = Source::new("a.closure.rs", &*text);
        let function =
            (!text.contains("fn main")).then(|| Function::in_rust(&source, &[]).unwrap().remove(0));
        let way =
            function.map_or(Way::default(), |function| Way::default().with_function(function));
        (source.program(way.function.as_deref()), way)
    };
    let (texts, ways): (Vec<Vec<u8>>, Vec<Way>) =
        all_rules().flat_map(example).map(with_way).unzip();
    let batches = Batches::new(&Toolchain::new(Language::RUST, DEFAULT_EDITION));
    let limits = Limits::of(Duration::from_secs(60), 1 << 10);
    let printed =
        batches.compile(&texts, &[]).unwrap().into_iter().zip(&ways).map(|(program, way)| {
            let mut output =
                program?.run(&[], &way.stdin("3\n").unwrap(), limits, NEVER_CANCEL).unwrap();
            Returned::take(&mut output.stdout, way);
            (output.succeeded() && !output.stdout.is_empty()).then_some(output.stdout)
        });
    let printed: Vec<Option<Vec<u8>>> = printed.collect();
    let wrong = all_rules()
        .zip(printed.chunks(2))
        .filter(|(_, both)| both[0].is_none() || both[0] != both[1]);
    let wrong: Vec<&str> = wrong.map(|(rule, _)| rule.text[1]).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each edited program, and whether its edit is ordinary.
fn offers(source: &str) -> Vec<(String, bool)> {
    let code = rust(source);
    let edits = all_rules().flat_map(|rewrite| rewrite.edits(&code));
    edits.map(|edit| (join(&edit.apply(&code), 2024), edit.is_ordinary)).collect()
}

/// `None` if the edit is not offered at all.
fn is_ordinary(before: &str, after: &str) -> Option<bool> {
    offers(before)
        .into_iter()
        .filter(|(offer, _)| offer == after)
        .map(|(_, is_ordinary)| is_ordinary)
        .max()
}

#[test]
fn ordinary_rewrites() {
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
        ("x.collect::<Vec<_>>().len()", "x.count()"),
        ("c&&if a||b{true}else{false}", "c&&(a||b)"),
        ("f(if a<b{false}else{true})", "f(!(a<b))"),
        ("{let mut i=0;while i<9{f(i);i+=1;}}", "{for i in 0..9{f(i);}}"),
        ("fn f(){for d in 2..n{if n%d<1{return false;}}true}", "fn f(){(2..n).all(|d|!(n%d<1))}"),
        ("struct P{x:u8,y:u8}fn f(){P{x:1,y}.y}", "struct P(u8,u8);fn f(){P(1,y).1}"),
        (r#"{if a{println!("x");}else{println!("y");}}"#, r#"{println!("{}",if a{"x"}else{"y"})}"#),
    ] {
        assert_eq!(is_ordinary(before, after), Some(true), "{before} to {after}");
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
        assert_eq!(is_ordinary(before, after), Some(false), "{before} to {after}");
    }
}

/// Each pair differs in meaning, though the second compiles.
#[test]
fn changes_of_meaning_are_guesses() {
    for (before, after) in [
        ("a-(b-c)", "a-b-c"),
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
        ("{let a=f();twice!(a)}", "{twice!(f())}"),
        ("|mut x|{let mut a=x;f(&mut a);x}", "|mut x|{f(&mut x);x}"),
        ("|x|{loop{let mut a=x;f(&mut a)}}", "|mut x|{loop{f(&mut x)}}"),
        (
            "{let l=g.entry(1).or_default();let n=l.len();add(l);f(n)}",
            "{let l=g.entry(1).or_default();add(l);f(l.len())}",
        ),
        ("{let n=1;f(Vec::with_capacity(n))}", "{let n=1;f(vec![])}"),
        ("r.map(|i|1<<i).collect::<Vec<u64>>().len()", "r.map(|i|1<<i).count()"),
        ("|n:i8|n!=0", "|n:i8|n>0"),
        ("|a:f64|!(a<1.)", "|a:f64|a>=1."),
        ("|v,g|{let a=v.iter().map(g).count();f();a}", "|v,g|{f();v.iter().map(g).count()}"),
        ("let m:u64=1<<k as u64;", "let m=1<<k as u64;"),
        ("|i|{{let mut i=0;while i<9{i+=1}f(i)}}", "|i|{{for i in 0..9{}f(i)}}"),
        ("{let a:u64=1;a<<40}", "{1<<40}"),
        ("{let mut i=0;while i<9{if f(){i+=1}i+=1}}", "{for i in 0..9{if f(){i+=1}}}"),
        ("{let mut i=0;while i<9{if f(){continue}i+=1}}", "{for i in 0..9{if f(){continue}}}"),
        ("|mut n|{let mut i=0;while i<n{n-=1;i+=1}}", "|mut n|{for i in 0..n{n-=1;}}"),
        ("fn f(){if a{return g()}h()}", "fn f(){if a{g()}h()}"),
        ("|n|r.collect::<BTreeSet<_>>()", "|n|r"),
        ("|n|->Option<Vec<_>>{r.collect()}", "|n|{r}"),
        ("|mut y|{let a=y;(y,m)=(1,2);a}", "|mut y|{(y,m)=(1,2);y}"),
        (
            "{let mut l=String::new();i.read_line(&mut l);l.trim().parse().ok()}",
            "{let l=i.lines().next().unwrap().unwrap();l.trim().parse().ok()}",
        ),
        ("|n|r.map(|_|{let mut m=n;m+=1;m})", "|mut n|r.map(|_|{n+=1;n})"),
        ("x=x+f(&mut x);", "x+=f(&mut x);"),
        ("||->u8{!0}", "||{!0}"),
        ("#[derive(Debug)]struct Point;", "#[derive(Debug)]struct P;"),
    ] {
        assert_eq!(is_ordinary(before, after), Some(false), "{before} to {after}");
    }
}

/// Each source has a place where the rule applies, and one where it would change the meaning.
#[test]
fn a_rule_leaves_out_the_place_where_it_would_be_wrong() {
    for (name, before, only_offer) in [
        ("inline", "|b|{let a=b+1;a*2}", "|b|{(b+1)*2}"),
        ("strict comparison", "f(a>=2*b,a>=2)", "f(a>=2*b,a>1)"),
        ("compound assignment", "x=x-a-b;x=x-a;", "x=x-a-b;x-=a;"),
        ("join ifs", "if a{if b{}}else{}if a{if b{}}", "if a{if b{}}else{}if a&&b{}"),
        (
            "early return",
            "fn f(){if a{}else if b{return g}if c{return g}h}",
            "fn f(){if a{}else if b{return g}if c{g}else{h}}",
        ),
        ("rename", r#"{let ab=1;f("{ab}",ab)}"#, r#"{let a=1;f("{ab}",a)}"#),
        ("unused item", "fn g(){}fn f(){}", "fn f(){}"),
        ("rename", "fn fa(){}fn g(){}", "fn a(){}fn g(){}"),
        ("range", "f(0..=a-1*b,0..=a-1)", "f(0..=a-1*b,0..a)"),
        ("line break", r#"f("\\n","\n")"#, "f(\"\\\\n\",\"\n\")"),
        (
            "one print",
            r#"match a{_=>{if b{print!("x")};g}}"#,
            r#"match a{_=>{print!("{}",if b{"x"});g}}"#,
        ),
    ] {
        let code = rust(before);
        let edits = all_rules().filter(|rule| rule.name == name).flat_map(|rule| rule.edits(&code));
        let mut offers: Vec<String> = edits.map(|edit| join(&edit.apply(&code), 2024)).collect();
        offers.dedup();
        assert_eq!(offers, [only_offer]);
    }
}

#[test]
fn no_jumble_of_tokens_panics() {
    let all = r#"let mut use const fn struct main if else for in while match as a bc x : :: = => ; ,
        { } { } ( ) ( ) [ ] < > ! . .. | || 1 "{a}{}" print self Vec
        impl macro_rules # write flush parse T -> += && where"#;
    let all: Vec<&str> = all.split_whitespace().collect();
    let mut rng = Rng::new(1);
    for _ in 0..1_500 {
        let source: Vec<&str> = (0..rng.below(40)).map(|_| rng.pick(&all)).collect();
        assert!(offers(&source.join(" ")).iter().all(|(offer, _)| tokens(offer).is_ok()));
    }
}
