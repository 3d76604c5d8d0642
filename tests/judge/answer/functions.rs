//! `NAME.closure.EXT`: an answer that is a function.

use crate::common::{Folder, Link, Ran, in_repository};

fn judge(verb: &str, extension: &str, code: &str, list: &str, flags: &[&str]) -> Ran {
    let (folder, file) = (Folder::new(), format!("f.closure.{extension}"));
    folder.write("list", list);
    folder.write(&file, code);
    folder.golf(&[&[verb, "list", &file], flags].concat())
}

/// Asserts that each function passes its list, and that its link runs and prints the last text.
fn are_posted(extension: &str, rows: &[[&str; 3]]) {
    for [code, list, printed] in rows {
        let heading = format!(", {} bytes\n", code.len());
        let post = judge("submit", extension, code, list, &[]).says(0, &[&heading, "ato.pxeger"]);
        let link = Link::in_post(&post.stdout);
        assert_eq!(link.code, *code);
        assert_eq!(link.run().answer(), format!("{printed}\n"), "{link:#?}");
    }
}

/// Text that would end a string or a call if it were pasted into code.
const AWKWARD: &str = r#"");}// {0} \n \ '`${x} é"#;

#[test]
fn a_closure_keeps_one_base_for_all_cards() {
    let folder = Folder::new();
    let judge = |index: &str| {
        let names = "include_str!(CARDS).lines().map(|row| row.split('\\t').last().unwrap())";
        let names =
            names.replace("CARDS", &format!("{:?}", in_repository("tests/samples/card.txt")));
        folder.write("it's.closure.rs", format!("|n| {names}.nth({index}).unwrap().into()"));
        folder.golf(&["try", "card", "it's.closure.rs"])
    };
    judge("n").says(0, &["52 cases, counting from 0"]);
    judge("n-1").says(0, &["52 cases, counting from 1"]);
    judge("n.max(1)").says(1, &["counting from 0", r#"expected "two of hearts\n""#]);
    let mixed = judge("n-n/27").says(1, &["counting from 0", "input    27"]);
    assert_eq!(folder.run_again_line(&mixed).stdout, "two of spades\n");
    folder.golf(&["try", "deck", "it's.closure.rs"]).says(2, &["no full type", "--type"]);
}

#[test]
fn in_rust_the_type_decides_how_a_value_is_passed() {
    are_posted(
        "rs",
        &[
            ["|v:Vec<u32>|v.len()", "[1,2] -> 2\n[] -> 0", "[1,2] -> 2\n[] -> 0"],
            ["|v:&[u32]|v.len()", "1 2 -> 2\n7 -> 1\n -> 0", "1 2 -> 2\n7 -> 1\n0"],
            ["|s:&[u8],c:char|s[0]==c as u8", "\"ab\", 'a' -> True", "\"ab\", 'a' -> true"],
            ["|s:String|s+\"!\"", "1, 2 -> 1, 2!", "1, 2 -> 1, 2!"],
            [
                "|[a,b]:[i128;2],(c,d):(f32,bool)|(a*b,c,!d)",
                "[2,-3] (1,true) -> -6,1,false",
                "[2,-3] (1,true) -> (-6, 1.0, false)",
            ],
            ["|m:&[Vec<(u8,&str)>]|m[1][0].0", "[[],[[4,'a']]] -> 4", "[[],[[4,'a']]] -> 4"],
            ["|a:u8,b:u8|a*b", "f(2, 3) = 6\nf(4,0) = 0", "f(2, 3) -> 6\nf(4,0) -> 0"],
            ["|n:u8,m:Vec<Vec<u8>>|m[1][0]+n", "[1,[[2],[3]]] -> 4", "[1,[[2],[3]]] -> 4"],
            ["|m:Vec<Vec<u8>>|m[1][0]", "Input:\n1 2\n3 4\nOutput: 3", "1 2\n3 4 -> 3"],
            [
                "|s:&str|s.to_owned()",
                &format!("{AWKWARD} -> {AWKWARD}"),
                &format!("{AWKWARD} -> {AWKWARD}"),
            ],
        ],
    );
}

#[test]
fn in_rust_the_result_is_returned_iterated_printed_or_left_in_the_argument() {
    are_posted(
        "rs",
        &[
            ["fn f(n:u64)->u64{if n<1{1}else{n*f(n-1)}}", "5 -> 120", "5 -> 120"],
            ["|n:u8|(0..n).map(|i|i*i)", "3 -> [0,1,4]", "3 -> [0, 1, 4]"],
            ["|s:&str|s.chars().rev()", "\"a\\\"b\" -> \"b\\\"a\"", r#""a\"b" -> "b\"a""#],
            ["|n:u8|for i in 0..n{print!(\"{i}\")}", "2 -> 01\n1 -> 0", "2 -> 01\n1 -> 0"],
            ["|s:&str|s.bytes().rev()", "ab -> ba", "ab -> [98, 97]"],
            ["|v:&mut[i8]|v.sort()", "[2,-1] -> [-1,2]\n[] -> []", "[2,-1] -> [-1, 2]\n[] -> []"],
            ["|v:&[i8]|v.iter().max()", "[2,3] -> 3\n[] -> None", "[2,3] -> Some(3)\n[] -> None"],
        ],
    );
}

#[test]
fn an_untyped_closure_takes_its_type_from_the_flag_and_the_post_names_it() {
    let submit = |flags: &[&str]| judge("submit", "rs", "|v|v.iter().sum()", "[1,2] -> 3", flags);
    submit(&[]).says(2, &["f.closure.rs: parameter 1", "--type"]);
    submit(&["--type", "fn(&[i32]) -> i32"])
        .says(0, &["17 bytes", "type `fn(&[i32])->i32`", "ato."]);
    submit(&["--type", "fn(&[i32])->i32=|_|3;let g"]).says(2, &["--type takes"]);
}

#[test]
fn a_form_that_is_not_supported_is_quoted_whole() {
    for (code, of_type) in [
        ("|v:HashMap<u8,u8>|0", "`HashMap<u8,u8>`"),
        ("fn f(g:impl Fn(u8)->u8+Copy){}", "`impl Fn(u8)->u8+Copy`"),
        ("|i:&mut dyn Iterator<Item=Rc<u8>>|0", "`&mut dyn Iterator<Item=Rc<u8>>`"),
    ] {
        judge("try", "rs", code, "1 -> 0", &[]).says(2, &[of_type, "not supported", "golf: begin"]);
    }
    judge("try", "rs", "struct S;|_:u8|S", "1 -> 0", &[])
        .says(1, &["not supported", "golf: begin"]);
}

#[test]
fn rust_as_it_is_golfed() {
    are_posted(
        "rs",
        &[
            [
                "use std::str::*;type T=u8;fn g(c:char)->T{c as T}|s:Chars,k:T|s.map(g).max()>Some(k)",
                "ab 97 -> true",
                "ab 97 -> true",
            ],
            [
                "|a:u8|move|b:u8,c:Option<&'static str>|c.map_or(a+b,|_|0)",
                "1,2,null -> 3\n1,2,'x' -> 0",
                "1,2,null -> 3\n1,2,'x' -> 0",
            ],
            [
                "fn f(a:impl Iterator<Item=u8>+Clone)->impl Fn(u8)->u8{let s:u8=a.sum();move|b|s*b}",
                "[1,2] 3 -> 9",
                "[1,2] 3 -> 9",
            ],
            ["|a:&mut dyn Iterator<Item=i8>|a.map(|x|-x)", "[1,2] -> [-1,-2]", "[1,2] -> [-1, -2]"],
            ["|v:&mut[u8]|{v.sort();v}", "2 1 -> 1 2", "2 1 -> [1, 2]"],
            ["|a:&[u8],o:&mut String|o.push(a[1]as char)", "[1,97] -> a", "[1,97] -> a"],
            ["|d:&[u8]|d[0]", "987 -> 9", "987 -> 9"],
            ["|[_,c]:[usize;2]|c", "aé -> 233", "aé -> 233"],
            ["|n:usize|vec![\"a\";n]", "In: 0\nOut:\nIn: 2\nOut:\na\na", "0 -> \n2 ->\na\na"],
            ["|s:&[u8]|s[0]", "987 -> 57", "987 -> 57"],
            ["|s:&str|s.len()", "n = 12 -> 6", "n = 12 -> 6"],
            ["|n:i8|n", "n = 1 -> 1", "n = 1 -> 1"],
            [
                "|n:u8|(0..n).map(|i|(0..=i).map(|_|'#'))",
                "In: 1\nOut:\n#\nIn: 2\nOut:\n#\n##",
                "1 -> #\n2 ->\n#\n##",
            ],
        ],
    );
}

#[test]
fn the_report_is_of_the_way_that_got_furthest() {
    let buffer = judge("try", "rs", "|a:&[u8],o:&mut Vec<u8>|*o=a.into()", "[1,2] -> [2,1]", &[]);
    buffer.says(1, &["call     f(&[1, 2], &mut vec![])"]);
    judge("try", "rs", "|s:&str|s.len()", "f(1) -> 4\nf(22) -> 9", &[]).says(1, &["f(\"f(22)\")"]);
    judge("try", "rs", "|v:&[u8]|v.len()", "[1,300] -> 2", &[]).says(2, &["300 does not fit"]);
}

#[test]
fn a_function_must_work_twice() {
    let counting = |body: &str| format!("static mut N:u8=0;|n:u8|unsafe{{{body}}}");
    let folder = Folder::new();
    folder.write("list", "1 -> 1\n2 -> 2\n3 -> 3\n4 -> 4\n");
    // Only the second pass, in reverse order, has a 1 after the 3.
    folder.write("a.closure.rs", counting("N|=(n==3)as u8;n+N*(n==1)as u8"));
    let report = folder.golf(&["try", "list", "a.closure.rs"]);
    let report =
        report.says(1, &["not reusable", "after    f(3)\n  call     f(1)\n", "actual   2"]);
    assert_eq!(folder.run_again_line(&report).answer(), "3\n2\n");
    judge("try", "rs", &counting("N+=n;N"), "7 -> 7", &[])
        .says(1, &["after    f(7)\n  call     f(7)"]);
    judge("try", "rs", &counting("N=n;N"), "1 -> 1\n2 -> 2", &[]).says(0, &["passed 2 cases"]);
}

#[test]
fn trouble_is_pinned_on_its_case_and_each_call_has_its_own_limits() {
    let list: String = (1..=8).map(|n| format!("{n} -> {n}\n")).collect();
    let judge = |body: &str, flags: &[&str]| {
        judge("try", "rs", &format!("|n:u8|{{{body};print!(\"{{n}}\")}}"), &list, flags)
    };
    for (trouble, verdict) in [
        ("panic!()", "crashed"),
        ("loop{}", "too slow"),
        ("loop{print!(\"flood\")}", "too much output"),
        ("eprint!(\"x\")", "only on stderr"),
        ("std::hint::black_box(vec![1u8;99<<20]);", "too much memory"),
    ] {
        judge(&format!("if n==5{{{trouble}}}"), &["--timeout=1", "--memory=50"])
            .says(1, &[verdict, "line 5\n"]);
    }
    let together = "std::hint::black_box(vec![1u8;9<<20].leak());std::thread::sleep_ms(70)";
    judge(together, &["--timeout=1", "--memory=50"]).says(0, &["passed 8 cases\n"]);
    let dies = judge("if n%3<1{print!(\"{n}\");panic!()}", &["--lenient"]);
    dies.says(0, &["passed 8 cases", "exits with an error, in 2 cases"]);
}

#[test]
fn a_function_takes_a_built_in_puzzles_lines() {
    let folder = Folder::new();
    let code = r#"|v:Vec<&str>|["NO","YES"][std::collections::BTreeSet::from_iter(v).len()/52]"#;
    folder.write("a.closure.rs", code);
    folder.golf(&["submit", "deck", "a.closure.rs"]).says(0, &["A closure.", "ato.pxeger"]);
}

#[test]
fn a_report_speaks_of_the_users_code_and_cases() {
    let fails = |code: &str, phrases: &[&str]| {
        let report =
            judge("try", "rs", code, "[1], 0 -> 1\n[2, 3], 5 -> 3 or 4", &[]).says(1, phrases);
        let shown = report.stdout.split("  again").next().unwrap();
        assert!(!shown.contains("golf") && !shown.contains("let f"), "{shown}");
    };
    fails(
        "|v:&[u8],_:u8|v[0]",
        &["line 2", "call     f(&[2, 3], 5)\n", "expected 3 or 4\n", "actual   2\n"],
    );
    fails("|v:&[u8],i:usize|\nv[i]", &["crashed", "line 2", "panicked at f.closure.rs:2:"]);
    fails("|v:&[u8],i:u8|\nv[i]", &["does not compile", "--> f.closure.rs:2:3", "2 | v[i]"]);
    fails("|v:&[u8],_:u8|v.iter().sum()", &["does not compile", "--> f.closure.rs:1"]);
    fails("|v:&[u8],_:u8|{v[0]", &["does not compile", "--> f.closure.rs:1"]);

    for (code, list, message) in [
        ("|n:u8|n", "1 -> 1\n300 -> 44", "line 2: 300 does not fit the type u8"),
        ("|v:Vec<u64>|0", "[1,-1] -> 0", "line 1: -1 does not fit the type u64"),
        ("|n:i8|n", "1.5 -> 1", "line 1: 1.5 does not fit the type i8"),
        ("|a:u8,b:u8|a", "1 2 3 -> 1", "line 1: \"1 2 3\" does not split into 2 arguments"),
        (
            "|s:&str|0",
            &format!("{}{} -> 0", "[".repeat(9_999), "]".repeat(9_999)),
            "the limit is 100",
        ),
    ] {
        judge("try", "rs", code, list, &[]).says(2, &[message]);
    }
}

#[test]
fn a_link_that_would_be_too_long_leaves_out_the_longest_cases() {
    let list: String = (0..80).rev().map(|n| format!("\"{}\" -> {n}\n", "x".repeat(n))).collect();
    let post = judge("submit", "rs", "|s:&str|s.len()", &list, &[]).says(0, &[]);
    let printed = Link::in_post(&post.stdout).run().answer();
    let shown = printed.lines().count();
    assert!(shown > 40 && printed.ends_with("\"x\" -> 1\n\"\" -> 0\n"), "{printed}");
    assert!(post.stderr.contains(&format!("the longest {} of 80 cases", 80 - shown)), "{post:?}");
}

#[test]
#[ignore = "needs python3"]
fn python_forms() {
    are_posted(
        "py",
        &[
            ["lambda a,b:a+b", "1, 2 -> 3\n'a' 'b' -> 'ab'", "1, 2 -> 3\n'a' 'b' -> ab"],
            ["f=lambda n,k=1:n and f(n-1,k*n)or k", "4 -> 24", "4 -> 24"],
            ["def f(l):\n l.sort();return l", "2 1 -> 1 2\n3 -> 3", "2 1 -> [1, 2]\n3 -> [3]"],
            ["from math import*\nlambda n:isqrt(n)", "17 -> 4", "17 -> 4"],
            ["lambda n:isqrt(n)\nfrom math import*", "17 -> 4", "17 -> 4"],
            ["import math;math.gcd", "4, 6 -> 2", "4, 6 -> 2"],
            ["lambda*a:max(a)", "4 6 -> 6\n1 -> 1", "4 6 -> 6\n1 -> 1"],
            ["sum", "1 2 -> 3\n4 5 -> 9", "1 2 -> 3\n4 5 -> 9"],
            ["lambda n:range(n)", "2 -> [0,1]", "2 -> [0, 1]"],
            [
                "lambda m:map(reversed,m)",
                "In:\n1 2\n3 4\nOut:\n2 1\n4 3",
                "1 2\n3 4 -> [[2, 1], [4, 3]]",
            ],
            ["lambda s:map(int,s)", "007 -> [0,0,7]", "007 -> [0, 0, 7]"],
            ["lambda s:s[::-1]", "123 -> 321", "123 -> 321"],
            ["lambda s,n:s*n", "ab 2 -> abab\n12 2 -> 1212", "ab 2 -> abab\n12 2 -> 1212"],
            ["lambda x:max(x,key=len)", "ab c -> ab\n1 22 -> 22", "ab c -> ab\n1 22 -> 22"],
            ["lambda a:lambda b,c:a*b+c", "2 3 4 -> 10", "2 3 4 -> 10"],
            ["lambda a,b=1:a*b", "2 3 -> 6\n5 -> 5", "2 3 -> 6\n5 -> 5"],
            ["lambda a,*l:a+len(l)", "512 -> 7", "512 -> 7"],
            ["lambda l:l.pop()", "abc -> c", "abc -> c"],
            ["lambda a:lambda b:a-b", "f(3, 1) -> 2", "f(3, 1) -> 2"],
            ["list.sort", "[2,1] -> [1,2]", "[2,1] -> [1, 2]"],
            ["exec('g=lambda n:-n')", "1 -> -1", "1 -> -1"],
            ["def f(n,c={}):return c.setdefault(n,-n)", "1 -> -1", "1 -> -1"],
            ["lambda n:[' #',n*'#']", "In: 2\nOut:\n #\n##", "2 ->\n #\n##"],
            ["lambda n:print(n*2)", "2 -> 4", "2 -> 4"],
            ["lambda n:n%2*[0]", "1 -> truthy\n2 -> falsy", "1 -> True\n2 -> False"],
            ["lambda s:s", &format!("{AWKWARD} -> {AWKWARD}"), &format!("{AWKWARD} -> {AWKWARD}")],
        ],
    );
    // Neither its own name nor the judge's imports come free.
    for code in ["lambda n:n and f(n-1)", "lambda n:sys.maxsize*0"] {
        let report = judge("try", "py", code, "1 -> 0", &[]).says(1, &["line 1", "NameError"]);
        assert!(!report.stdout.contains("golf_"), "{report:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_function_is_run_and_described_truthfully() {
    let post = |code: &str, list: &str, flags: &[&str]| {
        judge("submit", "py", code, list, flags).says(0, &[]).stdout
    };
    assert!(post("range", "2 -> [0,1]", &[]).contains("An anonymous function. Run"));
    assert!(
        post("lambda s:s[::-1]", "12 -> 21", &[]).contains("that takes its input as a string.")
    );
    assert!(post("int", "101 2 -> 5", &["--type=fn(&str,u8)"]).contains("argument 1 as a string."));

    let big = format!("1{}", "0".repeat(5_000));
    judge("try", "py", "lambda n:n*1", &format!("{big} -> {big}"), &[]).says(0, &["passed"]);
    judge("try", "py", "lambda n:map(str,[10**n])", &format!("5000 -> ['{big}']"), &[])
        .says(1, &["ValueError"]);
    judge("try", "py", "lambda n:(", "1 -> 1", &[]).says(1, &["SyntaxError"]);
    judge("try", "py", "n=1", "1 -> 1", &[]).says(2, &["holds no function"]);

    let folder = Folder::new();
    folder.write("list", "0 -> 233");
    folder.write("a.closure.py", b"#coding:L1\nlambda n:ord('\xE9')");
    let ran = folder.golf(&["submit", "list", "a.closure.py"]).says(0, &["hex dump"]);
    assert!(ran.stderr.contains("no link, since the site takes only code that is UTF-8"));
}

#[test]
#[ignore = "needs node"]
fn javascript_forms() {
    are_posted(
        "js",
        &[
            ["(a,b)=>a+b", "1, 2 -> 3", "1, 2 -> 3"],
            ["a=>b=>a.map(x=>[x*b])", "[1,2], 3 -> [[3],[6]]", "[1,2], 3 -> [[3], [6]]"],
            ["f=(n,k=1)=>n?f(n-1,k*n):k", "4 -> 24", "4 -> 24"],
            ["g=s=>/[(]/.test(s);f=s=>g(s)+1", "a( -> 2", "a( -> 2"],
            ["function f([a,b]){return b}", "[1,2] -> 2", "[1,2] -> 2"],
            [
                "n=>n+1n",
                "9007199254740992 -> 9007199254740993\n9007199254740993 -> 9007199254740994",
                "9007199254740992 -> 9007199254740993\n9007199254740993 -> 9007199254740994",
            ],
            [
                "f=n=>n?n*f(n-1n):1n",
                "0 -> 1\n25 -> 15511210043330985984000000",
                "0 -> 1\n25 -> 15511210043330985984000000",
            ],
            ["f=(n,s)=>n?f(n-1,n+~~s):s", "3 -> 6", "3 -> 6"],
            ["g=n=>n*2,n=>g(n)+1", "3 -> 7", "3 -> 7"],
            ["n=>g(n)+1\nconst g=n=>n*2", "3 -> 7", "3 -> 7"],
            ["let g=a=>{a.reverse()}", "[1,2] -> [2,1]", "[1,2] -> [2, 1]"],
            ["Math.max", "1 3 2 -> 3\n4 -> 4", "1 3 2 -> 3\n4 -> 4"],
            ["n=>console.log(n*2)", "2 -> 4", "2 -> 4"],
            ["n=>n&&[]", "1 -> truthy\n0 -> falsy", "1 -> true\n0 -> false"],
            ["s=>s.length", &format!("{AWKWARD} -> 24"), &format!("{AWKWARD} -> 24")],
        ],
    );
    judge("try", "js", "n=>n&&f(n-1)", "1 -> 0", &[]).says(1, &["line 1", "f is not defined"]);
}
