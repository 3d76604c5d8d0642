//! Answers in other languages. Those that need more than a shell are ignored by `make test`, and
//! run by `make test-languages`.

use crate::common::{Folder, GOLF, Link, finish};

/// Both answers must double a number: one read from stdin, and one given as an argument.
fn is_judged_and_posted(file: &str, name: &str, fence: &str, by_stdin: &str, by_argv: &str) {
    let folder = Folder::new();
    folder.write("double/a.in", "21\n");
    folder.write("double/a.out", "42\n");
    for (code, flags) in [(by_stdin, &[][..]), (by_argv, &["--argv"])] {
        folder.write(file, code);
        let start = format!("# {name}, {} bytes\n\n```{fence}\n{code}\n```\n", code.len());
        let post = folder.golf(&[&["submit", "double", file], flags].concat());
        assert_eq!(Link::in_post(&post.says(0, &[&start]).stdout).run().answer(), "42\n");
    }
    folder.golf(&["try", "double", file]).says(1, &["it reads its arguments", "`--argv`"]);
    let size = format!("{file}: {} bytes\n", by_argv.len());
    folder.golf(&["try", "card", "--argv", file]).says(1, &[&size, "wrong output"]);

    let mut without_tools = folder.command(GOLF, &["try", "double", file]);
    finish(without_tools.env("PATH", &folder.0), b"").says(2, &[&format!("{name} answers need")]);
}

#[test]
fn bash() {
    is_judged_and_posted("a.sh", "Bash", "bash", "read n;echo $[n*2]", "echo $[$1*2]");
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let (by_stdin, by_argv) = ("print(int(input())*2)", "import sys;print(int(sys.argv[1])*2)");
    is_judged_and_posted("a.py", "Python", "python", by_stdin, by_argv);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let by_stdin = "console.log(require('fs').readFileSync(0)*2+'')";
    let by_argv = "console.log(process.argv[2]*2+'')";
    is_judged_and_posted("a.js", "JavaScript (Node.js)", "javascript", by_stdin, by_argv);
}

#[test]
#[ignore = "needs perl"]
fn perl() {
    is_judged_and_posted("a.pl", "Perl", "perl", "print<>*2,$/", "print 2*pop,$/");
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    let by_stdin = r#"main(n){scanf("%d",&n);printf("%d\n",n*2);}"#;
    let by_argv = r#"main(c,v)char**v;{printf("%d\n",atoi(v[1])*2);}"#;
    is_judged_and_posted("a.c", "C (GCC)", "c", by_stdin, by_argv);
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let by_stdin = "#import<iostream>\nmain(){int n=0;std::cin>>n;std::cout<<n*2<<'\\n';}";
    let by_argv = "#import<iostream>\nmain(int,char**v){std::cout<<atoi(v[1])*2<<'\\n';}";
    is_judged_and_posted("a.cpp", "C++ (GCC)", "cpp", by_stdin, by_argv);
}

#[test]
#[ignore = "needs ruby"]
fn ruby() {
    is_judged_and_posted("a.rb", "Ruby", "ruby", "p gets.to_i*2", "p $*[0].to_i*2");
}

#[test]
#[ignore = "needs perl"]
fn perl_with_flags() {
    let folder = Folder::new();
    folder.write("double.txt", "21 -> 42");
    folder.write("a.pl", "$_*=2");
    let post = folder.golf(&["submit", "double.txt", "a.pl", "--", "perl", "-lp", "a.pl"]);
    let link = Link::in_post(&post.says(0, &["# Perl `-lp`, 5 bytes\n"]).stdout);
    assert_eq!((link.run().answer().as_str(), link.options), ("42\n", vec!["-lp".to_owned()]));
}

#[test]
#[ignore = "needs python3"]
fn pythons_usual_header() {
    let folder = Folder::new();
    folder.write("double.txt", "21 -> 42");
    folder
        .write("a.py", "f=\\\n# golf: begin\nlambda n:n*2\n# golf: end\nprint(f(int(input())))\n");
    let post = folder.golf(&["submit", "double.txt", "a.py"]).says(0, &["# Python, 12 bytes"]);
    assert!(post.stdout.contains("With a header and a footer, which are not counted"));
    assert_eq!(Link::in_post(&post.stdout).run().answer(), "42\n");
}

