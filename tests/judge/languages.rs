//! Answers in other languages. Those that need more than a shell are ignored by `make test`, and
//! run by `make test-languages`.

use crate::common::{Folder, GOLF, finish};
use crate::link::Link;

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