#[test]
#[ignore = "needs python3, node, perl and ruby"]
fn an_interpreters_warnings_are_no_fault_but_the_answers_own_stderr_is() {
    let folder = Folder::new();
    folder.write("ok/a.out", "ok\n");
    for (file, warned_about, own_stderr) in [
        ("a.py", r#"print(1and"ok")"#, "import os;os.write(2,b'x')"),
        ("a.js", "console.log(''+new Buffer('ok'))", "console.error(1)"),
        ("a.pl", r#"print"ok\n"if 1~~1"#, "warn 1"),
        ("a.rb", "puts'ok'if a=1", "warn 1"),
        ("a.sh", "cat<<E\nok", "\nE\necho 1>&2"),
    ] {
        folder.write(file, warned_about);
        folder.golf(&["try", "ok", file]).says(0, &["passed"]);
        folder.write(
            file,
            format!("{warned_about}{}{own_stderr}", if file == "a.sh" { "" } else { ";" }),
        );
        folder.golf(&["try", "ok", file]).says(1, &["only on stderr"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_c_post_links_the_maths_library() {
    let folder = Folder::new();
    folder.write("roots.txt", "27 -> 3");
    let code = r#"double cbrt(double);main(n){scanf("%d",&n);printf("%.f\n",cbrt(n));}"#;
    folder.write("code.c", code);
    let post =
        folder.golf(&["submit", "roots.txt", "code.c"]).says(0, &["Tested with gcc "]).stdout;
    assert_eq!(Link::in_post(&post).run().answer(), "3\n");
    let command = post.split_once("Compile with `").unwrap().1.split_once('`').unwrap().0;
    finish(&mut folder.command("sh", &["-c", command]), b"").says(0, &[]);

    folder.write("a.out", "mine");
    folder.golf(&["try", "roots.txt", "code.c", "--", "gcc", "code.c", "-lm"]).says(0, &["passed"]);
    assert_eq!(std::fs::read(folder.0.join("a.out")).unwrap(), b"mine");
}

#[test]
#[ignore = "needs gcc"]
fn a_stack_overflow_in_c_is_told_from_a_bad_pointer() {
    let folder = Folder::new();
    for (code, verdict) in [
        ("main(){main();}", "crashed by a stack overflow"),
        ("main(){int a[1<<24];a[0]=1;puts(a);}", "crashed by a stack overflow"),
        ("main(){*(int*)0=1;}", "crashed, with signal: 11"),
    ] {
        folder.write("a.c", code);
        folder.golf(&["try", "card", "a.c"]).says(1, &[verdict]);
    }
}

#[test]
#[ignore = "needs node, perl and g++"]
fn no_flag_is_given_that_the_post_lacks() {
    let folder = Folder::new();
    folder.write("list", "3 -> 6");
    for (file, code) in [
        ("a.pl", "use warnings FATAL=>all;$y=$x+1;print 6,$/"),
        ("a.js", "console.log(process.execArgv.length*6+'')"),
        ("a.cpp", "#import<cstdio>\nmain(){char c{262};printf(\"%d\\n\",c);}"),
    ] {
        folder.write(file, code);
        folder.golf(&["try", "list", file]).says(1, &["failed"]);
    }
}

#[test]
#[ignore = "needs perl and ruby"]
fn standard_input_is_a_file_and_the_users_locale_does_not_matter() {
    let folder = Folder::new();
    folder.write("list", "aé -> éa");
    let perl = "read STDIN,$_,-s STDIN;s/a(.*)/$1a/;print";
    for (file, code) in [("a.pl", perl), ("a.rb", "puts gets.chop.reverse")] {
        folder.write(file, code);
        let mut command = folder.command(GOLF, &["try", "list", file]);
        finish(command.env("LC_ALL", "C"), b"").says(0, &["passed"]);
    }
}
